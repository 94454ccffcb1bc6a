<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core';
import { onMounted, reactive, shallowRef, useTemplateRef, watch } from 'vue';
import { axesOf } from '#shared/geometry/attitude';
import { centreOf, radiusOf } from '#shared/geometry/bounds';
import { clamp } from '#shared/geometry/scalar';
import { placed, transformOf, type Transform } from '#shared/geometry/transform';
import { add, addScaled, length, lerp, scale, subtract, type Vec3 } from '#shared/geometry/vec3';
import type { Model } from '#shared/model/mesh/model';
import type { MapData } from '#shared/model/world/map';
import { onDrag } from '../../common/drag';
import type { Rgba, Stage } from '../../scene/gl/stage';
import StageCanvas from '../../scene/gl/StageCanvas.vue';
import { modelRadius } from '../../scene/layers/actors';
import { cleared, lightOf } from '../../scene/layers/sky';
import { usePainting } from '../../scene/painting';
import { mayShow } from '../../scene/view';
import { t } from '../../stores/settings';
import type { Airfield, PlacedModel } from './map-objects';

const props = defineProps<{
  model: Model;
  map: MapData | null;
  parts: (Transform | null)[];
  night: boolean;
  wireframe: boolean;
  windSpeed: number;
  objects: PlacedModel[];
  /** Shown with the model, in its axes. */
  collision: Model | null;
  marks: { position: Vec3; isChosen: boolean }[];
  /** The view goes there when this changes. */
  airfield: Airfield | null;
}>();

const FIELD_OF_VIEW = 0.7;
const WHOLE_RANGE = 2.7;
const MARK: Vec3 = [1, 0.78, 0.34];
const COLLISION: Rgba = [1, 0.25, 0.2, 1];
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
  range: WHOLE_RANGE,
  pan: [0, 0, 0] as Vec3,
});
const stage = shallowRef<Stage | null>(null);

const { settled, requestPaint } = usePainting(() => {
  const { model, map, parts, night, wireframe, windSpeed } = props;
  const bounds = model.bounds ?? { min: [0, 0, 0], max: [1, 1, 1] };
  if (!stage.value || !width.value || !height.value) return 'final';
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
    clearRange: orbit.range * radius,
  };
  const weather = { ...cleared({ wind: [windSpeed, 0, 0] }), night };
  stage.value.begin(
    view,
    { ...lightOf(weather, 0, map), drift: [0, 0, 0], grid: !map, time: performance.now() / 1000 },
    pixelRatio.value,
  );
  const at = transformOf(lift);
  const isScenery = map || model.levels || model.format === 'scn';
  stage.value.model(model, at, { role: isScenery ? 'scenery' : 'object', parts });
  if (!isScenery) stage.value.caster(model, at, 1.1 * (radius + length(centreOf(bounds))), parts);
  if (wireframe) stage.value.model(model, at, { role: 'wire', parts });
  if (props.collision) stage.value.model(props.collision, at, { role: 'wire', tint: COLLISION });
  for (const object of props.objects)
    if (mayShow(view, object.at.position, 2 * modelRadius(object.model)))
      stage.value.model(object.model, object.at, { role: 'object' });
  // Drawn near the eye, so that those inside the model show too.
  for (const { position, isChosen } of props.marks)
    stage.value.sprite(lerp(add(position, lift), eye, 0.7), 0, MARK, 1, {
      kind: 'fire',
      leastPixels: isChosen ? 16 : 7,
    });
  const moves =
    model.lights.some(({ flicker }) => flicker) ||
    model.surfaces.some(
      ({ plant, picture }) => (plant && windSpeed) || (picture && 'frames' in picture && picture.frames.length > 1),
    );
  return stage.value.finish() && !moves ? 'final' : 'unfinished';
});

watch(
  () => props.airfield,
  (airfield) => {
    const { bounds } = props.model;
    if (!bounds) return;
    const radius = radiusOf(bounds);
    orbit.pan = airfield ? scale(subtract(airfield.centre, centreOf(bounds)), 1 / radius) : [0, 0, 0];
    orbit.range = airfield ? (1.6 * airfield.radius) / radius : WHOLE_RANGE;
    orbit.pitch = airfield ? -0.45 : -0.8;
  },
);

function turn(across: number, down: number, zoom: number): void {
  orbit.heading -= across * TURN_PER_PIXEL;
  orbit.pitch = clamp(orbit.pitch - down * TURN_PER_PIXEL, -1.55, 0.6);
  orbit.range = clamp(orbit.range * zoom, 0.0002, 30);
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
