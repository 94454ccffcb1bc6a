<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core';
import { onBeforeUnmount, onMounted, ReactiveEffect, ref, useTemplateRef, watch } from 'vue';
import { onDrag } from '../common/drag';
import { useGame } from '../library/game-store';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useCamera } from './camera-store';
import { useFreeFlight } from './free-flight';
import { Painter } from './painter';

const clock = useClock();
const camera = useCamera();
const replays = useReplay();
const game = useGame();
const picture = useTemplateRef('picture');
const overlay = useTemplateRef('overlay');
const { width, height } = useElementSize(overlay);
const { pixelRatio } = useDevicePixelRatio();
const settled = ref(false);
const failure = ref('');
let painter: Painter | undefined;
let frame = 0;

// Whatever a frame reads is tracked, so the next is drawn only when one of those things changes.
const painting = new ReactiveEffect(() =>
  width.value && height.value ? painter?.paint(width.value, height.value, pixelRatio.value) : true,
);

function requestPaint(): void {
  settled.value = false;
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    if (painting.run()) settled.value = true;
    else requestPaint();
  });
}
painting.scheduler = requestPaint;

onMounted(() => {
  const pen = overlay.value?.getContext('2d');
  try {
    if (picture.value && pen) painter = new Painter(picture.value, pen);
    requestPaint();
    void document.fonts.ready.then(requestPaint);
  } catch {
    failure.value =
      'The 3D view needs WebGL 2, which this computer does not offer. The timeline and the panels still work.';
  }
});

onBeforeUnmount(() => {
  cancelAnimationFrame(frame);
  painter?.stage.dispose();
});

watch(
  () => replays.opened,
  () => painter?.reset(),
);
watch(
  () => game.loading,
  () => painter?.stage.forgetModels(),
);
useFreeFlight();

const press = onDrag({
  move: ({ movementX, movementY }) => camera.drag(movementX, movementY, height.value),
  click(event) {
    const object = painter?.objectAt([event.offsetX, event.offsetY]);
    if (object) clock.pick(object.id, event);
  },
});
</script>

<template>
  <div class="scene" role="img" aria-label="3D replay" :aria-busy="!settled || game.loading">
    <canvas ref="picture" />
    <canvas ref="overlay" class="overlay" @pointerdown="press" @wheel.prevent="camera.zoom(1.0018 ** $event.deltaY)" />
    <p v-if="failure" class="empty">{{ failure }}</p>
  </div>
</template>

<style scoped>
.scene,
canvas,
.empty {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.overlay {
  cursor: grab;
  touch-action: none;
}
.empty {
  display: grid;
  place-items: center;
}
</style>
