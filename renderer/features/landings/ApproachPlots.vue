<script setup lang="ts">
import { computed } from 'vue';
import { speedLimits, type ApproachPoint } from '#shared/analysis/coach/approach';
import type { LandingReport } from '#shared/analysis/coach/landing-report';
import { corridorAt, type Corridor } from '#shared/analysis/movements/glide-path';
import { roundTo } from '#shared/geometry/scalar';
import { UNITS } from '#shared/text/units';
import { LINE_COLOURS, OVERLAY_COLOUR } from '../../common/charts/colours';
import type { Series } from '../../common/charts/series';
import XyPlot from '../../common/charts/XyPlot.vue';
import { t, useSettings } from '../../stores/settings';

const props = defineProps<{ report: LandingReport; other: LandingReport | undefined }>();
const settings = useSettings();

/** The plots go no further out than this many metres, so that the end of the approach can be read. */
const FARTHEST = 3700;
const BAND_POINTS = 40;
const AXIS_WIDTH = 46;

const units = computed(() => UNITS[settings.units]);

/** The other's distances are moved so that the two thresholds lie together. */
const flown = computed(() => {
  const { report, other } = props;
  const shift = report.lane && other?.lane ? report.lane.aim - other.lane.aim : 0;
  const lines = [{ colour: LINE_COLOURS[0], points: report.approach }];
  if (other)
    lines.push({
      colour: OVERLAY_COLOUR,
      points: other.approach.map((point) => ({ ...point, toGo: point.toGo + shift })),
    });
  return lines.map(({ colour, points }) => ({ colour, points: points.filter(({ toGo }) => toGo < FARTHEST) }));
});
const span = computed(() => {
  const all = flown.value.flatMap(({ points }) => points.map(({ toGo }) => toGo));
  return [Math.min(0, ...all), Math.max(100, ...all)];
});

const linesOf = (valueOf: (point: ApproachPoint) => number, factor: number): Series[] =>
  flown.value.map(({ colour, points }) => ({
    colour,
    points: points.map((point) => ({ x: point.toGo * units.value.distance.factor, y: valueOf(point) * factor })),
  }));

/** The lower edge of a band, its upper edge, and the ideal, if there is one. */
function bandOf(edgesAt: (toGo: number) => number[], factor: number): Series[] {
  const [near, far] = span.value;
  const along = Array.from({ length: BAND_POINTS + 1 }, (_, i) => near + ((far - near) * i) / BAND_POINTS);
  return edgesAt(0).map((_, edge) => ({
    colour: LINE_COLOURS[1],
    points: along.map((toGo) => ({ x: toGo * units.value.distance.factor, y: edgesAt(toGo)[edge] * factor })),
    ...[{ band: true }, { band: true, fill: '-1' as const }, { dashed: true }][edge],
  }));
}

const plots = computed(() => {
  const { lane, landingSpeed, glideSlope } = props.report;
  const { altitude, speed, climb } = units.value;
  const corridor = (edges: (corridor: Corridor) => number[]): Series[] =>
    lane ? bandOf((toGo) => edges(corridorAt(lane, toGo)), altitude.factor) : [];
  // The turn onto the approach is left to run off the plot.
  const atTouch = flown.value.map(({ points }) => Math.abs(points.at(-1)?.offset ?? 0));
  const widest = lane && 1.5 * Math.max(corridorAt(lane, span.value[1]).side, ...atTouch) * altitude.factor;
  const slope = roundTo(glideSlope, 1);
  return [
    {
      name: lane ? t(lane.hasIls ? 'approach.pathIls' : 'approach.pathUsual', { slope }) : t('approach.height'),
      series: [
        ...linesOf(({ height }) => height, altitude.factor),
        ...corridor(({ low, high, ideal }) => [Math.max(0, low), high, ideal]),
      ],
      y: { title: altitude.symbol },
      height: 135,
    },
    {
      name: t('approach.lineUp'),
      series: [...linesOf(({ offset }) => offset, altitude.factor), ...corridor(({ side }) => [-side, side, 0])],
      y: {
        title: altitude.symbol,
        reverse: true,
        ...(widest ? { min: -widest, max: widest } : { suggestedMin: -30, suggestedMax: 30 }),
      },
    },
    {
      name: t('channel.ias'),
      series: [
        ...linesOf(({ ias }) => ias, speed.factor),
        ...(landingSpeed ? bandOf(() => [...speedLimits(landingSpeed), landingSpeed], speed.factor) : []),
      ],
      y: { title: speed.symbol, grace: 5 },
    },
    {
      name: t('channel.aoa'),
      series: linesOf(({ aoa }) => aoa, 1),
      y: { title: '°', suggestedMin: 0, suggestedMax: 10 },
    },
    {
      name: t('approach.sink'),
      series: linesOf(({ sinkRate }) => sinkRate, climb.factor),
      y: { title: climb.symbol, suggestedMin: 0 },
    },
  ];
});
const toGo = computed(() => {
  const [min, max] = span.value.map((metres) => metres * units.value.distance.factor);
  return { min, max, reverse: true };
});
</script>

<template>
  <template v-for="({ name, series, y, height }, i) in plots" :key="i">
    <h3>{{ name }}</h3>
    <XyPlot
      :name
      :series
      :height="height ?? (i === plots.length - 1 ? 105 : 90)"
      :x="{
        ...toGo,
        title:
          i % (plots.length - 1)
            ? ''
            : t(report.lane ? 'approach.toAimPoint' : 'approach.toTouchdown', { unit: units.distance.symbol }),
      }"
      :y="{ ...y, width: AXIS_WIDTH }"
    />
  </template>
</template>
