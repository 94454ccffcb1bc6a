<script setup lang="ts">
import { ChevronLeft, ChevronRight, X } from '@lucide/vue';
import { describeLoss } from '#shared/text/losses';
import { formatSpan } from '#shared/text/story';
import IconButton from '../../common/IconButton.vue';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { t, useSettings } from '../../stores/settings';

const review = useReview();
const settings = useSettings();
const doc = useDocument();
</script>

<template>
  <div v-if="review.highlight" class="plate" role="group" :aria-label="t('highlight.label')">
    <span class="clipped caption"
      ><span class="warning figure">{{ formatSpan(review.highlight.from, review.highlight.to) }}</span> ·
      {{ review.highlight.caption }}</span
    >
    <IconButton :icon="X" :label="t('highlight.leave')" shortcut="Escape" @click="review.leave()" />
  </div>
  <div v-else class="plate" role="group" :aria-label="t('review.label')">
    <IconButton :icon="ChevronLeft" :label="t('review.previous')" shortcut="J" @click="review.step(-1)" />
    <span v-if="review.loss" class="clipped">
      <span class="warning figure">{{ t('position', { place: review.place + 1, count: review.losses.length }) }}</span>
      · {{ describeLoss(doc.replay, review.loss, settings.locale) }}
    </span>
    <IconButton :icon="ChevronRight" :label="t('review.next')" shortcut="K" @click="review.step(1)" />
    <IconButton :icon="X" :label="t('review.leave')" shortcut="Escape" @click="review.leave()" />
  </div>
</template>

<style scoped>
.caption {
  padding-left: 8px;
}
</style>
