<script setup lang="ts">
import { computed } from 'vue';
import type { FormationPart, FormationReport } from '#shared/analysis/formation/report';
import type { Vec3 } from '#shared/geometry/vec3';
import { stationUnit } from '#shared/text/formation';
import type { Point, Series } from '../../common/charts/series';
import XyPlot from '../../common/charts/XyPlot.vue';
import { t, useSettings } from '../../stores/settings';
import { colourOf } from './wingman-colour';

const props = defineProps<{ report: FormationReport; part: FormationPart }>();
const settings = useSettings();
const unit = computed(() => stationUnit(settings.locale));

const MOST_DOTS = 300;
/** Each axis reaches at least this many metres from the lead, so that a good formation looks good. */
const LEAST_REACH = 6;

function seriesOf(axis: 1 | 2): Series[] {
  const { report, part } = props;
  const steps = report.times.flatMap((time, i) => (time >= part.start && time <= part.end ? i : []));
  const stride = Math.ceil(steps.length / MOST_DOTS);
  const pointOf = (place: Vec3): Point => ({ x: place[0] * unit.value.factor, y: place[axis] * unit.value.factor });
  return [
    { colour: colourOf(report.lead), dotted: true, radius: 5, points: [{ x: 0, y: 0 }] },
    ...report.wingmen.map(({ aircraft }, own) => ({
      colour: colourOf(aircraft),
      dotted: true,
      radius: 1.5,
      points: steps.flatMap((step, i) => {
        const place = report.places[own][step];
        return place && i % stride === 0 ? pointOf(place) : [];
      }),
    })),
  ];
}

const plots = computed(() => {
  const { symbol, factor } = unit.value;
  const axis = (name: string): { title: string; suggestedMin: number; suggestedMax: number; grace: string } => ({
    title: `${name}, ${symbol}`,
    suggestedMin: -LEAST_REACH * factor,
    suggestedMax: LEAST_REACH * factor,
    grace: '5%',
  });
  const x = axis(t('column.right'));
  return [
    {
      name: t('formation.fromAbove'),
      series: seriesOf(2),
      x,
      y: { ...axis(t('column.forward')), width: 46 },
      height: 190,
    },
    { name: t('formation.fromBehind'), series: seriesOf(1), x, y: { ...axis(t('column.up')), width: 46 }, height: 135 },
  ];
});
</script>

<template>
  <template v-for="plot in plots" :key="plot.name">
    <h3>{{ plot.name }}</h3>
    <XyPlot v-bind="plot" />
  </template>
</template>
