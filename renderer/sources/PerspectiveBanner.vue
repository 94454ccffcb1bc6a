<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { sourceName } from '#shared/analysis/wording';
import IconButton from '../common/IconButton.vue';
import { useReplay } from '../stores/replay';

const replays = useReplay();

const text = computed(() => {
  if (!replays.perspective) return '';
  const name = sourceName(replays.match.sources[replays.perspective.source]);
  return replays.perspective.as === 'view' ? `As ${name} saw it` : `White ghosts: where ${name} saw things`;
});
</script>

<template>
  <div v-if="text" class="plate">
    <span class="warning clipped">{{ text }}</span>
    <IconButton :icon="X" label="Back to the merged debrief" @click="replays.lookFrom(null)" />
  </div>
</template>

<style scoped>
span {
  padding-left: 8px;
}
</style>
