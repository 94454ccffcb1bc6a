<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import { computed } from 'vue';
import type { Damage } from '#shared/analysis/debrief';
import { describeSupport } from '#shared/analysis/wording';
import { verdictOn } from '#shared/notes/verdicts';
import { nameOf } from '#shared/replay/pilots';
import { formatTime } from '#shared/units';
import { useNotes } from '../notes/notes-store';
import { useClock } from '../stores/clock';
import { useEntries } from '../stores/entries';
import { useReplay } from '../stores/replay';
import type { FateRow } from './fate-rows';

const props = defineProps<{ row: FateRow }>();
const [replays, clock, notes, entries] = [useReplay(), useClock(), useNotes(), useEntries()];

const evidence = computed(() => {
  const { fate, claim } = props.row;
  const doubt =
    claim?.confirmed === false &&
    "The victim's own track shows it flying on, so this is not counted unless you confirm it.";
  const support = replays.replay.online && describeSupport(replays.match, claim);
  return [...(fate?.evidence ?? []), doubt, support].filter(Boolean);
});

const kill = computed(() => {
  const { loss } = props.row;
  return loss?.by && loss.kind !== 'collided' && replays.perspective?.as !== 'view' ? loss : null;
});
const counts = computed(() => (kill.value ? verdictOn(replays.whole, entries.all, kill.value)?.counts : undefined));

function judge(wanted: boolean): void {
  if (kill.value) notes.judge(kill.value, counts.value === wanted ? null : wanted);
}

function damageText({ by, weapon, fatal }: Damage): string {
  const kind = fatal && props.row.fate?.kind;
  if (weapon) return `${weapon} from ${nameOf(replays.replay, by)}`;
  return kind === 'collided' ? 'collision' : kind === 'crashed' ? 'crash' : 'cause not in the file';
}
</script>

<template>
  <article class="detail" aria-label="Evidence">
    <h3 v-if="evidence.length">≈ Evidence</h3>
    <p v-for="(line, i) in evidence" :key="i">{{ line }}</p>
    <div v-if="kill" class="verdict">
      <button class="outlined" :aria-pressed="counts === true" @click="judge(true)">
        <Check :size="14" /> Confirm the kill
      </button>
      <button class="outlined" :aria-pressed="counts === false" @click="judge(false)">
        <X :size="14" /> Reject it
      </button>
    </div>
    <h3 v-if="row.damage.length">Damage</h3>
    <button v-for="(hit, i) in row.damage" :key="i" class="row" @click="clock.seek(hit.time)">
      <time class="figure dim">{{ formatTime(hit.time) }}</time>
      <span class="clipped">{{ hit.fatal ? 'Fatal' : `−${hit.amount}` }} · {{ damageText(hit) }}</span>
    </button>
  </article>
</template>

<style scoped>
.row {
  height: 20px;
  padding: 0;
}
.verdict {
  display: flex;
  gap: 6px;
  margin-top: 8px;
}
</style>
