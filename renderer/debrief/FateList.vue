<script setup lang="ts">
import { Crosshair } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { Damage, Debrief, Fate } from '#shared/analysis/debrief';
import { describeFate } from '#shared/analysis/wording';
import type { ObjectId } from '#shared/replay/model';
import { flewAs, nameOf, type Pilot } from '#shared/replay/pilots';
import { formatTime } from '#shared/units';
import ObjectName from '../common/ObjectName.vue';
import PilotPicker from '../common/PilotPicker.vue';
import VirtualList from '../common/VirtualList.vue';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useReview } from './review-store';

const props = defineProps<{ debrief: Debrief }>();
const [replays, clock, review] = [useReplay(), useClock(), useReview()];
const pilot = shallowRef<Pilot | null>(null);
const clicked = shallowRef<ObjectId | null>(null);

interface Row {
  id: ObjectId;
  time: number;
  by: ObjectId | null;
  text: string;
  flagged: boolean;
  fate?: Fate;
  damage: Damage[];
}

/** Every sortie, and every ground object that was destroyed, in the order of their ends. */
const all = computed((): Row[] => {
  const { replay } = replays;
  const sorties = props.debrief.sorties.map(({ fate, damage }, i): Row => {
    return {
      id: `A${i}`,
      time: fate.time ?? replay.end,
      by: fate.by,
      text: describeFate(replay, fate),
      flagged: fate.teamKill || fate.underFire,
      fate,
      damage,
    };
  });
  const ground = props.debrief.losses
    .filter(({ kind }) => kind === 'destroyed')
    .map(({ victim, time, by, weapon, teamKill }): Row => {
      const text = `destroyed${by ? ` by ${nameOf(replay, by)}` : ''}${weapon ? ` with ${weapon}` : ''}${teamKill ? ' (team kill)' : ''}`;
      return { id: victim, time, by, text, flagged: teamKill, damage: [] };
    });
  return [...sorties, ...ground].sort((a, b) => a.time - b.time);
});

const rows = computed(() => all.value.filter(({ id, by }) => !pilot.value || flewAs(pilot.value, id, by)));
const current = computed(() => rows.value.findIndex(({ id }) => id === (review.loss?.victim ?? clicked.value)));
const detail = computed(() => rows.value[current.value] as Row | undefined);

function go({ id, time, fate }: Row): void {
  const loss = props.debrief.losses.find(({ victim }) => victim === id);
  clicked.value = id;
  if (loss) return review.showLoss(loss);
  review.leave();
  clock.select(id);
  if (fate?.kind === 'left') clock.seek(time - 4);
}

function damageText({ by, weapon, fatal }: Damage, fate?: Fate): string {
  if (weapon) return `${weapon} from ${nameOf(replays.replay, by)}`;
  return fatal && fate?.kind === 'collided'
    ? 'collision'
    : fatal && fate?.kind === 'crashed'
      ? 'crash'
      : 'cause not in the file';
}
</script>

<template>
  <div class="filters">
    <PilotPicker v-model="pilot" />
    <button
      class="outlined"
      :disabled="!debrief.losses.length"
      title="Step from kill to kill in slow motion (K)"
      @click="review.step(1)"
    >
      <Crosshair :size="14" /> Review kills
    </button>
  </div>
  <p v-if="!rows.length" class="empty">Nobody flew</p>
  <VirtualList
    v-slot="{ row, index }"
    aria-label="Fates"
    :rows="rows"
    :row-height="42"
    :follow="current < 0 ? undefined : current"
  >
    <button class="row entry" :aria-current="index === current" @click="go(row)">
      <span class="heading"
        ><time class="figure dim">{{ formatTime(row.time, 0) }}</time
        ><ObjectName :id="row.id"
      /></span>
      <small class="clipped" :class="row.flagged ? 'warning' : 'dim'">{{ row.text }}</small>
    </button>
  </VirtualList>
  <article v-if="detail?.fate" class="detail" aria-label="Evidence">
    <h3>≈ Evidence</h3>
    <p v-for="line in detail.fate.evidence" :key="line">{{ line }}</p>
    <h3 v-if="detail.damage.length">Damage</h3>
    <button v-for="(hit, i) in detail.damage" :key="i" class="row" @click="clock.seek(hit.time)">
      <time class="figure dim">{{ formatTime(hit.time) }}</time>
      <span class="clipped">{{ hit.fatal ? 'Fatal' : `−${hit.amount}` }} · {{ damageText(hit, detail.fate) }}</span>
    </button>
  </article>
</template>

<style scoped>
.detail .row {
  height: 20px;
  padding: 0;
}
</style>
