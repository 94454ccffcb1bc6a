<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core';
import { onMounted, reactive, shallowRef, useTemplateRef } from 'vue';
import { axesOf } from '#shared/geometry/attitude';
import { centreOf, radiusOf } from '#shared/geometry/bounds';
import { clamp } from '#shared/geometry/scalar';
import { placed, transformOf, type Transform } from '#shared/geometry/transform';
import { add, addScaled, type Vec3 } from '#shared/geometry/vec3';
import type { Model } from '#shared/model/mesh/model';
import type { MapData } from '#shared/model/world/map';
import { onDrag } from '../../common/drag';
import type { Stage } from '../../scene/gl/stage';
import StageCanvas from '../../scene/gl/StageCanvas.vue';
import { cleared, lightOf } from '../../scene/layers/sky';
import { usePainting } from '../../scene/painting';
import { t } from '../../stores/settings';

const props = defineProps<{
  model: Model;
  map: MapData | null;
  parts: (Transform | null)[];
  night: boolean;
  wireframe: boolean;
  windSpeed: number;
}>();

const FIELD_OF_VIEW = 0.7;
const TURN_PER_PIXEL = 0.006;
const KEYS: Record<string, [number, number, number]> = {
  ArrowLeft: [-20, 0, 1],
  ArrowRight: [20, 0, 1],
  ArrowUp: [0, -20, 1],
  ArrowDown: [0, 20, 1],
  '+': [0, 0, 0.8],
  '-': [0, 0, 1.25],
};

const frame = useTemplateRef('frame');
const { width, height } = useElementSize(frame);
const { pixelRatio } = useDevicePixelRatio();
const orbit = reactive({
  heading: 2.4,
  pitch: props.map || props.model.format === 'scn' ? -0.8 : -0.25,
  range: 2.7,
  pan: [0, 0, 0] as Vec3,
});
const stage = shallowRef<Stage | null>(null);

const { settled, requestPaint } = usePainting(() => {
  const { model, map, parts, night, wireframe, windSpeed } = props;
  const bounds = model.bounds ?? { min: [0, 0, 0], max: [1, 1, 1] };
  if (!stage.value || !width.value || !height.value) return true;
  // An aircraft's origin is its middle, and its gear may come down, so it is held well clear of the ground.
  const radius = Math.max(radiusOf(bounds), 0.1);
  const lift: Vec3 = [
    0,
    map || model.levels ? 0 : Math.max(0, -bounds.min[1]) + (model.nodes.length ? radius / 4 : 0),
    0,
  ];
  const axes = axesOf([orbit.heading, orbit.pitch, 0]);
  const eye = addScaled(addScaled(add(centreOf(bounds), lift), orbit.pan, radius), axes.forward, -orbit.range * radius);
  eye[1] = Math.max(eye[1], 0.05);
  const view = {
    eye: placed(eye, axes),
    width: width.value,
    height: height.value,
    focal: height.value / 2 / Math.tan(FIELD_OF_VIEW / 2),
    clearRange: (orbit.range + 1) * radius,
  };
  const weather = { ...cleared({ wind: [windSpeed, 0, 0] }), night };
  stage.value.begin(
    view,
    { ...lightOf(weather, 0, map), drift: [0, 0, 0], grid: !map, time: performance.now() / 1000 },
    pixelRatio.value,
  );
  stage.value.model(model, transformOf(lift), { role: map || model.levels ? 'scenery' : 'object', parts });
  if (wireframe) stage.value.model(model, transformOf(lift), { role: 'wire', parts });
  const moves = model.surfaces.some(
    ({ plant, picture }) => (plant && windSpeed) || (picture && 'frames' in picture && picture.frames.length > 1),
  );
  return stage.value.finish() && !moves;
});

function turn(across: number, down: number, zoom: number): void {
  orbit.heading -= across * TURN_PER_PIXEL;
  orbit.pitch = clamp(orbit.pitch - down * TURN_PER_PIXEL, -1.55, 0.6);
  orbit.range = clamp(orbit.range * zoom, 0.002, 30);
}

const drag = onDrag({
  move({ movementX, movementY, buttons }) {
    if (buttons === 1) return turn(movementX, movementY, 1);
    const { right, up } = axesOf([orbit.heading, orbit.pitch, 0]);
    const step = (orbit.range * FIELD_OF_VIEW) / height.value;
    orbit.pan = addScaled(addScaled(orbit.pan, right, -movementX * step), up, movementY * step);
  },
});

onMounted(() => {
  frame.value?.focus();
  requestPaint();
});
</script>

<template>
  <div
    ref="frame"
    role="img"
    :aria-label="t('viewer.model')"
    tabindex="0"
    :aria-busy="!settled"
    @pointerdown="drag"
    @wheel.prevent="turn(0, 0, 1.0018 ** $event.deltaY)"
    @keydown="KEYS[$event.key] && turn(...KEYS[$event.key])"
  >
    <StageCanvas @stage="stage = $event" />
  </div>
</template>

<style scoped>
div {
  position: relative;
  outline: 0;
  cursor: grab;
}
</style>
