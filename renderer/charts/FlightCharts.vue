<script setup lang="ts">
import { ChartLine, Users } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { flightDataAt } from '#shared/analysis/flight-data';
import { displayName } from '#shared/replay/pilots';
import { FLIGHT_CHANNELS, formatChannel, titleOf, unitOf } from '../common/channels';
import { ink } from '../common/ink';
import { hasDataAt } from '../common/live-data';
import { useCamera } from '../scene/camera-store';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { useHover } from '../timeline/hover';
import { useCharts } from './chart-store';
import { bearingLine, COMPASS } from './series';
import { flightTable, LINE_COLOURS, pointsOf } from './tables';
import ChartHeading from './ChartHeading.vue';
import FitButton from './FitButton.vue';
import TimeChart from './TimeChart.vue';

const [replays, camera, settings, hover, choices] = [useReplay(), useCamera(), useSettings(), useHover(), useCharts()];

/** One for each of the pair, and one for each other pilot ticked, across all their sorties. */
const lines = computed(() => {
  const ticked = replays.pilots.filter(({ key }) => choices.pilots.includes(key));
  const pair = [...new Set([camera.subject, camera.second])].flatMap((object) =>
    object?.kind === 'aircraft' && !ticked.some(({ sorties }) => sorties.includes(object))
      ? [{ name: displayName(object), sorties: [object] }]
      : [],
  );
  return [...pair, ...ticked].map(({ name, sorties }, i) => ({
    name,
    sorties,
    colour: LINE_COLOURS[i % LINE_COLOURS.length],
  }));
});

const tabulated = computedAsync(async () => {
  const [wanted, around] = [lines.value, replays.surroundings];
  const done = [];
  for (const { sorties, colour } of wanted) {
    const tables = [];
    for (const sortie of sorties) tables.push(await flightTable(sortie, around));
    done.push({ tables, colour });
  }
  return done;
}, []);

const charts = computed(() =>
  choices.channels.map((key) => {
    const channel = FLIGHT_CHANNELS[key];
    const series = tabulated.value.map(({ tables, colour }) => {
      const points = tables.flatMap((table) => pointsOf(table, key, unitOf(channel, settings.units).factor));
      return { colour, points: channel.unit === 'bearing' ? bearingLine(points) : points };
    });
    return { key, channel, series };
  }),
);

const readings = computed(() =>
  lines.value.map(({ sorties, colour }) => {
    const flying = sorties.find((sortie) => hasDataAt(sortie, hover.readingTime));
    return { colour, data: flying && flightDataAt(flying, replays.surroundings, hover.readingTime) };
  }),
);
</script>

<template>
  <ChartHeading :legend="lines.map(({ name, colour }) => ({ name: `━ ${name}`, colour }))">
    <button popovertarget="chart-figures"><ChartLine :size="13" /> Figures</button>
    <button popovertarget="chart-pilots"><Users :size="13" /> Pilots</button>
    <div id="chart-figures" popover @pointerdown.stop @pointermove.stop @wheel.stop>
      <label v-for="(channel, key) in FLIGHT_CHANNELS" :key="key">
        {{ channel.name }} <input v-model="choices.channels" type="checkbox" :value="key" />
      </label>
    </div>
    <div id="chart-pilots" popover @pointerdown.stop @pointermove.stop @wheel.stop>
      <label v-for="{ key, name } in replays.pilots" :key="key"
        >{{ name }} <input v-model="choices.pilots" type="checkbox" :value="key"
      /></label>
    </div>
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
