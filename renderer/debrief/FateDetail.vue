<script setup lang="ts">
import { computed } from 'vue';
import type { Damage } from '#shared/analysis/debrief';
import { describeSupport } from '#shared/analysis/wording';
import { nameOf } from '#shared/replay/pilots';
import { formatTime } from '#shared/units';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import type { FateRow } from './fate-rows';
import RulingForm from './RulingForm.vue';

const props = defineProps<{ row: FateRow }>();
const [replays, clock] = [useReplay(), useClock()];
const isMerged = computed(() => replays.perspective?.as !== 'view');

const evidence = computed(() => {
  const { fate, loss, isClaim } = props.row;
  const doubt = isClaim && "The victim's own track shows it flying on, or leaving before the hit.";
  const support = replays.replay.online && isMerged.value && loss && describeSupport(replays.match, loss);
  return [...(fate?.evidence ?? []), doubt, support].filter(Boolean);
});

function damageText({ by, weapon, fatal, collidedWith }: Damage): string {
  const kind = fatal && props.row.fate?.kind;
  if (weapon) return `${weapon} from ${nameOf(replays.replay, by)}`;
  if (collidedWith) return `collision with ${nameOf(replays.replay, collidedWith)}`;
  return kind === 'collided' ? 'collision' : kind === 'crashed' ? 'crash' : 'cause not in the file';
}
</script>

<template>
  <article class="detail" aria-label="Evidence">
    <RulingForm v-if="isMerged && row.fate?.kind !== 'survived'" :row="row" />
    <h3 v-if="evidence.length">≈ Evidence</h3>
    <p v-for="(line, i) in evidence" :key="i">{{ line }}</p>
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
</style>
