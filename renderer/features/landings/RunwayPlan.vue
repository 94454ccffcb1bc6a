<script setup lang="ts">
import { computed } from 'vue';
import type { LandingReport } from '#shared/analysis/coach/landing-report';
import type { Vec3 } from '#shared/geometry/vec3';
import { UNITS } from '#shared/text/units';
import { LINE_COLOURS, OVERLAY_COLOUR } from '../../common/charts/colours';
import type { Point, Series } from '../../common/charts/series';
import XyPlot from '../../common/charts/XyPlot.vue';
import { t, useSettings } from '../../stores/settings';

const props = defineProps<{ report: LandingReport; other: LandingReport | undefined }>();
const settings = useSettings();
const unit = computed(() => UNITS[settings.units].altitude);

const EDGE_COLOUR = '#7d8a9c';
/** The approach shows from this many metres before the threshold. */
const LEAD_IN = 60;

const pointOf = ([right, , along]: Vec3): Point => ({ x: along * unit.value.factor, y: right * unit.value.factor });
const outline = (corners: Vec3[], colour: string): Series => ({
  colour,
  points: [...corners, ...corners.slice(0, 1)].map(pointOf),
});

/** Dashed in the air, and whole on the wheels, with a dot at each touch. */
function pathOf({ approach, rollOut, landing, lane }: LandingReport, colour: string): Series[] {
  const flown = approach.map(({ offset, toGo }): Vec3 => [offset, 0, (lane?.aim ?? 0) - toGo]);
  const from = Math.min(0, rollOut[0][2]) - LEAD_IN;
  return [
    {
      colour,
      dotted: true,
      radius: 3.5,
      points: landing.contacts.map(({ offset, pastThreshold }) => pointOf([offset ?? 0, 0, pastThreshold ?? 0])),
    },
    { colour, dashed: true, points: flown.filter((place) => place[2] > from).map(pointOf) },
    { colour, points: rollOut.map(pointOf) },
  ];
}

const series = computed(() => {
  const { report, other } = props;
  const { surface = [], arrestingArea = [] } = report.outlines ?? {};
  return [
    ...pathOf(report, LINE_COLOURS[0]),
    ...(other?.lane ? pathOf(other, OVERLAY_COLOUR) : []),
    outline(arrestingArea, LINE_COLOURS[1]),
    ...surface.map((corners) => outline(corners, EDGE_COLOUR)),
  ];
});
const name = computed(() => t(props.report.landing.deck ? 'plan.deck' : 'plan.runway'));
</script>

<template>
  <h3>{{ name }}</h3>
  <XyPlot
    :name
    :series
    :height="125"
    :x="{
      title: t('plan.along', {
        edge: t(report.landing.deck ? 'landing.ramp' : 'landing.threshold'),
        unit: unit.symbol,
      }),
      bounds: 'data',
    }"
    :y="{ title: unit.symbol, reverse: true, width: 46, grace: '15%' }"
  />
</template>
