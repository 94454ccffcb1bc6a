<script setup lang="ts">
import { ScanSearch } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';

/** The times of each line that is charted. */
const props = defineProps<{ lines: Float64Array[] }>();
const range = useVisibleRange();
const ends = computed(() => props.lines.flatMap((times) => (times.length ? [times[0], times[times.length - 1]] : [])));

function fit(): void {
  const from = Math.min(...ends.value);
  const to = Math.max(...ends.value);
  const margin = (to - from) * 0.04;
  range.show([from - margin, to + margin]);
}
</script>

<template>
  <button :title="t('charts.fitHint')" :disabled="!ends.length" @click="fit">
    <ScanSearch :size="13" /> {{ t('charts.fit') }}
  </button>
</template>
