<script setup lang="ts">
import { ArrowDownToLine } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { mentions, type LogEntry, type LogKind } from '#shared/replay/log';
import { flewAs, type Pilot } from '#shared/replay/pilots';
import { lastAtOrBefore } from '#shared/replay/track';
import { formatTime } from '#shared/units';
import { fieldOf } from '../common/field';
import IconButton from '../common/IconButton.vue';
import { ink } from '../common/ink';
import { LOG_KINDS } from '../common/log-kinds';
import PilotPicker from '../common/PilotPicker.vue';
import VirtualList from '../common/VirtualList.vue';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useReview } from './review-store';

const replays = useReplay();
const clock = useClock();
const review = useReview();
const search = ref('');
const kind = ref<LogKind | ''>('');
const pilot = shallowRef<Pilot | null>(null);
const following = ref(true);

const kinds = computed(() => {
  const present = new Set(replays.log.map((entry) => entry.kind));
  return Object.entries(LOG_KINDS).filter(([name]) => present.has(name as LogKind));
});

const rows = computed(() => {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = pilot.value;
  return replays.log.filter(
    (entry) =>
      (!kind.value || entry.kind === kind.value) &&
      (!chosen || (entry.objects.length ? flewAs(chosen, ...entry.objects) : mentions(entry.text, chosen.name))) &&
      words.every((word) => entry.text.toLowerCase().includes(word)),
  );
});

const times = computed(() => rows.value.map(({ time }) => time));
const current = computed(() => lastAtOrBefore(times.value, clock.time));

function go(entry: LogEntry): void {
  const loss =
    entry.kind === 'kill' &&
    replays.debrief?.losses.find(({ victim, time }) => victim === entry.objects[0] && time === entry.time);
  if (loss) review.showLoss(loss, 0);
  else clock.seek(entry.time);
}

watch(
  () => replays.opened,
  () => (search.value = kind.value = ''),
);
</script>

<template>
  <div class="filters">
    <input
      id="event-search"
      v-model="search"
      type="search"
      placeholder="Search"
      aria-label="Search the events"
      @keydown.enter="fieldOf($event).blur()"
      @keydown.esc="fieldOf($event).blur()"
    />
    <select v-model="kind" aria-label="Kind of event">
      <option value="">All kinds</option>
      <option v-for="[value, { name }] in kinds" :key="value" :value="value">{{ name }}</option>
    </select>
    <PilotPicker v-model="pilot" />
    <IconButton
      :icon="ArrowDownToLine"
      label="Follow the playhead"
      :aria-pressed="following"
      @click="following = !following"
    />
  </div>
  <p v-if="!rows.length" class="empty">{{ replays.log.length ? 'No event matches' : 'This file has no events' }}</p>
  <VirtualList
    v-slot="{ row, index }"
    aria-label="Events"
    :rows="rows"
    :row-height="38"
    :follow="following ? Math.max(current, 0) : undefined"
    @wheel.passive="following &&= !clock.direction"
  >
    <button
      class="row"
      :class="{ dim: index > current }"
      :aria-current="index === current"
      :title="row.text"
      @click="go(row)"
    >
      <time class="figure dim">{{ formatTime(row.time, 0) }}</time>
      <component :is="LOG_KINDS[row.kind].icon" :size="14" :style="{ color: ink(LOG_KINDS[row.kind].colour) }" />
      <span class="text">{{ row.text }}</span>
    </button>
  </VirtualList>
</template>

<style scoped>
.row {
  gap: 8px;
  height: 100%;
  border-bottom: 1px solid var(--rule);
}
time {
  font-size: 12px;
}
.text {
  display: -webkit-box;
  overflow: hidden;
  line-height: 16px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
