<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { onDrag } from '../common/drag';
import { useExport } from '../export/export-store';
import { scene, type Capture } from '../export/pictures';
import { useGame } from '../library/game-store';
import { usePlacements } from '../library/placements-store';
import { usePlacing } from '../library/placing';
import { useNotes } from '../notes/notes-store';
import { strokePoint } from '../notes/strokes';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';
import { useCamera } from './camera-store';
import { Stage } from './gl/stage';
import StageCanvas from './StageCanvas.vue';
import { useFreeFlight } from './free-flight';
import { Painter } from './painter';
import { usePainting } from './painting';

const clock = useClock();
const camera = useCamera();
const replays = useReplay();
const [notes, exports] = [useNotes(), useExport()];
const [game, shell] = [useGame(), useShell()];
const overlay = useTemplateRef('overlay');
const { width, height } = useElementSize(overlay);
const { pixelRatio } = useDevicePixelRatio();
const placements = usePlacements();
let painter: Painter | undefined;

// While a replay is being read there is nothing to show, and in software a frame takes every core.
const { settled, requestPaint } = usePainting(() =>
  width.value && height.value && exports.progress === null && !replays.outline
    ? painter?.paint(width.value, height.value, pixelRatio.value)
    : true,
);

const hasDrawn = computed<boolean>((before) => before || (settled.value && painter?.view !== undefined));

/** Copied in the same task as it is painted, while WebGL still holds the picture. */
const capture: Capture = async (target, ratio) => {
  while (painter && !painter.paint(target.width / ratio, target.height / ratio, ratio, false))
    await new Promise((resume) => setTimeout(resume, 20));
  for (const layer of [painter?.stage.canvas, overlay.value])
    if (layer) target.getContext('2d')?.drawImage(layer, 0, 0);
};

function paintOn(stage: Stage | null): void {
  const pen = overlay.value?.getContext('2d');
  painter = stage && pen ? new Painter(stage, pen) : undefined;
  scene.value = painter ? { capture, size: () => [width.value, height.value] } : null;
  requestPaint();
  void document.fonts.ready.then(requestPaint);
}

watch(
  () => replays.opened,
  () => painter?.reset(),
);
watch(
  () => game.loading,
  () => painter?.stage.forgetModels(),
);
useFreeFlight();

let addPoint: ReturnType<typeof notes.beginStroke> | null = null;
const pointOf = ({ offsetX, offsetY }: PointerEvent): [number, number] =>
  strokePoint(offsetX, offsetY, width.value, height.value);

const draw = onDrag({
  start: () => (addPoint = null),
  move(event, first) {
    if (!addPoint) (addPoint = notes.beginStroke())(pointOf(first));
    addPoint(pointOf(event));
  },
});

const turnView = ({ movementX, movementY }: PointerEvent): void => camera.drag(movementX, movementY, height.value);
const place = usePlacing(() => painter?.view, turnView);

const look = onDrag({
  move: turnView,
  click(event) {
    const object = painter?.objectAt([event.offsetX, event.offsetY]);
    if (object) clock.pick(object.id, event);
  },
});
</script>

<template>
  <div
    class="scene"
    :class="{ stale: replays.outline }"
    role="img"
    aria-label="3D replay"
    :aria-busy="!settled || game.loading"
    :data-drawn="hasDrawn"
  >
    <StageCanvas @stage="paintOn" />
    <canvas
      ref="overlay"
      class="overlay"
      :class="{ drawing: notes.drawing || placements.tool }"
      @pointerdown="notes.drawing ? draw($event) : place($event) || look($event)"
      @wheel.prevent="camera.zoom(1.0018 ** $event.deltaY)"
    />
    <i v-if="placements.tool && shell.byKeyboard" class="aim" />
  </div>
</template>

<style scoped>
.scene,
.overlay {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.overlay {
  cursor: grab;
  touch-action: none;
}

.stale {
  visibility: hidden;
}

.drawing {
  cursor: crosshair;
}

.aim {
  position: absolute;
  inset: calc(50% - 8px);
  border: 2px solid var(--accent);
  border-radius: 50%;
  pointer-events: none;
}
</style>
