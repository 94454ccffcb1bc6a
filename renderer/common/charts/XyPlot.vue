<script setup lang="ts">
import type { ChartOptions } from 'chart.js';
import { useTemplateRef } from 'vue';
import { formatNumber } from '#shared/text/units';
import { canvasInk } from '../ink';
import { AXIS_COLOUR, useLineChart } from './line-chart';
import type { Series } from './series';

interface Axis {
  title: string;
  reverse?: boolean;
  /** In pixels. Plots that give the same one line up. */
  width?: number;
  bounds?: 'data';
  /** Room beyond the data. */
  grace?: number | string;
  min?: number;
  max?: number;
  suggestedMin?: number;
  suggestedMax?: number;
}

const props = defineProps<{ name: string; series: Series[]; x: Axis; y: Axis; height?: number }>();

const scale = ({ title, width, ...rest }: Axis): NonNullable<ChartOptions<'line'>['scales']>[string] => ({
  type: 'linear',
  ...rest,
  afterFit: (axis) => void (axis.width = width ?? axis.width),
  title: { display: title !== '', text: title, padding: 0, color: canvasInk(AXIS_COLOUR), font: { size: 11 } },
  grid: { color: canvasInk('#fff', 0.08) },
  ticks: {
    maxTicksLimit: 6,
    includeBounds: false,
    maxRotation: 0,
    color: canvasInk(AXIS_COLOUR),
    font: { size: 10 },
    callback: (value) => formatNumber(Number(value), 2).replace(/\.?0?0$/, ''),
  },
});

useLineChart(
  useTemplateRef('canvas'),
  () => props.series,
  // Without parsing, Chart.js takes the points to be sorted by x, and a curved approach is not.
  () => ({ parsing: { xAxisKey: 'x', yAxisKey: 'y' }, scales: { x: scale(props.x), y: scale(props.y) } }),
);
</script>

<template>
  <div class="plot" :style="{ height: `${height ?? 170}px` }" role="img" :aria-label="name">
    <canvas ref="canvas" />
  </div>
</template>

<style scoped>
.plot {
  position: relative;
}
</style>
