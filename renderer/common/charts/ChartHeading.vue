<script setup lang="ts">
import { ink } from '../ink';
import TimelineRow from '../TimelineRow.vue';

defineProps<{ legend: { name: string; colour: string }[] }>();
defineSlots<{ default(): unknown }>();
</script>

<template>
  <TimelineRow class="choices">
    <template #head><slot /></template>
    <span v-for="({ name, colour }, i) in legend" :key="i" :style="{ color: ink(colour) }">{{ name }}</span>
  </TimelineRow>
</template>

<style scoped>
.choices,
.choices :deep(button) {
  height: 22px;
}

.choices :deep(button) {
  gap: 4px;
  padding: 0 3px;
}

span {
  margin-left: 12px;
  font-size: 11.5px;
  line-height: 22px;
  white-space: nowrap;
}
</style>
