<script setup lang="ts">
import { ArrowDownToLine } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { lastAtOrBefore } from '#shared/model/replay/track';
import { concerns, withoutRoutine, type LogKind, type LogLine } from '#shared/text/log';
import { formatTime } from '#shared/text/units';
import { fieldOf } from '../../common/field';
import IconButton from '../../common/IconButton.vue';
import { ink } from '../../common/ink';
import { LOG_KINDS } from '../../common/log-kinds';
import PilotPicker from '../../common/PilotPicker.vue';
import VirtualList from '../../common/VirtualList.vue';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t } from '../../stores/settings';
import { useLogFilters } from './log-filters';

const doc = useDocument();
const playback = usePlayback();
const review = useReview();
const selection = useSelection();
const { search, kind, showsRoutine, following } = storeToRefs(useLogFilters());

const kinds = computed(() => {
  const present = new Set(doc.log.map((line) => line.kind));
  return (Object.keys(LOG_KINDS) as LogKind[]).filter((name) => present.has(name));
});

const matching = computed(() => {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = selection.pilot;
  return doc.log.filter(
    (line) =>
      (!kind.value || line.kind === kind.value) &&
      (!chosen || concerns(line, chosen)) &&
      words.every((word) => line.text.toLowerCase().includes(word)),
  );
});

/** A search, or a chosen kind, finds routine lines too. */
const notable = computed(() => (search.value || kind.value ? matching.value : withoutRoutine(matching.value)));
const rows = computed(() => (showsRoutine.value ? matching.value : notable.value));
const times = computed(() => rows.value.map(({ time }) => time));
const current = computed(() => lastAtOrBefore(times.value, playback.time));

function go(line: LogLine): void {
  const loss =
    line.kind === 'kill' &&
    doc.debrief?.losses.find(({ victim, time }) => victim === line.objects[0] && time === line.time);
  if (loss) review.showLoss(loss);
  else playback.seek(line.time);
}
</script>

<template>
  <div class="filters">
    <input
      id="event-search"
      v-model="search"
      type="search"
      :placeholder="t('log.search')"
      :aria-label="t('log.searchLabel')"
      @keydown.enter="fieldOf($event).blur()"
      @keydown.esc="fieldOf($event).blur()"
    />
    <select v-model="kind" :aria-label="t('log.kind')">
      <option value="">{{ t('log.allKinds') }}</option>
      <option v-for="value in kinds" :key="value" :value="value">{{ t(`logKind.${value}`) }}</option>
    </select>
    <PilotPicker />
    <IconButton
      :icon="ArrowDownToLine"
      :label="t('log.follow')"
      :aria-pressed="following"
      @click="following = !following"
    />
  </div>
  <p v-if="!rows.length" class="empty">{{ doc.log.length ? t('log.noMatch') : t('log.empty') }}</p>
  <VirtualList
    v-slot="{ row, index }"
    :aria-label="t('events')"
    :rows="rows"
    :row-height="38"
    :follow="following ? Math.max(current, 0) : undefined"
    @wheel.passive="following &&= !playback.direction"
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
  <button v-if="notable.length < matching.length" class="dim routine" @click="showsRoutine = !showsRoutine">
    {{ t(showsRoutine ? 'log.hideRoutine' : 'log.showRoutine', { count: matching.length - notable.length }) }}
  </button>
</template>

<style scoped>
.routine {
  flex: none;
  border-top: 1px solid var(--line);
  border-radius: 0;
  font-size: 12px;
}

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
