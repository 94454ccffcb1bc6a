<script setup lang="ts">
import { ChevronLeft, ChevronRight, X } from '@lucide/vue';
import { describeLoss } from '#shared/text/losses';
import IconButton from '../../common/IconButton.vue';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { t, useSettings } from '../../stores/settings';

const review = useReview();
const settings = useSettings();
const doc = useDocument();
</script>

<template>
  <div class="plate" role="group" :aria-label="t('review.label')">
    <IconButton :icon="ChevronLeft" :label="t('review.previous')" shortcut="J" @click="review.step(-1)" />
    <span v-if="review.loss" class="clipped">
      <span class="warning figure">{{ t('position', { place: review.place + 1, count: review.losses.length }) }}</span>
      · {{ describeLoss(doc.replay, review.loss, settings.locale) }}
    </span>
    <IconButton :icon="ChevronRight" :label="t('review.next')" shortcut="K" @click="review.step(1)" />
    <IconButton :icon="X" :label="t('review.leave')" shortcut="Escape" @click="review.leave()" />
  </div>
</template>
