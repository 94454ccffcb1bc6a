<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import type { MessageCode } from '#shared/model/message';
import { displayName } from '#shared/model/replay/pilots';
import ChartHeading from '../../common/charts/ChartHeading.vue';
import { LINE_COLOURS } from '../../common/charts/colours';
import TimeChart from '../../common/charts/TimeChart.vue';
import { ink } from '../../common/ink';
import { useDocument } from '../../stores/document';
import { useHover } from '../../stores/hover';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { formatChannel, PAIR_CHANNELS, unitOf, type PairFigure } from './channels';
import FitButton from './FitButton.vue';
import { useLiveData } from './live-data';
import { pairTable, pointsOf } from './tables';

const doc = useDocument();
const selection = useSelection();
const settings = useSettings();
const hover = useHover();
const { pair } = useLiveData(() => hover.readingTime);

const GROUPS: [name: MessageCode, keys: PairFigure[]][] = [
  ['channel.range', ['range']],
  ['channel.closure', ['closure']],
  ['charts.angles', ['aspect', 'ata', 'hca']],
  ['channel.energyAdvantage', ['energyAdvantage']],
];
const ANGLES: [number, string][] = [
  [0, '0°'],
  [180, '180°'],
];

const table = computedAsync(() => {
  const { subject, second } = selection;
  return subject && second ? pairTable(subject, second, doc.surroundings) : null;
}, null);

const charts = computed(() =>
  GROUPS.map(([name, keys]) => ({
    name,
    keys,
    series: keys.map((key, i) => ({
      colour: LINE_COLOURS[i],
      points: table.value ? pointsOf(table.value, key, unitOf(PAIR_CHANNELS[key], settings.units).factor) : [],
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
  <ChartHeading v-else :legend="[{ name: title, colour: LINE_COLOURS[0] }]"
    ><FitButton :lines="table ? [table.times] : []"
  /></ChartHeading>
  <TimeChart
    v-for="{ name, keys, series } in selection.second ? charts : []"
    :key="name"
    :name="`≈ ${t(name)}`"
    :series="series"
    :marks="keys.length > 1 ? ANGLES : undefined"
  >
    <div v-for="(key, i) in keys" :key="key" :style="{ color: ink(LINE_COLOURS[i]) }">
      {{ keys.length > 1 ? t(PAIR_CHANNELS[key].short) : '' }}
      {{ formatChannel(PAIR_CHANNELS[key], pair?.[key], settings.units) }}
    </div>
  </TimeChart>
</template>
