<script setup lang="ts">
import { leftOf } from '../../common/time-axis';
import { usePlayback } from '../../stores/playback';
import type { Span } from '../../stores/visible-range';

// A component of its own, so that nothing else is drawn again as the time moves.
defineProps<{ span: Span }>();
const playback = usePlayback();
</script>

<template>
  <div class="cursor" :style="{ translate: leftOf(playback.time, span) }" />
</template>

<style scoped>
.cursor {
  position: absolute;
  inset: 0 0 0 -1px;
  border-left: 2px solid var(--accent);
  pointer-events: none;
  will-change: translate;
}
</style>
