import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { aimAlong } from '#shared/geometry/attitude';
import { centreOf, radiusOf } from '#shared/geometry/bounds';
import { clamp, DEGREE } from '#shared/geometry/scalar';
import { applyTo } from '#shared/geometry/transform';
import { add, type Vec3 } from '#shared/geometry/vec3';
import { findObject } from '#shared/replay/model';
import { poseAt } from '#shared/replay/pose';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { modelRadius } from './actors';
import type { CameraMode, Rig } from './cameras';
import { useScenery, type DroppedMesh } from './scenery-store';

export const TRAIL_CHOICES = [0, 10, 30, 60, 180];

const FIRST_RIG: Rig = { mode: 'orbit', heading: 0, pitch: -20 * DEGREE, range: 36, span: 14_000, pan: [0, 0, 0] };
/** The opening view is from ahead and to the left, where an aircraft is easiest to know. */
const OPENING_TURN = -135 * DEGREE;
const TURN_PER_PIXEL = 0.3 * DEGREE;
const STEEPEST = 88 * DEGREE;

/** How the scene is looked at. */
export const useCamera = defineStore('camera', () => {
  const replays = useReplay();
  const clock = useClock();
  const scenery = useScenery();
  const rig = shallowRef(FIRST_RIG);
  const trailSeconds = ref(30);
  const showLabels = ref(true);
  /** A place that the user asked to see, until they choose an object again. */
  const spot = shallowRef<Vec3 | null>(null);

  const subject = computed(() => (spot.value ? undefined : findObject(replays.replay, clock.subjectId)));
  const focus = computed(
    (): Vec3 => spot.value ?? (subject.value && poseAt(subject.value, clock.time)?.position) ?? [0, 0, 0],
  );
  /** Changes whenever the view should glide to a new place. */
  const cut = computed(() => `${rig.value.mode} ${subject.value?.id} ${spot.value?.join()}`);

  const adjust = (change: Partial<Rig>): void => void (rig.value = { ...rig.value, ...change });

  const setMode = (mode: CameraMode): void => adjust({ mode, pan: [0, 0, 0] });

  /** By pixels, in a view of this height. */
  function drag(right: number, down: number, viewHeight: number): void {
    const { mode, heading, pitch, span, pan } = rig.value;
    if (mode === 'top') return adjust({ pan: add(pan, [(-right * span) / viewHeight, 0, (down * span) / viewHeight]) });
    // Dragging takes over from a camera that aims itself, starting near where that looked.
    const nose = mode === 'chase' && subject.value && poseAt(subject.value, clock.time)?.forward;
    adjust({
      mode: 'orbit',
      heading: (nose ? aimAlong(nose)[0] : heading) - right * TURN_PER_PIXEL,
      pitch: clamp(pitch - down * TURN_PER_PIXEL, -STEEPEST, STEEPEST),
    });
  }

  function zoom(factor: number): void {
    const { mode, span, range } = rig.value;
    adjust(
      mode === 'top' ? { span: clamp(span * factor, 200, 400_000) } : { range: clamp(range * factor, 2, 200_000) },
    );
  }

  function show({ model, at }: DroppedMesh): void {
    if (!model.bounds) return;
    spot.value = applyTo(at, centreOf(model.bounds));
    adjust({ mode: 'orbit', pitch: FIRST_RIG.pitch, range: clamp(radiusOf(model.bounds) * 3.2, 2, 200_000) });
  }

  watch(
    () => clock.choices,
    () => {
      if (spot.value) adjust({ range: FIRST_RIG.range });
      spot.value = null;
      adjust({ pan: [0, 0, 0] });
    },
  );

  // Backs off from a subject so large that the camera would be inside it.
  watch([subject, () => scenery.modelFor], ([object, modelFor]) => {
    if (object && modelFor) adjust({ range: Math.max(rig.value.range, modelRadius(modelFor(object)) * 2.6) });
  });

  watch(
    () => replays.opened,
    () => {
      spot.value = null;
      const nose = subject.value && poseAt(subject.value, clock.time)?.forward;
      rig.value = { ...FIRST_RIG, heading: (nose ? aimAlong(nose)[0] : 0) + OPENING_TURN };
    },
    { flush: 'sync' },
  );

  return { rig, trailSeconds, showLabels, spot, subject, focus, cut, setMode, drag, zoom, show };
});
