<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue';
import IconButton from '../common/IconButton.vue';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';

const replays = useReplay();
const shell = useShell();
const { hotwash } = window;
</script>

<template>
  <div class="messages">
    <div v-if="replays.loading" role="status">
      <span class="clipped">Opening {{ replays.loading.name }}</span>
      <progress :value="replays.loading.progress" aria-label="Progress" />
      <button class="outlined" @click="hotwash.cancelLoad()">Cancel</button>
    </div>
    <div v-for="(problem, i) in shell.problems" :key="problem" role="alert">
      <TriangleAlert :size="18" class="warning" />
      <span>{{ problem }}</span>
      <IconButton :icon="X" label="Dismiss" @click="shell.problems.splice(i, 1)" />
    </div>
  </div>
</template>

<style scoped>
.messages {
  position: fixed;
  z-index: 10;
  top: 56px;
  left: 50%;
  display: grid;
  gap: 8px;
  max-width: 70vw;
  translate: -50%;
}
.messages > div {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 8px 10px 8px 14px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--raised);
  box-shadow: 0 6px 24px rgb(0 0 0 / 45%);
}
[role='alert'] span {
  flex: 1;
  user-select: text;
}
</style>
