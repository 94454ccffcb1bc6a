<script setup lang="ts">
import { Chart, Filler, LinearScale, LineController, LineElement, PointElement, type ChartOptions } from 'chart.js';
import { scaleLinear } from 'd3-scale';
import { computed, onBeforeUnmount, useTemplateRef, watchPostEffect } from 'vue';
import { formatNumber } from '#shared/units';
import { useClock } from '../stores/clock';
import TimelineRow from '../timeline/TimelineRow.vue';
import { thinned, type Point, type Series } from './series';

Chart.register(Filler, LinearScale, LineController, LineElement, PointElement);

const props = defineProps<{
  name: string;
  series: Series[];
  /** The scale's marks, lowest first. By default round values around the data, and zero. */
  marks?: [value: number, label: string][];
}>();
defineSlots<{ default(): unknown }>();

const clock = useClock();
const canvas = useTemplateRef('canvas');
const BUCKETS = 600;
let chart: Chart<'line', Point[]> | undefined;

const shown = computed(() => props.series.map(({ points }) => thinned(points, clock.visible, BUCKETS)));

const scaleMarks = computed(() => {
  if (props.marks) return props.marks;
  const values = shown.value
    .flat()
    .map(({ y }) => y)
    .filter(Number.isFinite);
  const ends = scaleLinear([Math.min(0, ...values), Math.max(1, ...values)], [])
    .nice(3)
    .domain();
  return ends.map((value): [number, string] => [value, formatNumber(value, value % 1 ? 1 : 0)]);
});

function options(): ChartOptions<'line'> {
  const values = scaleMarks.value.map(([value]) => value);
  const [low, high] = [values[0], values[values.length - 1]];
  const margin = (high - low) * 0.2;
  return {
    animation: false,
    parsing: false,
    maintainAspectRatio: false,
    events: [],
    // No padding and no room for labels: the plot must lie exactly on the timeline's axis.
    layout: { autoPadding: false },
    elements: { point: { radius: 0 } },
    scales: {
      x: { type: 'linear', display: false, min: clock.visible[0], max: clock.visible[1] },
      y: {
        min: low - margin,
        max: high + margin,
        afterBuildTicks: (scale) => (scale.ticks = values.map((value) => ({ value }))),
        afterFit: (scale) => Object.assign(scale, { width: 0, paddingTop: 0, paddingBottom: 0 }),
        border: { display: false },
        grid: { color: 'rgb(255 255 255 / 7%)', drawTicks: false },
        ticks: {
          mirror: true,
          autoSkip: false,
          z: 1,
          padding: 5,
          color: '#97a4b4',
          textStrokeColor: '#0e1217',
          textStrokeWidth: 3,
          font: { size: 9, family: 'Inter Variable' },
          callback: (_, i) => scaleMarks.value[i]?.[1],
        },
      },
    },
  };
}

watchPostEffect(() => {
  if (!canvas.value) return;
  chart ??= new Chart<'line', Point[]>(canvas.value, { type: 'line', data: { datasets: [] }, options: options() });
  chart.options = options();
  chart.data.datasets = props.series.map(({ colour, dashed, fill }, i) => ({
    data: shown.value[i],
    borderColor: colour,
    backgroundColor: `${colour}${fill === '-1' ? '70' : '28'}`,
    borderWidth: 1.5,
    borderDash: dashed ? [4, 3] : [],
    fill: fill ?? false,
  }));
  chart.update();
});

onBeforeUnmount(() => chart?.destroy());
</script>

<template>
  <TimelineRow class="chart" role="group" :aria-label="`${name} chart`">
    <template #head>
      <span class="dim name">{{ name }}</span>
      <output class="figure"><slot /></output>
    </template>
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
</style>
