<script setup lang="ts">
import type { ChartOptions } from 'chart.js';
import { useTemplateRef } from 'vue';
import { formatNumber } from '#shared/units';
import { useLineChart } from './line-chart';
import type { Series } from './series';

interface Axis {
  title: string;
  reverse?: boolean;
  suggestedMin?: number;
  suggestedMax?: number;
}

const props = defineProps<{ name: string; series: Series[]; x: Axis; y: Axis }>();

const scale = ({ title, ...rest }: Axis): NonNullable<ChartOptions<'line'>['scales']>[string] => ({
  type: 'linear',
  ...rest,
  title: { display: true, text: title, padding: 0, font: { size: 11 } },
  grid: { color: 'rgb(255 255 255 / 8%)' },
  ticks: {
    maxTicksLimit: 6,
    font: { size: 10 },
    callback: (value) => formatNumber(Number(value), Number(value) % 1 ? 1 : 0),
  },
});

useLineChart(
  useTemplateRef('canvas'),
  () => props.series,
  () => ({ scales: { x: scale(props.x), y: scale(props.y) } }),
);
</script>

<template>
  <div class="plot" role="img" :aria-label="name"><canvas ref="canvas" /></div>
</template>

<style scoped>
.plot {
  position: relative;
  height: 170px;
}
</style>
