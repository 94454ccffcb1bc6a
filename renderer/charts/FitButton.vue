<script setup lang="ts">
import { ScanSearch } from '@lucide/vue';
import { computed } from 'vue';
import { useClock } from '../stores/clock';

/** The times of each line that is charted. */
const props = defineProps<{ lines: Float64Array[] }>();
const clock = useClock();
const ends = computed(() => props.lines.flatMap((times) => (times.length ? [times[0], times[times.length - 1]] : [])));

function fit(): void {
  const [from, to] = [Math.min(...ends.value), Math.max(...ends.value)];
  const margin = (to - from) * 0.04;
  clock.show([from - margin, to + margin]);
}
</script>

<template>
  <button title="Zoom the timeline to these lines; 0 zooms out again" :disabled="!ends.length" @click="fit">
    <ScanSearch :size="13" /> Fit
  </button>
</template>
