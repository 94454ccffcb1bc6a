<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { formatTime } from '#shared/text/units';
import { usePlayback } from '../../stores/playback';
import { t } from '../../stores/settings';
import { useVisibleRange, type Span } from '../../stores/visible-range';

const props = defineProps<{
  label: string;
  /** Starts on the loop, or on what the timeline shows, where there is one. */
  prefersPart?: boolean;
}>();
const span = defineModel<Span>({ required: true });
const playback = usePlayback();
const range = useVisibleRange();

const ranges = computed((): Record<string, Span> => {
  const { loop } = playback;
  const { span: visible, whole } = range;
  return {
    whole,
    ...(range.isZoomed && { visible }),
    ...(loop && { loop }),
  };
});
const chosen = ref(Object.keys(ranges.value).at(props.prefersPart ? -1 : 0) ?? '');
watchEffect(() => (span.value = ranges.value[chosen.value] ?? range.whole));
</script>

<template>
  <label>
    <h3>{{ label }}</h3>
    <select v-model="chosen">
      <option v-for="([from, to], name) in ranges" :key="name" :value="name">
        {{ t('export.range', { name, from: formatTime(from, 0), to: formatTime(to, 0) }) }}
      </option>
    </select>
  </label>
</template>

<style scoped>
label {
  display: flex;
  grid-column: 1 / -1;
  align-items: baseline;
  justify-content: space-between;
  border-top: 1px solid var(--line);
}
</style>
