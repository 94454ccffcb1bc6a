<script setup lang="ts">
import type { Shot } from '#shared/analysis/debrief';
import { formatRange } from '#shared/text/coach';
import { describeOutcome } from '#shared/text/shots';
import { formatTime } from '#shared/text/units';
import { useDocument } from '../stores/document';
import { t, useSettings } from '../stores/settings';
import ObjectName from './ObjectName.vue';

defineProps<{ shot: Shot }>();
const doc = useDocument();
const settings = useSettings();
</script>

<template>
  <button class="row entry">
    <span class="heading">
      <time class="figure dim">{{ formatTime(shot.time, 0) }}</time>
      <ObjectName :id="shot.shooter" />
      <template v-if="shot.target"><span class="dim">→</span><ObjectName :id="shot.target" /></template>
    </span>
    <small class="clipped">
      <b>{{ shot.weapon }}</b>
      <span v-if="shot.geometry" class="dim">{{ formatRange(shot.geometry.range, settings.locale) }}</span>
      <span :class="shot.outcome" :title="shot.missDistanceRange ? t('shots.lockHint') : undefined">{{
        describeOutcome(doc.replay, shot, settings.locale)
      }}</span>
    </small>
  </button>
</template>

<style scoped>
small > * {
  margin-right: 6px;
}

.kill {
  color: var(--danger);
  font-weight: 600;
}

.hit {
  color: var(--accent);
}
</style>
