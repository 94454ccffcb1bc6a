<script setup lang="ts">
import type { ChartOptions } from 'chart.js';
import { scaleLinear } from 'd3-scale';
import { computed, useTemplateRef } from 'vue';
import { formatNumber } from '#shared/text/units';
import { t } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';
import { canvasGround, canvasInk, ink } from '../ink';
import { leftOf } from '../time-axis';
import TimelineRow from '../TimelineRow.vue';
import { AXIS_COLOUR, useLineChart } from './line-chart';
import { thinned, type Series } from './series';

const props = defineProps<{
  name: string;
  series: Series[];
  /** The scale's marks, lowest first. By default round values around the data, and zero. */
  marks?: [value: number, label: string][];
  /** The default scale need not reach down to zero. */
  floating?: boolean;
  /** Each is a line down the chart. */
  events?: { time: number; colour: string }[];
}>();
defineSlots<{ default(): unknown }>();

const range = useVisibleRange();
const canvas = useTemplateRef('canvas');
const BUCKETS = 600;

const shown = computed(() => props.series.map(({ points }) => thinned(points, range.span, BUCKETS)));

const scaleMarks = computed(() => {
  if (props.marks) return props.marks;
  const values = shown.value
    .flat()
    .map(({ y }) => y)
    .filter(Number.isFinite);
  const low = values.reduce((a, b) => Math.min(a, b), props.floating && values.length ? Infinity : 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const ends = scaleLinear([low, high > low ? high : low + 1], [])
    .nice(3)
    .domain();
  const withZero = ends[0] < 0 && ends[1] > 0 ? [ends[0], 0, ends[1]] : ends;
  return withZero.map((value): [number, string] => [value, formatNumber(value, value % 1 ? 1 : 0)]);
});

function options(): ChartOptions<'line'> {
  const values = scaleMarks.value.map(([value]) => value);
  const low = values[0];
  const high = values[values.length - 1];
  const margin = (high - low) * 0.2;
  return {
    // No padding and no room for labels: the plot must lie exactly on the timeline's axis.
    layout: { autoPadding: false },
    scales: {
      x: { type: 'linear', display: false, min: range.span[0], max: range.span[1] },
      y: {
        min: low - margin,
        max: high + margin,
        afterBuildTicks: (scale) => (scale.ticks = values.map((value) => ({ value }))),
        afterFit: (scale) => Object.assign(scale, { width: 0, paddingTop: 0, paddingBottom: 0 }),
        border: { display: false },
        grid: { color: ({ tick }) => canvasInk('#fff', tick?.value === 0 && low < 0 ? 0.45 : 0.08), drawTicks: false },
        ticks: {
          mirror: true,
          autoSkip: false,
          z: 1,
          padding: 5,
          color: canvasInk(AXIS_COLOUR),
          textStrokeColor: canvasGround(),
          textStrokeWidth: 3,
          font: { size: 9 },
          // A zero between the ends has its line, and no room for a label.
          callback: (value, i) => (value === 0 && low < 0 && high > 0 ? '' : scaleMarks.value[i]?.[1]),
        },
      },
    },
  };
}

useLineChart(canvas, () => props.series.map((series, i) => ({ ...series, points: shown.value[i] })), options);
</script>

<template>
  <TimelineRow class="chart" role="group" :aria-label="t('charts.label', { name })">
    <template #head>
      <span class="dim name">{{ name }}</span>
      <output class="figure"><slot /></output>
    </template>
    <i
      v-for="({ time, colour }, i) in events"
      :key="i"
      :style="{ left: leftOf(time, range.span), color: ink(colour) }"
    />
    <div class="plot"><canvas ref="canvas" /></div>
  </TimelineRow>
</template>

<style scoped>
.chart {
  flex: 1 0 36px;
  border-bottom-color: var(--line);
}
output {
  flex: 1;
  text-align: right;
}
.plot {
  position: absolute;
  inset: 0;
}

i {
  position: absolute;
  inset-block: 0;
  border-left: 1px dotted;
  opacity: 0.6;
}
</style>
