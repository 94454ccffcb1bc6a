<script setup lang="ts">
import { useClock, type Span } from '../stores/clock';
import { leftOf } from './axis';

// A component of its own, so that nothing else is drawn again as the time moves.
defineProps<{ span: Span }>();
const clock = useClock();
</script>

<template>
  <div class="cursor" :style="{ translate: leftOf(clock.time, span) }" />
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
