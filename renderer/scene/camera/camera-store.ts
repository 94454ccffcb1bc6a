import { storeToRefs } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { approachAt } from '#shared/analysis/movements/glide-path';
import { aimAlong, axesOf, toWorld } from '#shared/geometry/attitude';
import { centreOf, radiusOf } from '#shared/geometry/bounds';
import { clamp, DEGREE } from '#shared/geometry/scalar';
import { applyTo } from '#shared/geometry/transform';
import { add, addScaled, distance, subtract, UP, type Vec3 } from '#shared/geometry/vec3';
import { leastBy } from '#shared/model/collections';
import { findObject, type ReplayObject } from '#shared/model/replay/model';
import { isPresent, poseAt } from '#shared/model/replay/pose';
import { useCoach } from '../../stores/coach';
import { defineViewStore } from '../../stores/define';
import { useDocument } from '../../stores/document';
import { useGame } from '../../stores/game';
import { usePlacements } from '../../stores/placements';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { modelRadius } from '../layers/actors';
import { useScenery, type DroppedMesh } from '../scenery-store';
import { cameraPoseFor, type CameraMode, type Rig } from './cameras';
import { frameFormation } from './formation-frame';
import { runwayNear, towersAt } from './towers';

const FIRST_RIG: Rig = {
  mode: 'orbit',
  heading: 0,
  pitch: -20 * DEGREE,
  range: 36,
  span: 14_000,
  pan: [0, 0, 0],
  anchor: [0, 0, 0],
  margin: 1,
  glance: [0, 0],
};
/** The opening view is from ahead and to the left, where an aircraft is easiest to know. */
const OPENING_TURN = -135 * DEGREE;
const TURN_PER_PIXEL = 0.3 * DEGREE;
const STEEPEST = 88 * DEGREE;
const PLACING_RANGE = 250;
/** The usual distance from a subject, in its own radii, and in metres at the least. */
const RADII_AWAY = 3.6;
const LEAST_RANGE = 12;
const FARTHEST = 200_000;

export const needsSecond = (mode: CameraMode): boolean => ['padlock', 'cockpitPadlock', 'both'].includes(mode);

/** Looks across the line from one place to another, with the first on the left. */
export const rigAcross = (from: Vec3, to = add(from, [0, 0, 1])): Rig => ({
  ...FIRST_RIG,
  mode: 'both',
  heading: aimAlong(subtract(to, from))[0] + 70 * DEGREE,
});

/** How the scene is looked at. */
export const useCamera = defineViewStore('camera', () => {
  const doc = useDocument();
  const playback = usePlayback();
  const selection = useSelection();
  const scenery = useScenery();
  const game = useGame();
  const aim = shallowRef({ ...FIRST_RIG, heading: OPENING_TURN });
  watch(
    () => doc.hasTracks,
    () => {
      const nose = selection.subject && poseAt(selection.subject, playback.time)?.forward;
      if (nose) aim.value = { ...aim.value, heading: aimAlong(nose)[0] + OPENING_TURN };
    },
    { immediate: true },
  );
  /** Each camera's distance, as a multiple of the usual one for the subject's size. */
  const zooms = shallowRef<Partial<Record<CameraMode, number>>>({});

  const placeOf = (object: ReplayObject | undefined): Vec3 | undefined =>
    object && poseAt(object, playback.time)?.position;
  const { subject, second, spot } = storeToRefs(selection);
  const vehicle = computed(() => subject.value && game.vehicleFor?.(subject.value));
  const focus = computed((): Vec3 => spot.value ?? placeOf(subject.value) ?? [0, 0, 0]);
  const usualRange = computed(() =>
    vehicle.value ? Math.max(LEAST_RANGE, RADII_AWAY * modelRadius(vehicle.value.model)) : FIRST_RIG.range,
  );
  // A place has no size, so the range from one is in metres.
  const rig = computed((): Rig =>
    spot.value ? aim.value : { ...aim.value, range: (zooms.value[aim.value.mode] ?? 1) * usualRange.value },
  );
  const approach = computed(() => subject.value && approachAt(ownMovements.value, selection.choiceTime));
  const ownMovements = computed(
    () => doc.debrief?.movements.filter(({ aircraft }) => aircraft === subject.value?.id) ?? [],
  );

  const ownFlights = computed(
    () => doc.debrief?.shots.filter(({ shooter, flight }) => flight && shooter === subject.value?.id) ?? [],
  );
  const chosenShot = computed(() =>
    doc.debrief?.shots.find(({ launch, flight }) => flight && launch === selection.shot),
  );
  /** The chosen shot's, or else the subject's latest, until a little after it ends. */
  const flight = computed(() => {
    return (
      (
        chosenShot.value ??
        ownFlights.value.findLast(
          ({ time, endTime }) => time <= selection.choiceTime && selection.choiceTime < endTime + 3,
        )
      )?.flight ?? undefined
    );
  });

  const pose = computed(() =>
    cameraPoseFor({
      rig: rig.value,
      time: playback.time,
      heldAt: selection.heldAt,
      subject: subject.value,
      second: second.value,
      group: selection.group.flatMap((id) => findObject(doc.replay, id) ?? []),
      focus: focus.value,
      cockpit: vehicle.value && !vehicle.value.isStandIn ? vehicle.value.data.cockpit : [0, 0.9, 3.5],
      flight: flight.value,
      formation: () =>
        frameFormation(
          doc.replay,
          doc.debrief?.formations ?? [],
          useCoach().formation,
          subject.value?.id,
          selection.choiceTime,
        ),
      runway: () => runwayNear(doc.replay, doc.map, approach.value?.lane, focus.value, playback.time),
      towers: () => towersAt(doc.replay, doc.map, game.vehicleFor, playback.time),
      floorAt: scenery.floorAt,
    }),
  );

  /** Changes whenever the view should move smoothly to a new place. */
  const cut = computed(() =>
    [
      rig.value.mode,
      subject.value?.id,
      spot.value,
      pose.value.station,
      needsSecond(rig.value.mode) && selection.secondId,
      selection.group,
    ].join(),
  );

  function adjust(change: Partial<Rig>): void {
    aim.value = { ...aim.value, ...change };
    if (change.range && !spot.value)
      zooms.value = { ...zooms.value, [aim.value.mode]: change.range / usualRange.value };
  }

  /** An enemy if there is one. */
  function nearestOther(own: ReplayObject): ReplayObject | undefined {
    const rank = (other: ReplayObject): number =>
      distance(placeOf(other) ?? focus.value, focus.value) + (other.iff === own.iff ? 1e9 : 0);
    return doc.replay.aircraft
      .filter((other) => other !== own && isPresent(other, playback.time))
      .sort((a, b) => rank(a) - rank(b))[0];
  }

  /** A camera that stands still, or that the user aims, starts from where the last one was. */
  function setMode(mode: CameraMode): void {
    if (!['orbit', 'top', 'free', 'fixed'].includes(mode)) spot.value = null;
    const fromMap = rig.value.mode === 'top';
    const { eye } = pose.value;
    const [heading, pitch] = fromMap ? [rig.value.heading, rig.value.pitch] : aimAlong(eye.forward);
    const anchor = fromMap
      ? addScaled(focus.value, axesOf([heading, pitch, 0]).forward, -rig.value.range)
      : eye.position;
    if (needsSecond(mode) && subject.value && !selection.secondId)
      selection.secondId = nearestOther(subject.value)?.id ?? null;
    adjust({ mode, anchor, pan: [0, 0, 0], glance: [0, 0], ...(mode === 'free' && { heading, pitch }) });
    if (mode === 'both') frameBoth();
  }

  function frameBoth(): void {
    aim.value = { ...rigAcross(focus.value, placeOf(second.value)), span: rig.value.span };
  }

  /** By pixels, in a view of this height. */
  function drag(right: number, down: number, viewHeight: number): void {
    const { mode, span, pan, glance } = rig.value;
    const tilted = (pitch: number): number => clamp(pitch - down * TURN_PER_PIXEL, -STEEPEST, STEEPEST);
    if (mode === 'top') return adjust({ pan: add(pan, [(-right * span) / viewHeight, 0, (down * span) / viewHeight]) });
    if (mode === 'cockpitPadlock') return;
    if (mode === 'cockpit' || mode === 'formation')
      return adjust({ glance: [glance[0] - right * TURN_PER_PIXEL, tilted(glance[1])] });
    // Dragging takes over from a camera that aims itself, starting the way that one looked.
    const [heading, pitch] =
      mode === 'orbit' || mode === 'both' ? [rig.value.heading, rig.value.pitch] : aimAlong(pose.value.eye.forward);
    adjust({
      mode: mode === 'free' || mode === 'both' ? mode : 'orbit',
      heading: heading - right * TURN_PER_PIXEL,
      pitch: tilted(pitch),
      ...(mode === 'chase' && { range: rig.value.range }),
    });
  }

  /** A key's worth of turning. In free flight the same keys move the camera instead. */
  function nudge(right: number, down: number): void {
    if (rig.value.mode !== 'free') drag(right * -30, down * -30, 600);
  }

  /** Moves the free camera right, up and forward, in steps that grow with its height. */
  function fly([right, up, forward]: Vec3): void {
    const { eye } = pose.value;
    const step = clamp(eye.position[1] - scenery.floorAt(eye.position), 40, 5000);
    adjust({ anchor: addScaled(eye.position, addScaled(toWorld(eye, [right, 0, forward]), UP, up), step) });
  }

  function zoom(factor: number): void {
    const { mode, span, range } = rig.value;
    if (mode === 'free') fly([0, 0, -Math.log(factor)]);
    else if (mode === 'both') adjust({ margin: clamp(rig.value.margin * factor, 0.2, 50) });
    else if (mode === 'top') adjust({ span: clamp(span * factor, 200, 2 * FARTHEST) });
    else if (!pose.value.seatedIn) adjust({ range: clamp(range * factor, 2, FARTHEST) });
  }

  function show({ model, at }: DroppedMesh): void {
    if (!model.bounds) return;
    spot.value = applyTo(at, centreOf(model.bounds));
    adjust({ mode: 'orbit', pitch: FIRST_RIG.pitch * 1.5, range: clamp(radiusOf(model.bounds) * 3.2, 2, FARTHEST) });
  }

  // Placing starts close over the ground below the subject; adjusting, over the nearest thing placed.
  const placements = usePlacements();
  watch(
    () => placements.tool,
    (tool, before) => {
      if (!tool || before) return;
      const [east, , north] = focus.value;
      const spots = tool === 'adjust' ? placements.all.flatMap((group) => group.spots) : [];
      const [x, z] = leastBy(spots, (one) => Math.hypot(one[0] - east, one[1] - north)) ?? [east, north];
      playback.play(0);
      spot.value = [x, scenery.floorAt([x, 0, z]), z];
      adjust({ mode: 'orbit', pitch: -0.6, range: PLACING_RANGE });
    },
  );

  watch(
    () => selection.choices,
    () => {
      adjust({ pan: [0, 0, 0], ...(rig.value.mode === 'free' && { mode: 'orbit' }) });
    },
    { flush: 'sync' },
  );

  return {
    rig,
    vehicle,
    approach,
    focus,
    pose,
    cut,
    adjust,
    setMode,
    frameBoth,
    drag,
    nudge,
    fly,
    zoom,
    show,
  };
});
