<script setup lang="ts">
import { computed } from 'vue';
import type { Ruling } from '#shared/analysis/debrief';
import { refTo } from '#shared/notes/refs';
import { findObject, type ReplayObject } from '#shared/replay/model';
import { flewAs, nameOf, sortieAt } from '#shared/replay/pilots';
import { fieldOf } from '../common/field';
import { useEntries } from '../stores/entries';
import { useReplay } from '../stores/replay';
import type { FateRow } from './fate-rows';

const props = defineProps<{ row: FateRow }>();
const [replays, entries] = [useReplay(), useEntries()];

const ruling = computed(() => props.row.loss?.ruling);
/** Whom the files name, or else the ruling. */
const killer = computed(() =>
  props.row.loss?.kind === 'collided' ? undefined : findObject(replays.whole, props.row.by),
);
const pilots = computed(() => replays.pilots.filter((pilot) => !flewAs(pilot, props.row.id, killer.value?.id ?? null)));

/** `killer`, a pilot's key, or a decision that names nobody. */
const choice = computed(() => (ruling.value?.decision === 'credit' ? 'killer' : (ruling.value?.decision ?? '')));

function rule(decision: Ruling['decision'], by: ReplayObject | undefined): void {
  const { id, time } = props.row;
  const victim = findObject(replays.whole, id);
  if (!victim) return;
  const credited = decision === 'credit' && by ? refTo(by, time) : null;
  const reason = ruling.value?.reason ?? '';
  entries.edit(ruling.value?.id ?? crypto.randomUUID(), {
    kind: 'ruling',
    time,
    victim: refTo(victim, time),
    decision,
    killer: credited,
    reason,
  });
}

function choose(value: string): void {
  const pilot = pilots.value.find(({ key }) => key === value);
  if (pilot) rule('credit', sortieAt(pilot, props.row.time));
  else if (value === 'killer') rule('credit', killer.value);
  else if (value === 'void-kill' || value === 'void-loss') rule(value, undefined);
  else if (ruling.value) entries.edit(ruling.value.id, null);
}

function explain(reason: string): void {
  const entry = entries.all.find(({ id }) => id === ruling.value?.id);
  if (entry?.value?.kind === 'ruling') entries.edit(entry.id, { ...entry.value, reason: reason.trim() });
}
</script>

<template>
  <div class="ruling">
    <select :value="choice" aria-label="Ruling" :class="{ warning: ruling }" @change="choose(fieldOf($event).value)">
      <option value="">{{ ruling ? 'Take the ruling back' : 'Make a ruling…' }}</option>
      <option v-if="killer" value="killer">Credit {{ nameOf(replays.whole, killer.id) }} with the kill</option>
      <option v-if="row.isClaim || killer || choice === 'void-kill'" value="void-kill">
        {{ row.isClaim ? 'Dismiss the claim' : "Void the kill: a loss, but nobody's kill" }}
      </option>
      <option v-if="row.loss && !row.isClaim" value="void-loss">Void the loss: it does not count</option>
      <optgroup label="Credit another pilot">
        <option v-for="{ key, name } in pilots" :key="key" :value="key">{{ name }}</option>
      </optgroup>
    </select>
    <input
      v-if="ruling"
      :value="ruling.reason"
      aria-label="Reason for the ruling"
      placeholder="Why? Shown with the ruling everywhere"
      @change="explain(fieldOf($event).value)"
      @keydown.enter="fieldOf($event).blur()"
    />
  </div>
</template>

<style scoped>
.ruling {
  display: grid;
  gap: 4px;
  margin-top: 8px;
}
</style>
