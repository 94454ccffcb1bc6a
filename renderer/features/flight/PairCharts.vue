<script setup lang="ts">
import { Table2 } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import type { MessageCode } from '#shared/model/message';
import { displayName } from '#shared/model/replay/pilots';
import { shadeOf } from '#shared/model/replay/teams';
import ChartHeading from '../../common/charts/ChartHeading.vue';
import { LINE_COLOURS } from '../../common/charts/colours';
import TimeChart from '../../common/charts/TimeChart.vue';
import { ink } from '../../common/ink';
import { useDocument } from '../../stores/document';
import { useHover } from '../../stores/hover';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useSidePanel } from '../../stores/side-panel';
import { useVisibleRange } from '../../stores/visible-range';
import { formatChannel, PAIR_CHANNELS, unitOf, type PairFigure } from './channels';
import FitButton from './FitButton.vue';
import { useLiveData } from './live-data';
import { pairMarks } from './pair-marks';
import StanceBand from './StanceBand.vue';
import { pairTable, pointsOf } from './tables';

const doc = useDocument();
const selection = useSelection();
const settings = useSettings();
const range = useVisibleRange();
const hover = useHover();
const { pair } = useLiveData(() => hover.readingTime);

const GROUPS: [name: MessageCode, keys: PairFigure[]][] = [
  ['channel.range', ['range']],
  ['channel.energyAdvantage', ['energyAdvantage']],
  ['charts.angles', ['aspect', 'ata', 'hca']],
  ['channel.closure', ['closure']],
];
const ANGLES: [number, string][] = [
  [0, '0°'],
  [180, '180°'],
];

const table = computedAsync(() => {
  const { subject, second } = selection;
  return subject && second ? pairTable(subject, second, doc.surroundings) : null;
}, null);

/** More marks than this in view would hide the charts. */
const MOST_MARKS = 80;
const allMarks = computed(() => {
  const { subject, second } = selection;
  return subject && second && table.value ? pairMarks(doc.replay, doc.debrief, [subject, second], table.value) : [];
});
const marks = computed(() => {
  const inView = allMarks.value.filter(({ time }) => range.includes(time));
  return inView.length > MOST_MARKS ? inView.filter(({ kind }) => kind === 'merge' || kind === 'hit') : inView;
});
const greatestRange = computed(
  () =>
    table.value?.times.reduce(
      (most, time, i) => (range.includes(time) ? Math.max(most, table.value?.columns.range[i] ?? 0) : most),
      0,
    ) ?? 0,
);
const rangeUnit = computed(() => unitOf(PAIR_CHANNELS.range, settings.units, greatestRange.value));
const charts = computed(() =>
  GROUPS.map(([name, keys]) => ({
    name,
    keys,
    series: keys.map((key, i) => ({
      colour: LINE_COLOURS[i],
      points: table.value
        ? pointsOf(
            table.value,
            key,
            (key === 'range' ? rangeUnit.value : unitOf(PAIR_CHANNELS[key], settings.units)).factor,
          )
        : [],
    })),
  })),
);

const title = computed(() =>
  [selection.subject, selection.second].map((object) => (object ? displayName(object) : '')).join(t('charts.against')),
);
</script>

<template>
  <p v-if="!selection.second" class="empty">
    {{ t('charts.needsSecond') }}
  </p>
  <ChartHeading
    v-else
    :legend="[
      { name: title, colour: selection.subject ? shadeOf(doc.replay, selection.subject).colour : LINE_COLOURS[0] },
    ]"
    ><FitButton :lines="table ? [table.times] : []" /><button @click="useSidePanel().open({ kind: 'pair' })">
      <Table2 :size="13" /> {{ t('tab.data') }}
    </button></ChartHeading
  >
  <StanceBand v-if="table && selection.second?.kind === 'aircraft'" :table="table" :marks="marks" />
  <TimeChart
    v-for="{ name, keys, series } in selection.second ? charts : []"
    :key="name"
    :name="`≈ ${t(name)}${keys[0] === 'range' ? `, ${rangeUnit.symbol}` : ''}`"
    :series="series"
    :events="marks"
    :marks="keys.length > 1 ? ANGLES : undefined"
  >
    <div v-for="(key, i) in keys" :key="key" :style="{ color: ink(LINE_COLOURS[i]) }">
      {{ keys.length > 1 ? t(PAIR_CHANNELS[key].short) : '' }}
      {{ formatChannel(PAIR_CHANNELS[key], pair?.[key], settings.units) }}
    </div>
  </TimeChart>
</template>
