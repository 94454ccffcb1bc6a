<script setup lang="ts" generic="Item">
import { FolderOpen } from '@lucide/vue';
import { computed } from 'vue';
import type { FlightList } from '#shared/analysis/comparison';
import { msg } from '#shared/model/message';
import { useHost } from '../host/host';
import { useComparison } from '../stores/comparison';
import { t } from '../stores/settings';
import { useShell } from '../stores/shell';
import IconButton from './IconButton.vue';

const props = defineProps<{
  /** What a flight offers, each with its name. */
  itemsOf: (flight: FlightList) => { item: Item; label: string; isChosen: boolean }[];
  what: 'landing' | 'sortie';
}>();
const emit = defineEmits<{ choose: [flight: FlightList, item: Item]; clear: [] }>();
const comparison = useComparison();

const groups = computed(() => comparison.flights.map((flight) => ({ flight, items: props.itemsOf(flight) })));
const chosen = computed({
  get: () =>
    groups.value.flatMap(({ items }, i) => items.flatMap(({ isChosen }, k) => (isChosen ? `${i}:${k}` : [])))[0] ?? '',
  set(value) {
    const [group, place] = value.split(':').map(Number);
    if (value) emit('choose', groups.value[group].flight, groups.value[group].items[place].item);
    else emit('clear');
  },
});

async function openFile(): Promise<void> {
  const flight = await comparison.openOther(null);
  const first = flight && props.itemsOf(flight).at(0);
  if (first) emit('choose', flight, first.item);
  else if (flight) useShell().report(msg('compare.nothing', { name: flight.name, what: props.what }));
}
</script>

<template>
  <div class="picker" :aria-busy="comparison.isReading">
    <select v-model="chosen" :aria-label="t('compare.with')" :disabled="comparison.isReading">
      <option value="">{{ t(chosen ? 'compare.none' : 'compare.with') }}</option>
      <optgroup v-for="({ flight, items }, i) in groups" :key="i" :label="flight.name">
        <option v-for="({ label }, k) in items" :key="k" :value="`${i}:${k}`">{{ label }}</option>
      </optgroup>
    </select>
    <IconButton
      v-if="useHost().compare"
      :icon="FolderOpen"
      :label="t('compare.otherFile')"
      :disabled="comparison.isReading"
      @click="openFile"
    />
  </div>
</template>

<style scoped>
.picker {
  display: flex;
  gap: 4px;
  margin: 6px 0;
}

select {
  flex: 1 1 0;
  min-width: 0;
}
</style>
