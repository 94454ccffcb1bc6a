<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowUpNarrowWide } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { Debrief, Shot } from '#shared/analysis/debrief';
import { describeOutcome } from '#shared/analysis/wording';
import { flewAs, nameOf, type Pilot } from '#shared/replay/pilots';
import { formatIn, formatNumber, formatTime, UNITS } from '#shared/units';
import IconButton from '../common/IconButton.vue';
import ObjectName from '../common/ObjectName.vue';
import PilotPicker from '../common/PilotPicker.vue';
import VirtualList from '../common/VirtualList.vue';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { useReview } from './review-store';

const props = defineProps<{ debrief: Debrief }>();
const [replays, clock, settings, review] = [useReplay(), useClock(), useSettings(), useReview()];

const LOCK_HINT = 'Its path depends on whether the shooter kept the lock, which a replay does not record.';
const OUTCOMES = ['kill', 'hit', 'miss'];

/** A shot that lacks the figure comes last either way. */
const ORDERS: Record<string, (shot: Shot) => number | string | null | undefined> = {
  time: ({ time }) => time,
  shooter: ({ shooter }) => nameOf(replays.replay, shooter),
  target: ({ target }) => target && nameOf(replays.replay, target),
  weapon: ({ weapon }) => weapon,
  outcome: ({ outcome }) => OUTCOMES.indexOf(outcome),
  range: ({ geometry }) => geometry?.range,
  aspect: ({ geometry }) => geometry?.aspect,
  closure: ({ geometry }) => geometry?.closure,
  altitude: ({ altitude }) => altitude,
  'time of flight': ({ timeOfFlight }) => timeOfFlight,
  'miss distance': ({ missDistance, missDistanceRange }) => (missDistanceRange ? null : missDistance),
};

const pilot = shallowRef<Pilot | null>(null);
const weapon = ref('');
const outcome = ref('');
const order = ref('time');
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
    ? `${formatIn(geometry.range, range)} · aspect ${Math.round(geometry.aspect)}° · closure ${formatIn(geometry.closure, speed)}`
    : 'No target';
}

function flightText({ altitude, geometry, timeOfFlight }: Shot): string {
  const unit = UNITS[settings.units].altitude;
  const heights = geometry
    ? `${formatNumber(altitude * unit.factor)} → ${formatIn(geometry.targetAltitude, unit)}`
    : formatIn(altitude, unit);
  return `${heights} · ${timeOfFlight.toFixed(1)} s in flight`;
}
</script>

<template>
  <div class="filters">
    <PilotPicker v-model="pilot" />
    <select v-model="weapon" aria-label="Weapon">
      <option value="">All weapons</option>
      <option v-for="name in weapons" :key="name">{{ name }}</option>
    </select>
  </div>
  <div class="filters second">
    <select v-model="outcome" aria-label="Outcome">
      <option value="">All outcomes</option>
      <option v-for="name in OUTCOMES" :key="name">{{ name }}</option>
    </select>
    <select v-model="order" aria-label="Sort by">
      <option v-for="(_, name) in ORDERS" :key="name" :value="name">By {{ name }}</option>
    </select>
    <IconButton
      :icon="descending ? ArrowDownWideNarrow : ArrowUpNarrowWide"
      label="Reverse the order"
      @click="descending = !descending"
    />
  </div>
  <p v-if="!rows.length" class="empty">{{ debrief.shots.length ? 'No shot matches' : 'Nobody fired' }}</p>
  <VirtualList v-slot="{ row }" aria-label="Shots" :rows="rows" :row-height="74">
    <button class="row entry" :aria-current="row.launch === clock.shot" @click="review.showShot(row)">
      <span class="heading">
        <time class="figure dim">{{ formatTime(row.time, 0) }}</time>
        <ObjectName :id="row.shooter" />
        <template v-if="row.target"><span class="dim">→</span><ObjectName :id="row.target" /></template>
      </span>
      <span class="clipped"
        ><b>{{ row.weapon }}</b>
        <span :class="row.outcome" :title="row.missDistanceRange ? LOCK_HINT : undefined">{{
          describeOutcome(replays.replay, row, settings.units)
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
