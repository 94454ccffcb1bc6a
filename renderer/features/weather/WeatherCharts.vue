<script setup lang="ts">
import { computed } from 'vue';
import { cloudBands } from '#shared/model/replay/clouds';
import { isPresent, positionAt } from '#shared/model/replay/pose';
import { shadeOf } from '#shared/model/replay/teams';
import { weatherAt, windFrom, windSpeed } from '#shared/model/replay/weather';
import { formatBearing, formatIn, UNITS } from '#shared/text/units';
import { describeClouds, describeLayers, layerHeights } from '#shared/text/weather';
import { bearingLine, COMPASS, type Series } from '../../common/charts/series';
import TimeChart from '../../common/charts/TimeChart.vue';
import { ink } from '../../common/ink';
import { LOG_KINDS } from '../../common/log-kinds';
import { useDocument } from '../../stores/document';
import { useHover } from '../../stores/hover';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';
import { layerEdges, rampPoints, stepPoints, trackPoints, windOn } from './weather-series';

const doc = useDocument();
const range = useVisibleRange();
const settings = useSettings();
const hover = useHover();
const selection = useSelection();

const LIGHT: [number, string][] = [
  [0, ''],
  [1, ''],
];
const VERTICAL_COLOUR = '#c3a6ff';

const units = computed(() => UNITS[settings.units]);
const now = computed(() => weatherAt(doc.weather, hover.readingTime));
const from = computed(() => windFrom(now.value.wind));

const clouds = computed(() => {
  const { locale } = settings;
  const { layers } = now.value;
  const bands = cloudBands(doc.replay.clouds);
  const titles = describeClouds(doc.replay.clouds, locale);
  return [
    ...(layers.length ? [{ line: `━ ${layerHeights(layers, locale)}`, title: describeLayers(layers, locale) }] : []),
    ...bands.map((band, i) => ({ line: `☁ ${layerHeights([band], locale)}`, title: titles[i] })),
  ];
});

/** The selected aircraft's altitude, and its head and cross wind. */
const flown = computed(() => {
  const { subject } = selection;
  if (subject?.kind !== 'aircraft' || !subject.track.time.length) return null;
  const { track } = subject;
  const { colour } = shadeOf(doc.replay, subject);
  const { altitude, wind } = units.value;
  return {
    subject,
    altitude: { colour, points: trackPoints(track, (time) => positionAt(track, time)[1] * altitude.factor) },
    wind: [0, 1].map((part) => ({
      colour,
      dashed: part > 0,
      points: trackPoints(track, (time) => windOn(track, doc.weather, time)[part] * wind.factor),
    })),
  };
});
const altitudeNow = computed(() => {
  const subject = flown.value?.subject;
  if (!subject || !isPresent(subject, hover.readingTime)) return null;
  return t('weather.flownAt', {
    height: formatIn(positionAt(subject.track, hover.readingTime)[1], units.value.altitude),
  });
});
const hasWind = computed(() => doc.weather.wind.values.some((wind) => windFrom(wind) !== null));
const felt = computed(() => {
  const subject = flown.value?.subject;
  if (!subject || !isPresent(subject, hover.readingTime)) return [];
  const [head, cross] = windOn(subject.track, doc.weather, hover.readingTime);
  const speedOf = (value: number): { speed: string } => ({ speed: formatIn(Math.abs(value), units.value.wind) });
  return [
    `━ ${t(head < 0 ? 'weather.tail' : 'weather.head', speedOf(head))}`,
    `┅ ${t(cross < 0 ? 'weather.fromLeft' : 'weather.fromRight', speedOf(cross))}`,
  ];
});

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
    layers: [
      ...layerEdges(layers, whole, altitude.factor).flatMap(([base, top]): Series[] => [
        { points: base, colour: cloud },
        { points: top, colour: cloud, fill: '-1' },
      ]),
      ...cloudBands(doc.replay.clouds).flatMap(({ base, top }): Series[] => [
        { points: whole.map((x) => ({ x, y: base * altitude.factor })), colour: cloud, dashed: true },
        { points: whole.map((x) => ({ x, y: top * altitude.factor })), colour: cloud, dashed: true, fill: '-1' },
      ]),
      ...(flown.value ? [flown.value.altitude] : []),
    ],
    light: [
      { points: stepPoints(night, whole, (dark) => (dark ? NaN : 1)), colour: '#ffd166', fill: 'origin' },
      { points: stepPoints(night, whole, (dark) => (dark ? 1 : NaN)), colour: '#5468e0', fill: 'origin' },
    ],
  };
});
</script>

<template>
  <TimeChart class="tall" :name="t('weather.layers')" :series="charts.layers">
    <div v-for="{ line, title } in clouds" :key="line" :title>{{ line }}</div>
    <template v-if="!clouds.length">{{ t('weather.none') }}</template>
    <div v-if="flown && altitudeNow" :style="{ color: ink(flown.altitude.colour) }">{{ altitudeNow }}</div>
  </TimeChart>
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
  <TimeChart
    v-if="new Set(doc.weather.night.values).size > 1"
    class="thin"
    :name="t('weather.light')"
    :series="charts.light"
    :marks="LIGHT"
    >{{ t(now.night ? 'weather.night' : 'weather.day') }}</TimeChart
  >
  <TimeChart v-if="flown && hasWind" :name="t('weather.onAircraft')" :series="flown.wind">
    <div v-for="line in felt" :key="line">{{ line }}</div>
  </TimeChart>
</template>

<style scoped>
.chart.tall {
  flex-grow: 2;
  min-height: 52px;
}

.chart.thin {
  flex: 0 0 16px;
}
</style>
