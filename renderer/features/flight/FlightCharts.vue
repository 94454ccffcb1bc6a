<script setup lang="ts">
import { ChartLine, Table2, Users } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { flightDataAt, type FlightData, type Surroundings } from '#shared/analysis/flight-data';
import type { ReplayObject } from '#shared/model/replay/model';
import { displayName } from '#shared/model/replay/pilots';
import { shadeOf } from '#shared/model/replay/teams';
import ChartHeading from '../../common/charts/ChartHeading.vue';
import { OVERLAY_COLOUR } from '../../common/charts/colours';
import { bearingLine, COMPASS } from '../../common/charts/series';
import TimeChart from '../../common/charts/TimeChart.vue';
import { ink } from '../../common/ink';
import { useChartChannels, useChartPilots } from '../../stores/charts';
import { useComparison } from '../../stores/comparison';
import { useDocument } from '../../stores/document';
import { useHover } from '../../stores/hover';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useSidePanel } from '../../stores/side-panel';
import { FLIGHT_CHANNELS, formatChannel, titleOf, unitOf } from './channels';
import FitButton from './FitButton.vue';
import { hasDataAt } from './live-data';
import { flightTable, pointsOf } from './tables';

const doc = useDocument();
const selection = useSelection();
const settings = useSettings();
const hover = useHover();
const channels = useChartChannels();
const pilots = useChartPilots();

/** One for each of the pair, and one for each other pilot ticked, across all their sorties. */
const lines = computed(() => {
  const ticked = doc.pilots.filter(({ key }) => pilots.keys.includes(key));
  const pair = [...new Set([selection.subject, selection.second])].flatMap((object) =>
    object?.kind === 'aircraft' && !ticked.some(({ sorties }) => sorties.includes(object))
      ? [{ name: displayName(object), sorties: [object] }]
      : [],
  );
  return [...pair, ...ticked].map(({ name, sorties }) => ({
    name,
    sorties,
    colour: shadeOf(doc.replay, sorties[0]).colour,
  }));
});

const comparison = useComparison();
const overlaid = computedAsync(async () => {
  const { sortie, surroundings } = comparison.overlay ?? {};
  return sortie && surroundings ? flightTable(sortie, surroundings) : null;
}, null);
const legend = computed(() =>
  [...lines.value, ...(comparison.overlay ? [{ name: comparison.overlay.name, colour: OVERLAY_COLOUR }] : [])].map(
    ({ name, colour }) => ({ name: `━ ${name}`, colour }),
  ),
);

const tabulated = computedAsync(async () => {
  const wanted = lines.value;
  const around = doc.surroundings;
  const done = [];
  for (const { sorties, colour } of wanted) {
    const tables = [];
    for (const sortie of sorties) tables.push(await flightTable(sortie, around));
    done.push({ tables, colour });
  }
  return done;
}, []);

const charts = computed(() =>
  // A wingman's note may name a figure that this version lacks.
  channels.keys
    .filter((key) => Object.hasOwn(FLIGHT_CHANNELS, key))
    .map((key) => {
      const channel = FLIGHT_CHANNELS[key];
      const { factor } = unitOf(channel, settings.units);
      const shift = comparison.overlay?.shift ?? 0;
      const theirs = overlaid.value
        ? pointsOf(overlaid.value, key, factor).map(({ x, y }) => ({ x: x - shift, y }))
        : [];
      const series = [
        ...tabulated.value.map(({ tables, colour }) => ({
          colour,
          points: tables.flatMap((table) => pointsOf(table, key, factor)),
        })),
        { colour: OVERLAY_COLOUR, points: theirs },
      ].map(({ colour, points }) => ({ colour, points: channel.unit === 'bearing' ? bearingLine(points) : points }));
      return { key, channel, series };
    }),
);

const readings = computed(() => {
  const { overlay } = comparison;
  const read = (
    colour: string,
    sorties: ReplayObject[],
    around: Surroundings,
    time: number,
  ): { colour: string; data?: FlightData } => {
    const flying = sorties.find((sortie) => hasDataAt(sortie, time));
    return { colour, data: flying && flightDataAt(flying, around, time) };
  };
  return [
    ...lines.value.map(({ sorties, colour }) => read(colour, sorties, doc.surroundings, hover.readingTime)),
    ...(overlay
      ? [read(OVERLAY_COLOUR, [overlay.sortie], overlay.surroundings, hover.readingTime + overlay.shift)]
      : []),
  ];
});
</script>

<template>
  <ChartHeading :legend>
    <button popovertarget="chart-figures"><ChartLine :size="13" /> {{ t('charts.figures') }}</button>
    <button popovertarget="chart-pilots"><Users :size="13" /> {{ t('charts.pilots') }}</button>
    <div id="chart-figures" popover @pointerdown.stop @pointermove.stop @wheel.stop>
      <label v-for="(channel, key) in FLIGHT_CHANNELS" :key="key">
        {{ t(channel.name) }} <input v-model="channels.keys" type="checkbox" :value="key" />
      </label>
    </div>
    <div id="chart-pilots" popover @pointerdown.stop @pointermove.stop @wheel.stop>
      <label v-for="{ key, name } in doc.pilots" :key="key"
        >{{ name }} <input v-model="pilots.keys" type="checkbox" :value="key"
      /></label>
      <button class="outlined" popovertarget="chart-pilots" @click="useSidePanel().open({ kind: 'compare' })">
        {{ t('compare.sortie') }}
      </button>
    </div>
    <button :title="t('tab.data')" :aria-label="t('tab.data')" @click="useSidePanel().open({ kind: 'pair' })">
      <Table2 :size="13" />
    </button>
    <FitButton :lines="tabulated.flatMap(({ tables }) => tables.map(({ times }) => times))" />
  </ChartHeading>
  <TimeChart
    v-for="{ key, channel, series } in charts"
    :key="key"
    :name="titleOf(channel)"
    :series="series"
    :marks="channel.unit === 'bearing' ? COMPASS : undefined"
    floating
  >
    <div v-for="({ colour, data }, i) in readings" :key="i" :style="{ color: ink(colour) }">
      {{ formatChannel(channel, data?.[key], settings.units) }}
    </div>
  </TimeChart>
</template>

<style scoped>
[popover] {
  font-size: 13px;
}
</style>
