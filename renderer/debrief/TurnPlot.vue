<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { displayName } from '#shared/replay/pilots';
import { lastAtOrBefore } from '#shared/replay/track';
import { formatTime, UNITS } from '#shared/units';
import { flightTable, LINE_COLOURS } from '../charts/tables';
import XyPlot from '../charts/XyPlot.vue';
import { ink } from '../common/ink';
import { useCamera } from '../scene/camera-store';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';

const [camera, clock, replays, settings] = [useCamera(), useClock(), useReplay(), useSettings()];

const MOST_DOTS = 500;
const aircraft = computed(() =>
  [camera.subject, camera.second].flatMap((object) => (object?.kind === 'aircraft' ? [object] : [])),
);
const tables = computedAsync(
  () => Promise.all(aircraft.value.map((sortie) => flightTable(sortie, replays.surroundings))),
  [],
);
const span = computed(() => clock.loop ?? clock.visible);
const speed = computed(() => UNITS[settings.units].speed);

const series = computed(() =>
  tables.value.map(({ times, columns }, line) => {
    const [first, end] = span.value.map((time) => lastAtOrBefore(times, time) + 1);
    const step = Math.ceil((end - first) / MOST_DOTS) || 1;
    const points = Array.from({ length: Math.ceil((end - first) / step) }, (_, i) => ({
      x: columns.ias[first + i * step] * speed.value.factor,
      y: columns.turnRate[first + i * step],
    }));
    return { points: points.sort((a, b) => a.x - b.x), colour: LINE_COLOURS[line], dotted: true };
  }),
);
</script>

<template>
  <p class="legend">
    <span v-for="(sortie, i) in aircraft" :key="sortie.id" :style="{ color: ink(LINE_COLOURS[i]) }"
      >● {{ displayName(sortie) }}</span
    >
    <span class="dim figure" title="The loop, or else what the timeline shows"
      >{{ formatTime(span[0], 0) }} to {{ formatTime(span[1], 0) }}</span
    >
  </p>
  <XyPlot
    name="Turn rate against speed"
    :series="series"
    :x="{ title: `≈ Indicated airspeed, ${speed.symbol}` }"
    :y="{ title: '≈ Turn rate, °/s', suggestedMin: 0 }"
  />
</template>

<style scoped>
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  margin-bottom: 4px;
  font-size: 12px;
}
</style>
