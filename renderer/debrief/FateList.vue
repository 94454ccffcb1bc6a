<script setup lang="ts">
import { Crosshair } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import { isDisputed } from '#shared/notes/rulings';
import { flewAs, type Pilot } from '#shared/replay/pilots';
import { formatTime } from '#shared/units';
import ObjectName from '../common/ObjectName.vue';
import PilotPicker from '../common/PilotPicker.vue';
import VirtualList from '../common/VirtualList.vue';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { fateRows, rowKey, type FateRow } from './fate-rows';
import FateDetail from './FateDetail.vue';
import { useReview } from './review-store';

const props = defineProps<{ debrief: Debrief }>();
const [replays, clock, review] = [useReplay(), useClock(), useReview()];
const pilot = shallowRef<Pilot | null>(null);
const clicked = shallowRef('');

const all = computed(() => fateRows(replays.replay, props.debrief));
const isOpen = ({ loss }: FateRow): boolean => loss !== undefined && isDisputed(loss);
const disputed = computed(() => all.value.filter(isOpen).length);
const onlyDisputed = ref(false);
watch(disputed, (count) => (onlyDisputed.value &&= count > 0));
const rows = computed(() =>
  all.value.filter(
    (row) =>
      (!pilot.value || flewAs(pilot.value, row.id, row.by)) &&
      (!onlyDisputed.value || isOpen(row) || row.key === clicked.value),
  ),
);
const current = computed(() => {
  const wanted = review.loss ? rowKey(review.loss.victim, review.loss.time) : clicked.value;
  const place = rows.value.findIndex(({ key }) => key === wanted);
  // A claim that is upheld becomes its sortie's own row.
  return place < 0 ? rows.value.findIndex(({ id, fate }) => fate?.ruling && wanted.startsWith(`${id} `)) : place;
});

function go({ key, id, time, loss, fate }: FateRow): void {
  clicked.value = key;
  if (loss) return review.showLoss(loss);
  review.leave();
  clock.select(id);
  if (fate?.kind === 'left') clock.seek(time - 4);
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
      <Crosshair :size="14" /> {{ disputed ? 'Review' : 'Review kills' }}
    </button>
    <button
      v-if="disputed"
      class="outlined warning"
      title="Kills that the victim's own track denies or cannot confirm, and that have no ruling yet"
      :aria-pressed="onlyDisputed"
      @click="onlyDisputed = !onlyDisputed"
    >
      {{ disputed }} disputed
    </button>
  </div>
  <p v-if="!rows.length" class="empty">{{ all.length ? 'No fate matches' : 'Nobody flew' }}</p>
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
      <small class="clipped" :title="row.text" :class="row.flagged ? 'warning' : 'dim'">{{ row.text }}</small>
    </button>
  </VirtualList>
  <FateDetail v-if="current >= 0" :row="rows[current]" />
</template>
