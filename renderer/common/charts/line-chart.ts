import { Chart, Filler, LinearScale, LineController, LineElement, PointElement, type ChartOptions } from 'chart.js';
import { onBeforeUnmount, watchPostEffect, type Ref } from 'vue';
import { canvasInk } from '../ink';
import type { Point, Series } from './series';

Chart.register(Filler, LinearScale, LineController, LineElement, PointElement);
Chart.defaults.font.family = '"Inter Variable", system-ui';

export const AXIS_COLOUR = '#a2aebd';
const FAST: ChartOptions<'line'> = { animation: false, parsing: false, maintainAspectRatio: false, events: [] };

/** Keeps a Chart.js chart on the canvas in step with whatever the two functions read. */
export function useLineChart(
  canvas: Readonly<Ref<HTMLCanvasElement | null>>,
  series: () => Series[],
  options: () => ChartOptions<'line'>,
): void {
  let chart: Chart<'line', Point[]> | undefined;
  watchPostEffect(() => {
    if (!canvas.value) return;
    chart ??= new Chart<'line', Point[]>(canvas.value, { type: 'line', data: { datasets: [] }, options: FAST });
    chart.options = { ...FAST, ...options() };
    chart.data.datasets = series().map(({ points, colour, dashed, dotted, radius = 2, band, fill }) => ({
      data: points,
      borderColor: canvasInk(colour),
      backgroundColor: canvasInk(colour, fill === 'origin' || band ? 0.16 : radius > 2 ? 1 : 0.44),
      borderWidth: dotted || band ? 0 : 1.5,
      borderDash: dashed ? [4, 3] : [],
      fill: fill ?? false,
      showLine: !dotted,
      pointRadius: dotted ? radius : 0,
      pointBorderWidth: 0,
    }));
    chart.update();
  });
  onBeforeUnmount(() => chart?.destroy());
}
