<script setup lang="ts">
import { ChevronLeft, ChevronRight, X } from '@lucide/vue';
import { describeLoss } from '#shared/analysis/wording';
import IconButton from '../common/IconButton.vue';
import { useReplay } from '../stores/replay';
import { useReview } from './review-store';

const review = useReview();
const replays = useReplay();
</script>

<template>
  <div class="plate" role="group" aria-label="Kill review">
    <IconButton :icon="ChevronLeft" label="Previous kill" shortcut="J" @click="review.step(-1)" />
    <span v-if="review.loss" class="clipped">
      <span class="warning figure">{{ review.place + 1 }} of {{ review.losses.length }}</span>
      · {{ describeLoss(replays.replay, review.loss) }}
    </span>
    <IconButton :icon="ChevronRight" label="Next kill" shortcut="K" @click="review.step(1)" />
    <IconButton :icon="X" label="Leave the review" shortcut="Escape" @click="review.leave()" />
  </div>
</template>
