<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { scaleLinear } from 'd3-scale';
import { computed } from 'vue';
import { airDensity } from '#shared/analysis/atmosphere';
import { turnLimits } from '#shared/analysis/turn-performance';
import { median } from '#shared/model/collections';
import type { ReplayObject } from '#shared/model/replay/model';
import { displayName } from '#shared/model/replay/pilots';
import { shadeOf } from '#shared/model/replay/teams';
import { lastAtOrBefore } from '#shared/model/replay/track';
import { formatTime, UNITS } from '#shared/text/units';
import type { Series } from '../../common/charts/series';
import XyPlot from '../../common/charts/XyPlot.vue';
import { ink } from '../../common/ink';
import { useDocument } from '../../stores/document';
import { useGame } from '../../stores/game';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';
import { flightTable } from './tables';

const playback = usePlayback();
const range = useVisibleRange();
const selection = useSelection();
const doc = useDocument();
const game = useGame();
const settings = useSettings();

const MOST_DOTS = 500;
const aircraft = computed(() =>
  [selection.subject, selection.second].flatMap((object) => (object?.kind === 'aircraft' ? [object] : [])),
);
const tables = computedAsync(
  () =>
    Promise.all(aircraft.value.map(async (sortie) => ({ sortie, ...(await flightTable(sortie, doc.surroundings)) }))),
  [],
);
const span = computed(() => playback.loop ?? range.span);
const speed = computed(() => UNITS[settings.units].speed);

const SPEED_STEP = 5;

/** The greatest and the sustained turn against indicated airspeed. Empty for a type that cannot be modelled. */
function limitsOf(sortie: ReplayObject, altitude: number, colour: string): Series[] {
  const vehicle = game.vehicleFor?.(sortie);
  if (!vehicle?.data.jet || vehicle.isStandIn || !Number.isFinite(altitude)) return [];
  const toIndicated = Math.sqrt(airDensity(altitude) / airDensity(0)) * speed.value.factor;
  const rows = [];
  for (let tas = 10 * SPEED_STEP; tas < Math.min(vehicle.data.jet.MAXSPEED, 420); tas += SPEED_STEP) {
    const limits = turnLimits(vehicle.data, altitude, tas);
    if (limits) rows.push({ x: tas * toIndicated, ...limits });
  }
  if (!rows.length) return [];
  return [
    { colour, points: rows.map(({ x, instantaneous }) => ({ x, y: instantaneous.rate })) },
    { colour, points: rows.map(({ x, sustainedRate }) => ({ x, y: sustainedRate })), dashed: true },
  ];
}

const series = computed(() =>
  tables.value.flatMap(({ sortie, times, columns }): Series[] => {
    const { colour } = shadeOf(doc.replay, sortie);
    const [first, end] = span.value.map((time) => lastAtOrBefore(times, time) + 1);
    const step = Math.ceil((end - first) / MOST_DOTS) || 1;
    const samples = Array.from({ length: Math.ceil((end - first) / step) }, (_, i) => first + i * step);
    const points = samples.map((i) => ({ x: columns.ias[i] * speed.value.factor, y: columns.turnRate[i] }));
    const altitude = samples.length ? median(samples.map((i) => columns.altitude[i])) : NaN;
    return [{ points: points.sort((a, b) => a.x - b.x), colour, dotted: true }, ...limitsOf(sortie, altitude, colour)];
  }),
);

/** Around what was flown: at high speed the limits are far above any fight. */
const axes = computed(() => {
  const flown = series.value.flatMap(({ dotted, points }) => (dotted ? points : []));
  if (!flown.length) return {};
  const around = (values: number[], share: number): { min: number; max: number } => {
    const [min, max] = scaleLinear([Math.min(...values) * (1 - share), Math.max(10, ...values) * (1 + share)], [])
      .nice(5)
      .domain();
    return { min, max };
  };
  return {
    x: around(
      flown.map(({ x }) => x),
      0.2,
    ),
    y: around(
      flown.map(({ y }) => y),
      1,
    ),
  };
});
</script>

<template>
  <p class="legend">
    <span v-for="sortie in aircraft" :key="sortie.id" :style="{ color: ink(shadeOf(doc.replay, sortie).colour) }"
      >● {{ displayName(sortie) }}</span
    >
    <span class="dim figure" :title="t('flight.spanHint')">{{
      t('span', { from: formatTime(span[0], 0), to: formatTime(span[1], 0) })
    }}</span>
  </p>
  <XyPlot
    :name="t('flight.turnPlot')"
    :series="series"
    :x="{ title: t('flight.speedAxis', { unit: speed.symbol }), ...axes.x }"
    :y="{ title: t('flight.turnAxis'), suggestedMin: 0, ...axes.y }"
  />
  <small v-if="series.length > tables.length" class="dim">{{ t('flight.curves') }}</small>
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
