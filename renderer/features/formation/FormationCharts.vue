<script setup lang="ts">
import { computed } from 'vue';
import type { FormationReport } from '#shared/analysis/formation/report';
import { lastAtOrBefore } from '#shared/model/replay/track';
import { describeFormation, stationUnit } from '#shared/text/formation';
import { nameOf } from '#shared/text/names';
import { formatNumber } from '#shared/text/units';
import ChartHeading from '../../common/charts/ChartHeading.vue';
import { LINE_COLOURS } from '../../common/charts/colours';
import TimeChart from '../../common/charts/TimeChart.vue';
import { ink } from '../../common/ink';
import { useDocument } from '../../stores/document';
import { useHover } from '../../stores/hover';
import { t, useSettings } from '../../stores/settings';
import { colourOf } from './wingman-colour';

const props = defineProps<{ report: FormationReport }>();
const doc = useDocument();
const settings = useSettings();
const hover = useHover();
const unit = computed(() => stationUnit(settings.locale));

const AXES = [
  ['forward', 2],
  ['right', 0],
  ['up', 1],
] as const;

/** From the first part to the last: the join and the break would flatten the rest. */
const charts = computed(() => {
  const { times, places, wingmen, parts } = props.report;
  const isShown = (time: number): boolean => time >= parts[0].start && time <= parts[parts.length - 1].end;
  return AXES.map(([name, axis]) => ({
    name: `≈ ${t(`column.${name}`)}, ${unit.value.symbol}`,
    axis,
    series: wingmen.map(({ aircraft }, own) => ({
      colour: colourOf(aircraft),
      points: times.map((x, i) => ({ x, y: isShown(x) ? (places[own][i]?.[axis] ?? NaN) * unit.value.factor : NaN })),
    })),
  }));
});
const edges = computed(() =>
  props.report.parts.flatMap(({ start, end }) => [start, end].map((time) => ({ time, colour: LINE_COLOURS[0] }))),
);
const times = computed(() => Float64Array.from(props.report.times));

function readingOf(own: number, axis: number): string {
  const place =
    hover.readingTime <= props.report.end && props.report.places[own][lastAtOrBefore(times.value, hover.readingTime)];
  return place ? formatNumber(place[axis] * unit.value.factor, unit.value.decimals) : '–';
}
</script>

<template>
  <ChartHeading
    :legend="
      report.wingmen.map(({ aircraft }) => ({
        name: `━ ${nameOf(doc.replay, aircraft, settings.locale)}`,
        colour: colourOf(aircraft),
      }))
    "
  >
    <span class="clipped dim">{{ describeFormation(doc.replay, report, settings.locale) }}</span>
  </ChartHeading>
  <TimeChart v-for="{ name, axis, series } in charts" :key="axis" :name :series :events="edges">
    <span
      v-for="({ aircraft }, own) in report.wingmen"
      :key="aircraft"
      class="reading"
      :style="{ color: ink(colourOf(aircraft)) }"
      >{{ readingOf(own, axis) }}</span
    >
  </TimeChart>
</template>

<style scoped>
.reading {
  display: inline-block;
  min-width: 34px;
}
</style>
