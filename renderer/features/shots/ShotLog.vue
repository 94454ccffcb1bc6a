<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowUpNarrowWide } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import type { Debrief, Shot } from '#shared/analysis/debrief';
import { nameOf } from '#shared/text/names';
import IconButton from '../../common/IconButton.vue';
import PilotPicker from '../../common/PilotPicker.vue';
import ShotRow from '../../common/ShotRow.vue';
import { sortedBy, type SortKey } from '../../common/sorting';
import VirtualList from '../../common/VirtualList.vue';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useShotFilters } from './shot-filters';

const props = defineProps<{ debrief: Debrief }>();
const doc = useDocument();
const selection = useSelection();
const settings = useSettings();
const review = useReview();

const OUTCOMES = ['kill', 'hit', 'miss'] as const;

const ORDERS = {
  time: ({ time }) => time,
  shooter: ({ shooter }) => nameOf(doc.replay, shooter, settings.locale),
  target: ({ target }) => target && nameOf(doc.replay, target, settings.locale),
  weapon: ({ weapon }) => weapon,
  outcome: ({ outcome }) => OUTCOMES.indexOf(outcome),
  range: ({ geometry }) => geometry?.range,
  aspect: ({ geometry }) => geometry?.aspect,
  closure: ({ geometry }) => geometry?.closure,
  altitude: ({ altitude }) => altitude,
  timeOfFlight: ({ timeOfFlight }) => timeOfFlight,
  missDistance: ({ missDistance, missDistanceRange }) => (missDistanceRange ? null : missDistance),
} satisfies Record<string, (shot: Shot) => SortKey>;

const { weapon, outcome, order, descending } = storeToRefs(useShotFilters());

const weapons = computed(() => [...new Set(props.debrief.shots.map((shot) => shot.weapon))].sort());

const rows = computed(() => {
  const wanted = props.debrief.shots.filter(
    (shot) =>
      (!weapon.value || shot.weapon === weapon.value) &&
      (!outcome.value || shot.outcome === outcome.value) &&
      selection.keeps(shot.shooter, shot.target, shot.victim),
  );
  return sortedBy(wanted, ORDERS[order.value as keyof typeof ORDERS], descending.value);
});
</script>

<template>
  <div class="filters">
    <PilotPicker />
    <select v-model="weapon" :aria-label="t('shots.weapon')">
      <option value="">{{ t('shots.allWeapons') }}</option>
      <option v-for="name in weapons" :key="name">{{ name }}</option>
    </select>
  </div>
  <div class="filters second">
    <select v-model="outcome" :aria-label="t('shots.outcome')">
      <option value="">{{ t('shots.allOutcomes') }}</option>
      <option v-for="name in OUTCOMES" :key="name" :value="name">{{ t(`outcome.${name}`) }}</option>
    </select>
    <select v-model="order" :aria-label="t('shots.order')">
      <option v-for="(_, name) in ORDERS" :key="name" :value="name">{{ t(`order.${name}`) }}</option>
    </select>
    <IconButton
      :icon="descending ? ArrowDownWideNarrow : ArrowUpNarrowWide"
      :label="t('shots.reverse')"
      @click="descending = !descending"
    />
  </div>
  <p v-if="!rows.length" class="empty">{{ debrief.shots.length ? t('shots.noMatch') : t('shots.empty') }}</p>
  <VirtualList v-slot="{ row }" :aria-label="t('shots')" :rows="rows" :row-height="42">
    <ShotRow :shot="row" :aria-current="row.launch === selection.shot" @click="review.showShot(row)" />
  </VirtualList>
</template>

<style scoped>
.second {
  padding-top: 0;
}
</style>
