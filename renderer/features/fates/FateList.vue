<script setup lang="ts">
import { Crosshair } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import { flewAs, type Pilot } from '#shared/model/replay/pilots';
import { isDisputed } from '#shared/notes/rulings';
import { formatTime } from '#shared/text/units';
import ObjectName from '../../common/ObjectName.vue';
import PilotPicker from '../../common/PilotPicker.vue';
import VirtualList from '../../common/VirtualList.vue';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { fateRows, rowKey, type FateRow } from './fate-rows';
import FateDetail from './FateDetail.vue';

const props = defineProps<{ debrief: Debrief }>();
const doc = useDocument();
const settings = useSettings();
const playback = usePlayback();
const selection = useSelection();
const review = useReview();
const pilot = shallowRef<Pilot | null>(null);
const clicked = shallowRef('');

const all = computed(() => fateRows(doc.replay, props.debrief, settings.locale));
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
  selection.select(id);
  if (fate?.kind === 'left') playback.seek(time - 4);
}
</script>

<template>
  <div class="filters">
    <PilotPicker v-model="pilot" />
    <button class="outlined" :disabled="!debrief.losses.length" :title="t('fates.reviewHint')" @click="review.step(1)">
      <Crosshair :size="14" /> {{ disputed ? t('fates.review') : t('fates.reviewKills') }}
    </button>
    <button
      v-if="disputed"
      class="outlined warning"
      :title="t('fates.disputedHint')"
      :aria-pressed="onlyDisputed"
      @click="onlyDisputed = !onlyDisputed"
    >
      {{ t('fates.disputed', { disputed }) }}
    </button>
  </div>
  <p v-if="!rows.length" class="empty">{{ all.length ? t('fates.noMatch') : t('fates.empty') }}</p>
  <VirtualList
    v-slot="{ row, index }"
    :aria-label="t('fates')"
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
