<script setup lang="ts">
import { nextTick, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue';
import type { MessageCode } from '#shared/model/message';
import { t } from '../../stores/settings';
import { Stage } from './stage';

/** A new stage is given after the graphics were lost, and null while there is none. */
const emit = defineEmits<{ stage: [stage: Stage | null] }>();
const canvas = useTemplateRef('canvas');
const failure = ref<MessageCode | null>(null);
const canvasNumber = ref(0);
/** Chromium does not always restore a context by itself; after this long a new one is tried. */
const RESTORE_MS = 2000;
let stage: Stage | null = null;
let waiting: number | undefined;

function start(): void {
  try {
    if (canvas.value) emit('stage', (stage = new Stage(canvas.value)));
    failure.value = null;
  } catch {
    if (failure.value) waiting = window.setTimeout(restart, RESTORE_MS);
    failure.value ||= 'scene.noWebGl';
  }
}

function stop(): void {
  clearTimeout(waiting);
  stage?.dispose();
  emit('stage', (stage = null));
}

function restart(): void {
  stop();
  canvasNumber.value++;
  void nextTick(start);
}

function lose({ target }: Event): void {
  if (target !== canvas.value) return;
  failure.value = 'scene.graphicsLost';
  waiting = window.setTimeout(restart, RESTORE_MS);
}

onMounted(start);
onBeforeUnmount(stop);
</script>

<template>
  <canvas ref="canvas" :key="canvasNumber" @webglcontextlost.prevent="lose" @webglcontextrestored="restart" />
  <p v-if="failure" class="empty">{{ t(failure) }}</p>
</template>

<style scoped>
canvas,
p {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
}

p {
  display: grid;
  place-items: center;
  background: var(--ground);
}
</style>
