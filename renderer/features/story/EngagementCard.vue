<script setup lang="ts">
import { computed } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import type { Engagement } from '#shared/analysis/story/engagements';
import { describeLoss } from '#shared/text/losses';
import { describeEngagement, describeSides, formatSpan } from '#shared/text/story';
import { formatTime } from '#shared/text/units';
import ShotRow from '../../common/ShotRow.vue';
import ClipButton from '../../scene/ClipButton.vue';
import { engagementHighlight } from '../../scene/highlights';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { t, useSettings } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import { useSidePanel } from '../../stores/side-panel';
import AgendaButton from './AgendaButton.vue';

const props = defineProps<{ debrief: Debrief; opened: Engagement }>();
const doc = useDocument();
const settings = useSettings();
const review = useReview();

/** A ruling may have changed it since it was opened. */
const engagement = computed(() => {
  const { start, aircraft } = props.opened;
  return doc.story?.engagements.find((one) => one.start === start && one.aircraft[0] === aircraft[0]) ?? props.opened;
});
const losses = computed(() => props.debrief.losses.filter(({ victim }) => engagement.value.losses.includes(victim)));
const shots = computed(() => props.debrief.shots.filter(({ launch }) => engagement.value.shots.includes(launch)));

function compare(): void {
  review.showEngagement(engagement.value);
  useShell().timelineTab = 'pair';
  useSidePanel().open({ kind: 'pair' });
}
</script>

<template>
  <article class="card" tabindex="0">
    <h2>{{ describeEngagement(doc.replay, engagement, doc.teamNames, settings.locale) }}</h2>
    <p>
      <time class="figure dim">{{ formatSpan(engagement.start, engagement.end) }}</time>
      {{ describeSides(doc.replay, engagement, settings.locale) }}
    </p>
    <div class="actions">
      <button class="outlined" @click="review.showEngagement(engagement)">{{ t('story.play') }}</button>
      <button class="outlined" @click="compare">{{ t('story.compare') }}</button>
      <ClipButton :highlight="engagementHighlight(engagement)" />
      <AgendaButton :highlight="engagementHighlight(engagement)" />
    </div>
    <h3 v-if="losses.length">{{ t('column.losses') }}</h3>
    <button v-for="loss in losses" :key="loss.victim" class="row loss" @click="review.showLoss(loss)">
      <time class="figure dim">{{ formatTime(loss.time, 0) }}</time><span>{{
        describeLoss(doc.replay, loss, settings.locale)
      }}</span>
    </button>
    <h3 v-if="shots.length">{{ t('shots') }}</h3>
    <ShotRow v-for="shot in shots" :key="shot.launch" :shot="shot" @click="review.showShot(shot)" />
  </article>
</template>

<style scoped>
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}

.card .row {
  height: auto;
  padding: 3px 0;
}

.loss {
  white-space: normal;
}

.loss time {
  flex: none;
}
</style>
