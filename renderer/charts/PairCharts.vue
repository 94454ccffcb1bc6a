<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { displayName } from '#shared/replay/pilots';
import { formatChannel, PAIR_CHANNELS, unitOf, type PairFigure } from '../common/channels';
import { ink } from '../common/ink';
import { useLiveData } from '../common/live-data';
import { useCamera } from '../scene/camera-store';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { useHover } from '../timeline/hover';
import { LINE_COLOURS, pairTable, pointsOf } from './tables';
import ChartHeading from './ChartHeading.vue';
import FitButton from './FitButton.vue';
import TimeChart from './TimeChart.vue';

const [replays, camera, settings, hover] = [useReplay(), useCamera(), useSettings(), useHover()];
const { pair } = useLiveData(() => hover.readingTime);

const GROUPS: Record<string, PairFigure[]> = {
  Range: ['range'],
  Closure: ['closure'],
  Angles: ['aspect', 'ata', 'hca'],
  'Energy advantage': ['energyAdvantage'],
};
const ANGLES: [number, string][] = [
  [0, '0°'],
  [180, '180°'],
];

const table = computedAsync(() => {
  const { subject, second } = camera;
  return subject && second ? pairTable(subject, second, replays.surroundings) : null;
}, null);

const charts = computed(() =>
  Object.entries(GROUPS).map(([name, keys]) => ({
    name,
    keys,
    series: keys.map((key, i) => ({
      colour: LINE_COLOURS[i],
      points: table.value ? pointsOf(table.value, key, unitOf(PAIR_CHANNELS[key], settings.units).factor) : [],
    })),
  })),
);

const title = computed(() =>
  [camera.subject, camera.second].map((object) => (object ? displayName(object) : '')).join(' against '),
);
</script>

<template>
  <p v-if="!camera.second" class="empty">
    Shift+click a second aircraft, in the roster or the 3D view, to compare it with the selected one.
  </p>
  <ChartHeading v-else :legend="[{ name: title, colour: LINE_COLOURS[0] }]"
    ><FitButton :lines="table ? [table.times] : []"
  /></ChartHeading>
  <TimeChart
    v-for="{ name, keys, series } in camera.second ? charts : []"
    :key="name"
    :name="`≈ ${name}`"
    :series="series"
    :marks="keys.length > 1 ? ANGLES : undefined"
  >
    <div v-for="(key, i) in keys" :key="key" :style="{ color: ink(LINE_COLOURS[i]) }">
      {{ keys.length > 1 ? PAIR_CHANNELS[key].short : '' }}
      {{ formatChannel(PAIR_CHANNELS[key], pair?.[key], settings.units) }}
    </div>
  </TimeChart>
</template>
