<script setup lang="ts">
import { computed } from 'vue';
import { describeLayers } from '#shared/replay/log';
import { weatherAt, windFrom, windSpeed } from '#shared/replay/weather';
import { formatBearing, formatIn, UNITS } from '#shared/units';
import { ink } from '../common/ink';
import { LOG_KINDS } from '../common/log-kinds';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { useHover } from '../timeline/hover';
import { bearingLine, COMPASS, type Series } from './series';
import TimeChart from './TimeChart.vue';
import { layerEdges, rampPoints, stepPoints } from './weather-series';

const replays = useReplay();
const clock = useClock();
const settings = useSettings();
const hover = useHover();

const LIGHT: [number, string][] = [
  [0, ''],
  [1, ''],
];
const VERTICAL_COLOUR = '#c3a6ff';

const units = computed(() => UNITS[settings.units]);
const now = computed(() => weatherAt(replays.weather, hover.readingTime));
const from = computed(() => windFrom(now.value.wind));

const charts = computed((): Record<string, Series[]> => {
  const { wind, visibility, layers, night } = replays.weather;
  const { whole } = clock;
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
  <TimeChart name="Wind speed" :series="charts.speed">
    {{ formatIn(windSpeed(now.wind), units.wind) }}
    <div :style="{ color: ink(VERTICAL_COLOUR) }">vertical {{ formatIn(now.wind[1], units.wind) }}</div>
  </TimeChart>
  <TimeChart name="Wind from" :series="charts.direction" :marks="COMPASS">
    {{ from === null ? 'calm' : formatBearing(from) }}
  </TimeChart>
  <TimeChart name="Visibility" :series="charts.visibility">{{ formatIn(now.visibility, units.distance) }}</TimeChart>
  <TimeChart name="Overcast" :series="charts.layers">
    {{ now.layers.length ? describeLayers(now.layers, settings.units).replace('Overcast ', '') : 'none' }}
  </TimeChart>
  <TimeChart class="thin" name="Light" :series="charts.light" :marks="LIGHT">{{
    now.night ? 'night' : 'day'
  }}</TimeChart>
</template>

<style scoped>
.chart.thin {
  flex: 0 0 16px;
}
</style>
