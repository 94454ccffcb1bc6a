<script setup lang="ts">
import { computed } from 'vue';
import type { Landing } from '#shared/analysis/movements/types';
import { DEGREE, roundTo } from '#shared/geometry/scalar';
import { UNITS } from '#shared/units';
import type { Series } from '../charts/series';
import { LINE_COLOURS } from '../charts/tables';
import XyPlot from '../charts/XyPlot.vue';
import { useSettings } from '../stores/settings';

const props = defineProps<{ landing: Landing }>();
const settings = useSettings();

/** The plot from above shows at least this many metres on each side, so that a good approach looks good. */
const LEAST_WIDTH = 30;

const units = computed(() => UNITS[settings.units]);
const toGo = computed(() => ({
  title: `To the ${props.landing.offset === null ? 'touchdown' : 'aim point'}, ${units.value.distance.symbol}`,
  reverse: true,
  bounds: 'data' as const,
  suggestedMin: 0,
}));

/** The flown path, and the ideal straight line that gains `slope` for each metre to go. */
function seriesOf(axis: 1 | 2, slope: number): Series[] {
  const { distance, altitude } = units.value;
  const point = (along: number, across: number): { x: number; y: number } => ({
    x: along * distance.factor,
    y: across * altitude.factor,
  });
  const farthest = Math.max(...props.landing.approach.map(([along]) => along));
  return [
    { colour: LINE_COLOURS[0], points: props.landing.approach.map((place) => point(place[0], place[axis])) },
    { colour: LINE_COLOURS[1], dashed: true, points: [point(farthest, farthest * slope), point(0, 0)] },
  ];
}

const side = computed(() => seriesOf(1, Math.tan(props.landing.glideSlope * DEGREE)));
const above = computed(() => seriesOf(2, 0));
</script>

<template>
  <h3>From the side, against {{ landing.hasIls ? "the ILS's" : 'a usual' }} {{ roundTo(landing.glideSlope, 1) }}°</h3>
  <XyPlot name="Approach from the side" :series="side" :x="toGo" :y="{ title: `Height, ${units.altitude.symbol}` }" />
  <h3>From above</h3>
  <XyPlot
    name="Approach from above"
    :series="above"
    :x="toGo"
    :y="{
      title: `Right of line, ${units.altitude.symbol}`,
      reverse: true,
      suggestedMin: -LEAST_WIDTH * units.altitude.factor,
      suggestedMax: LEAST_WIDTH * units.altitude.factor,
    }"
  />
</template>
