<script setup lang="ts">
import { computed } from 'vue';
import { TREND_BOX as BOX, trendChart } from '#shared/exports/trend-chart';
import type { Trend, TrendPoint } from '#shared/logbook/trends';
import { describeDirection, describeFigure, formatTrendValue, matchLabel, trendTitle } from '#shared/text/logbook';
import { useLogbook } from '../../stores/logbook';
import { useSettings } from '../../stores/settings';

const props = defineProps<{ trend: Trend }>();
const logbook = useLogbook();
const settings = useSettings();

const chart = computed(() => trendChart(props.trend));
const labelOf = (point: TrendPoint): string =>
  `${matchLabel(logbook.matches[point.match], settings.locale)}: ${describeFigure(props.trend, point, settings.locale)}`;
const open = (point: TrendPoint): void => logbook.open(logbook.matches[point.match], point);

/** Tab reaches a chart's latest point, and the arrows the others. */
function step({ target, key }: KeyboardEvent): void {
  const dot = target as SVGElement;
  const next = key === 'ArrowLeft' ? dot.previousElementSibling : key === 'ArrowRight' ? dot.nextElementSibling : null;
  (next as SVGElement | null)?.focus();
}
</script>

<template>
  <figure :aria-label="trendTitle(trend, settings.locale)">
    <figcaption>
      <b>{{ trendTitle(trend, settings.locale) }}</b>
      <span class="figure">{{ describeFigure(trend, trend, settings.locale) }}</span>
    </figcaption>
    <svg :viewBox="`0 0 ${BOX.width} ${BOX.height}`">
      <path :d="`M${BOX.left} ${BOX.top}H${BOX.right}M${BOX.left} ${BOX.bottom}H${BOX.right}`" />
      <text :x="BOX.left - 4" :y="BOX.top + 3">{{ formatTrendValue(trend, chart.most, settings.locale) }}</text>
      <text :x="BOX.left - 4" :y="BOX.bottom + 3">0</text>
      <line v-if="chart.line" v-bind="chart.line" />
      <g @keydown="step">
        <circle
          v-for="({ x, y, radius, point }, i) in chart.dots"
          :key="i"
          :cx="x"
          :cy="y"
          :r="radius"
          role="link"
          :tabindex="i === chart.dots.length - 1 ? 0 : -1"
          @click="open(point)"
          @keydown.enter="open(point)"
        >
          <title>{{ labelOf(point) }}</title>
        </circle>
      </g>
    </svg>
    <small :class="trend.line ? 'warning' : 'dim'">{{ describeDirection(trend, settings.locale) }}</small>
  </figure>
</template>

<style scoped>
figure {
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--panel);
}

figcaption {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 8px;
}

svg {
  display: block;
  margin-top: 4px;
}

path {
  stroke: var(--line);
}

text {
  fill: var(--dim);
  font-size: 10px;
  text-anchor: end;
}

line {
  stroke: var(--accent);
  stroke-width: 1.5;
}

circle {
  fill: light-dark(#1668b0, #56b4ff);
  stroke: transparent;
  stroke-width: 7;
  cursor: pointer;
}

circle:hover {
  fill: var(--accent);
}
</style>
