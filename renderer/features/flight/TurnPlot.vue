<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { displayName } from '#shared/model/replay/pilots';
import { lastAtOrBefore } from '#shared/model/replay/track';
import { formatTime, UNITS } from '#shared/text/units';
import { LINE_COLOURS } from '../../common/charts/colours';
import XyPlot from '../../common/charts/XyPlot.vue';
import { ink } from '../../common/ink';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';
import { flightTable } from './tables';

const playback = usePlayback();
const range = useVisibleRange();
const selection = useSelection();
const doc = useDocument();
const settings = useSettings();

const MOST_DOTS = 500;
const aircraft = computed(() =>
  [selection.subject, selection.second].flatMap((object) => (object?.kind === 'aircraft' ? [object] : [])),
);
const tables = computedAsync(
  () => Promise.all(aircraft.value.map((sortie) => flightTable(sortie, doc.surroundings))),
  [],
);
const span = computed(() => playback.loop ?? range.span);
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
    <span class="dim figure" :title="t('flight.spanHint')">{{
      t('span', { from: formatTime(span[0], 0), to: formatTime(span[1], 0) })
    }}</span>
  </p>
  <XyPlot
    :name="t('flight.turnPlot')"
    :series="series"
    :x="{ title: t('flight.speedAxis', { unit: speed.symbol }) }"
    :y="{ title: t('flight.turnAxis'), suggestedMin: 0 }"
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
