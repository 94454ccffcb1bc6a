<script setup lang="ts">
import { computed } from 'vue';
import { weatherAt, windFrom, windSpeed } from '#shared/model/replay/weather';
import { formatBearing, formatIn, UNITS } from '#shared/text/units';
import { layerHeights } from '#shared/text/weather';
import { bearingLine, COMPASS, type Series } from '../../common/charts/series';
import TimeChart from '../../common/charts/TimeChart.vue';
import { ink } from '../../common/ink';
import { LOG_KINDS } from '../../common/log-kinds';
import { useDocument } from '../../stores/document';
import { useHover } from '../../stores/hover';
import { t, useSettings } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';
import { layerEdges, rampPoints, stepPoints } from './weather-series';

const doc = useDocument();
const range = useVisibleRange();
const settings = useSettings();
const hover = useHover();

const LIGHT: [number, string][] = [
  [0, ''],
  [1, ''],
];
const VERTICAL_COLOUR = '#c3a6ff';

const units = computed(() => UNITS[settings.units]);
const now = computed(() => weatherAt(doc.weather, hover.readingTime));
const from = computed(() => windFrom(now.value.wind));

const charts = computed((): Record<string, Series[]> => {
  const { wind, visibility, layers, night } = doc.weather;
  const { whole } = range;
  const { wind: speed, distance, altitude } = units.value;
  const cloud = LOG_KINDS.clouds.colour;
  return {
    speed: [
      {
        points: rampPoints(wind, whole, (value) => windSpeed(value) * speed.factor),
        colour: LOG_KINDS.wind.colour,
        fill: 'origin',
      },
      { points: rampPoints(wind, whole, ([, up]) => up * speed.factor), colour: VERTICAL_COLOUR, dashed: true },
    ],
    direction: [
      {
        points: bearingLine(rampPoints(wind, whole, (value) => windFrom(value) ?? NaN)),
        colour: LOG_KINDS.wind.colour,
      },
    ],
    visibility: [
      {
        points: rampPoints(visibility, whole, ([metres]) => metres * distance.factor),
        colour: LOG_KINDS.visibility.colour,
        fill: 'origin',
      },
    ],
    layers: layerEdges(layers, whole, altitude.factor).flatMap(([base, top]): Series[] => [
      { points: base, colour: cloud },
      { points: top, colour: cloud, fill: '-1' },
    ]),
    light: [
      { points: stepPoints(night, whole, (dark) => (dark ? NaN : 1)), colour: '#ffd166', fill: 'origin' },
      { points: stepPoints(night, whole, (dark) => (dark ? 1 : NaN)), colour: '#5468e0', fill: 'origin' },
    ],
  };
});
</script>

<template>
  <TimeChart :name="t('weather.windSpeed')" :series="charts.speed">
    {{ formatIn(windSpeed(now.wind), units.wind) }}
    <div :style="{ color: ink(VERTICAL_COLOUR) }">
      {{ t('weather.vertical', { speed: formatIn(now.wind[1], units.wind) }) }}
    </div>
  </TimeChart>
  <TimeChart :name="t('weather.windFrom')" :series="charts.direction" :marks="COMPASS">
    {{ from === null ? t('wind.calm') : formatBearing(from) }}
  </TimeChart>
  <TimeChart :name="t('weather.visibilityChart')" :series="charts.visibility">{{
    formatIn(now.visibility, units.distance)
  }}</TimeChart>
  <TimeChart :name="t('weather.layers')" :series="charts.layers">
    {{ now.layers.length ? layerHeights(now.layers, settings.locale) : t('weather.none') }}
  </TimeChart>
  <TimeChart class="thin" :name="t('weather.light')" :series="charts.light" :marks="LIGHT">{{
    t(now.night ? 'weather.night' : 'weather.day')
  }}</TimeChart>
</template>

<style scoped>
.chart.thin {
  flex: 0 0 16px;
}
</style>
