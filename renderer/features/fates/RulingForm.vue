<script setup lang="ts">
import { computed } from 'vue';
import type { Ruling } from '#shared/analysis/debrief';
import { findObject, type ReplayObject } from '#shared/model/replay/model';
import { flewAs, sortieAt } from '#shared/model/replay/pilots';
import { refTo } from '#shared/notes/refs';
import { nameOf } from '#shared/text/names';
import { fieldOf } from '../../common/field';
import { useDocument } from '../../stores/document';
import { useNoteEdits } from '../../stores/note-edits';
import { t, useSettings } from '../../stores/settings';
import type { FateRow } from './fate-rows';

const props = defineProps<{ row: FateRow }>();
const doc = useDocument();
const settings = useSettings();
const entries = useNoteEdits();

const ruling = computed(() => props.row.loss?.ruling);
/** Whom the files name, or else the ruling. */
const killer = computed(() => (props.row.loss?.kind === 'collided' ? undefined : findObject(doc.merged, props.row.by)));
const pilots = computed(() => doc.pilots.filter((pilot) => !flewAs(pilot, props.row.id, killer.value?.id ?? null)));

/** `killer`, a pilot's key, or a decision that names nobody. */
const choice = computed(() => (ruling.value?.decision === 'credit' ? 'killer' : (ruling.value?.decision ?? '')));

function rule(decision: Ruling['decision'], by: ReplayObject | undefined): void {
  const { id, time } = props.row;
  const victim = findObject(doc.merged, id);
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
  const entry = doc.notes.find(({ id }) => id === ruling.value?.id);
  if (entry?.value?.kind === 'ruling') entries.edit(entry.id, { ...entry.value, reason: reason.trim() });
}
</script>

<template>
  <div class="ruling">
    <select
      :value="choice"
      :aria-label="t('rulingForm.label')"
      :class="{ warning: ruling }"
      @change="choose(fieldOf($event).value)"
    >
      <option value="">{{ ruling ? t('rulingForm.withdraw') : t('rulingForm.make') }}</option>
      <option v-if="killer" value="killer">
        {{ t('rulingForm.credit', { name: nameOf(doc.merged, killer.id, settings.locale) }) }}
      </option>
      <option v-if="row.isClaim || killer || choice === 'void-kill'" value="void-kill">
        {{ row.isClaim ? t('rulingForm.dismiss') : t('rulingForm.voidKill') }}
      </option>
      <option v-if="row.loss && !row.isClaim" value="void-loss">{{ t('rulingForm.voidLoss') }}</option>
      <optgroup :label="t('rulingForm.another')">
        <option v-for="{ key, name } in pilots" :key="key" :value="key">{{ name }}</option>
      </optgroup>
    </select>
    <input
      v-if="ruling"
      :value="ruling.reason"
      :aria-label="t('rulingForm.reason')"
      :placeholder="t('rulingForm.why')"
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
