<script setup lang="ts">
import { until, useDevicePixelRatio, useElementSize } from '@vueuse/core';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import type { Stroke } from '#shared/notes/schema';
import { onDrag, onPinch } from '../../common/drag';
import { useCamera } from '../../scene/camera/camera-store';
import { useFreeFlight } from '../../scene/camera/free-flight';
import { sceneContent, type SceneContent } from '../../scene/content';
import type { Stage } from '../../scene/gl/stage';
import StageCanvas from '../../scene/gl/StageCanvas.vue';
import { sceneHandle } from '../../scene/handle';
import { Painter } from '../../scene/painter';
import { usePainting } from '../../scene/painting';
import { useCoach } from '../../stores/coach';
import { currentView } from '../../stores/define';
import { useDocument } from '../../stores/document';
import { useGame } from '../../stores/game';
import { useSelection } from '../../stores/selection';
import { t } from '../../stores/settings';

// This outlives each document, so that the graphics need not start again. It therefore keeps no view store.
const props = defineProps<{
  strokes: Stroke[];
  /** Something else is using the canvas. */
  isPaused: boolean;
  /** Whether a tool has the pointer, and whether it is aimed with the keys. */
  hasTool: boolean;
  showsAim: boolean;
  /** Offered each press before the camera. True if it has taken it. */
  intercept: (event: PointerEvent) => boolean;
}>();

const game = useGame();
const overlay = useTemplateRef('overlay');
const { width, height } = useElementSize(overlay);
const { pixelRatio } = useDevicePixelRatio();
const isOutline = computed(() => useDocument().status === 'outline' && !useDocument().isPreview);
const isAnalysing = computed(
  () => useDocument().status !== 'none' && !useDocument().debrief && !useDocument().analysisFailed,
);

const PREVIEW_FRAME_MS = 150;
let painter: Painter | undefined;
let paintedAt = 0;

// In software a frame takes every core. So none is drawn before there are tracks, and few during a preview.
// A frame also waits a moment for a card's report, which would otherwise queue behind it.
const { settled, requestPaint } = usePainting(() => {
  if (!width.value || !height.value || props.isPaused || isOutline.value) return 'final';
  const isThrottled =
    painter?.stage.isSoftware && useDocument().isPreview && performance.now() < paintedAt + PREVIEW_FRAME_MS;
  if (useCoach().isWaiting || isThrottled) return 'unfinished';
  paintedAt = performance.now();
  return painter?.paint(sceneContent(props.strokes), width.value, height.value, pixelRatio.value) ?? 'unfinished';
});
const hasDrawn = computed<boolean>((before) => before || (settled.value && painter?.view !== undefined));

/** Copied in the same task as it is painted, while WebGL still holds the picture. */
async function capture(
  target: HTMLCanvasElement,
  ratio: number,
  caption: SceneContent['caption'] = null,
): Promise<void> {
  // Props and watchers follow the stores a moment later.
  await nextTick();
  await until(() => game.loading).toBe(false);
  painter?.skipTransition();
  while (
    painter &&
    painter.paint(
      { ...sceneContent(props.strokes), isExport: true, caption },
      target.width / ratio,
      target.height / ratio,
      ratio,
    ) !== 'final'
  )
    await new Promise((resume) => setTimeout(resume, 20));
  for (const layer of [painter?.stage.canvas, overlay.value])
    if (layer) target.getContext('2d')?.drawImage(layer, 0, 0);
}

function paintOn(stage: Stage | null): void {
  if (!useDocument().hasTracks) stage?.compileShaders();
  const pen = overlay.value?.getContext('2d');
  painter = stage && pen ? new Painter(stage, pen) : undefined;
  sceneHandle.value = painter ? { capture, size: () => [width.value, height.value], view: () => painter?.view } : null;
  requestPaint();
  void document.fonts.ready.then(requestPaint);
}

watch(currentView, () => painter?.skipTransition());
watch([currentView, () => game.loading], ([, isLoading]) => isLoading || painter?.stage.forgetModels());
useFreeFlight();

const pinch = onPinch((factor) => useCamera().zoom(factor));
const look = onDrag({
  move: (_event, _first, step) => useCamera().drag(...step, height.value),
  click(event) {
    const object = painter?.objectAt([event.offsetX, event.offsetY]);
    if (object) useSelection().pick(object.id, event);
  },
});
</script>

<template>
  <div
    class="scene"
    :class="{ stale: isOutline }"
    role="img"
    :aria-label="t('scene.label')"
    :aria-busy="!settled || game.loading || isAnalysing"
    :data-drawn="hasDrawn"
  >
    <StageCanvas @stage="paintOn" />
    <canvas
      ref="overlay"
      class="overlay"
      :class="{ drawing: hasTool }"
      @pointerdown="intercept($event) || look($event)"
      @touchmove="pinch"
      @wheel.prevent="useCamera().zoom(1.0018 ** $event.deltaY)"
    />
    <i v-if="showsAim" class="aim" />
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
