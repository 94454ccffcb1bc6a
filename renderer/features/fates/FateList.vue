<script setup lang="ts">
import { Crosshair } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { isDisputed, type Debrief } from '#shared/analysis/debrief';
import { formatTime } from '#shared/text/units';
import ObjectName from '../../common/ObjectName.vue';
import PilotPicker from '../../common/PilotPicker.vue';
import VirtualList from '../../common/VirtualList.vue';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useFateFilters } from './fate-filters';
import { fateRows, type FateRow } from './fate-rows';

const props = defineProps<{ debrief: Debrief }>();
const doc = useDocument();
const settings = useSettings();
const selection = useSelection();
const review = useReview();
const { onlyDisputed } = storeToRefs(useFateFilters());
const clicked = shallowRef('');

const all = computed(() => fateRows(doc.replay, props.debrief, settings.locale));
const isOpen = ({ loss }: FateRow): boolean => loss !== undefined && isDisputed(loss);
const disputed = computed(() => all.value.filter(isOpen).length);
watch(disputed, (count) => (onlyDisputed.value &&= count > 0), { immediate: true });
const rows = computed(() =>
  all.value.filter(
    (row) => selection.keeps(row.id, row.by) && (!onlyDisputed.value || isOpen(row) || row.key === clicked.value),
  ),
);

function go({ key, id, loss }: FateRow): void {
  clicked.value = key;
  if (loss) review.showLoss(loss);
  else review.showFate(id);
}
</script>

<template>
  <div class="filters">
    <PilotPicker />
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
  <VirtualList v-slot="{ row }" :aria-label="t('fates')" :rows="rows" :row-height="42">
    <button class="row entry" :aria-current="row.key === clicked" @click="go(row)">
      <span class="heading"
        ><time class="figure dim">{{ formatTime(row.time, 0) }}</time
        ><ObjectName :id="row.id"
      /></span>
      <small class="clipped" :title="row.text" :class="row.flagged ? 'warning' : 'dim'">{{ row.text }}</small>
    </button>
  </VirtualList>
</template>
