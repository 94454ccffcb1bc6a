<script setup lang="ts">
import { computed } from 'vue';
import type { Landing } from '#shared/analysis/movements/types';
import { DEGREE, roundTo } from '#shared/geometry/scalar';
import { UNITS } from '#shared/text/units';
import { LINE_COLOURS } from '../../common/charts/colours';
import type { Series } from '../../common/charts/series';
import XyPlot from '../../common/charts/XyPlot.vue';
import { t, useSettings } from '../../stores/settings';

const props = defineProps<{ landing: Landing }>();
const settings = useSettings();

/** The plot from above shows at least this many metres on each side, so that a good approach looks good. */
const LEAST_WIDTH = 30;

const units = computed(() => UNITS[settings.units]);
const toGo = computed(() => ({
  title: t(props.landing.offset === null ? 'approach.toTouchdown' : 'approach.toAimPoint', {
    unit: units.value.distance.symbol,
  }),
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
  <h3>
    {{ t(landing.hasIls ? 'approach.sideIls' : 'approach.sideUsual', { slope: roundTo(landing.glideSlope, 1) }) }}
  </h3>
  <XyPlot
    :name="t('approach.sideLabel')"
    :series="side"
    :x="toGo"
    :y="{ title: t('approach.height', { unit: units.altitude.symbol }) }"
  />
  <h3>{{ t('approach.above') }}</h3>
  <XyPlot
    :name="t('approach.aboveLabel')"
    :series="above"
    :x="toGo"
    :y="{
      title: t('approach.right', { unit: units.altitude.symbol }),
      reverse: true,
      suggestedMin: -LEAST_WIDTH * units.altitude.factor,
      suggestedMax: LEAST_WIDTH * units.altitude.factor,
    }"
  />
</template>
