<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowUpNarrowWide } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { Debrief, Shot } from '#shared/analysis/debrief';
import { flewAs, type Pilot } from '#shared/model/replay/pilots';
import { nameOf } from '#shared/text/names';
import { describeOutcome } from '#shared/text/shots';
import { formatIn, formatNumber, formatTime, UNITS } from '#shared/text/units';
import IconButton from '../../common/IconButton.vue';
import ObjectName from '../../common/ObjectName.vue';
import PilotPicker from '../../common/PilotPicker.vue';
import VirtualList from '../../common/VirtualList.vue';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';

const props = defineProps<{ debrief: Debrief }>();
const doc = useDocument();
const selection = useSelection();
const settings = useSettings();
const review = useReview();

const OUTCOMES = ['kill', 'hit', 'miss'] as const;

/** A shot that lacks the figure comes last either way. */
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
} satisfies Record<string, (shot: Shot) => number | string | null | undefined>;

const pilot = shallowRef<Pilot | null>(null);
const weapon = ref('');
const outcome = ref('');
const order = ref<keyof typeof ORDERS>('time');
const descending = ref(false);

const weapons = computed(() => [...new Set(props.debrief.shots.map((shot) => shot.weapon))].sort());

const rows = computed(() => {
  const wanted = props.debrief.shots.filter(
    (shot) =>
      (!weapon.value || shot.weapon === weapon.value) &&
      (!outcome.value || shot.outcome === outcome.value) &&
      (!pilot.value || flewAs(pilot.value, shot.shooter, shot.target, shot.victim)),
  );
  const keyed = wanted.map((shot) => ({ shot, key: ORDERS[order.value](shot) ?? null }));
  keyed.sort((a, b) => {
    if (a.key === null || b.key === null) return Number(a.key === null) - Number(b.key === null);
    return (a.key < b.key ? -1 : Number(a.key > b.key)) * (descending.value ? -1 : 1);
  });
  return keyed.map(({ shot }) => shot);
});

function launchText({ geometry }: Shot): string {
  const { range, speed } = UNITS[settings.units];
  return geometry
    ? t('shots.launch', {
        range: formatIn(geometry.range, range),
        aspect: Math.round(geometry.aspect),
        closure: formatIn(geometry.closure, speed),
      })
    : t('shots.noTarget');
}

function flightText({ altitude, geometry, timeOfFlight }: Shot): string {
  const unit = UNITS[settings.units].altitude;
  const heights = geometry
    ? `${formatNumber(altitude * unit.factor)} → ${formatIn(geometry.targetAltitude, unit)}`
    : formatIn(altitude, unit);
  return t('shots.flight', { heights, seconds: timeOfFlight.toFixed(1) });
}
</script>

<template>
  <div class="filters">
    <PilotPicker v-model="pilot" />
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
  <VirtualList v-slot="{ row }" :aria-label="t('shots')" :rows="rows" :row-height="74">
    <button class="row entry" :aria-current="row.launch === selection.shot" @click="review.showShot(row)">
      <span class="heading">
        <time class="figure dim">{{ formatTime(row.time, 0) }}</time>
        <ObjectName :id="row.shooter" />
        <template v-if="row.target"><span class="dim">→</span><ObjectName :id="row.target" /></template>
      </span>
      <span class="clipped"
        ><b>{{ row.weapon }}</b>
        <span :class="row.outcome" :title="row.missDistanceRange ? t('shots.lockHint') : undefined">{{
          describeOutcome(doc.replay, row, settings.locale)
        }}</span></span
      >
      <small class="clipped dim">≈ {{ launchText(row) }}</small>
      <small class="clipped dim">{{ flightText(row) }}</small>
    </button>
  </VirtualList>
</template>

<style scoped>
.second {
  padding-top: 0;
}
b {
  margin-right: 6px;
}
.kill {
  color: var(--danger);
  font-weight: 600;
}
.hit {
  color: var(--accent);
}
</style>
