import { isCopyAt } from '#shared/analysis/velocity';
import { flightDirection, flightPosition, type Flight } from '#shared/analysis/weapons/flight';
import { aimAlong, axesOf, blendAxes, lookAlong, toLocal, toWorld } from '#shared/geometry/attitude';
import { boundsOf, centreOf } from '#shared/geometry/bounds';
import { clamp, DEGREE, mix, smoothStep } from '#shared/geometry/scalar';
import { applyTo, compose, intoFrame, placed, transformOf, type Transform } from '#shared/geometry/transform';
import {
  add,
  addScaled,
  angleBetween,
  distance,
  lerp,
  normalize,
  subtract,
  UP,
  type Vec3,
} from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/model/replay/model';
import { lifetime, trackPose } from '#shared/model/replay/pose';
import { steadyPose } from './steady-pose';

export const CAMERA_MODES = [
  'orbit',
  'chase',
  'top',
  'cockpit',
  'flyBy',
  'tower',
  'padlock',
  'fixed',
  'free',
  'both',
  'weapon',
  'cockpitPadlock',
  'formation',
] as const;

export const CAMERA_KEYS = [...'123456789BVNY'];

export type CameraMode = (typeof CAMERA_MODES)[number];

/** What the user has set by dragging and zooming. Angles have the game's signs. */
export interface Rig {
  mode: CameraMode;
  heading: number;
  pitch: number;
  range: number;
  /** The metres that the map covers from bottom to top. */
  span: number;
  /** How far the map has been dragged from its subject. */
  pan: Vec3;
  /** Where the fixed and free cameras stand. */
  anchor: Vec3;
  /** How much room the view of both aircraft leaves around them; 1 just fits. */
  margin: number;
  /** The pilot's head, or the view of a formation, as heading and pitch from straight ahead. */
  glance: [number, number];
}

/** Where a camera is and how it sees, before a window gives it a size. */
export interface CameraPose {
  eye: Transform;
  /** Vertical, in radians. */
  fieldOfView: number;
  /** What it looks at. Haze and cloud are left out up to there. */
  focus: Vec3;
  /** Differs between two stations of one camera, such as two towers. */
  station?: number;
  /** The steadied aircraft that the camera sits in. */
  seatedIn?: Transform;
  /** Those whose trails would run through the view. */
  hidesTrails?: (ReplayObject | undefined)[];
}

export interface FramedFormation {
  /** The lead first. */
  members: ReplayObject[];
  /** Of the members' mean places, in the lead's axes. */
  centre: Vec3;
  radius: number;
}

export interface Situation {
  rig: Rig;
  time: number;
  /** In a clip, the time by which a camera chooses where to stand. It then never cuts. */
  heldAt?: number | null;
  subject: ReplayObject | undefined;
  second: ReplayObject | undefined;
  /** Others that the view of both is to hold. */
  group: ReplayObject[];
  /** The subject's place, or the place to look at without one. */
  focus: Vec3;
  /** The pilot's eye in the subject's frame. */
  cockpit: Vec3;
  /** The weapon to follow. */
  flight: Flight | undefined;
  /** The formation that the subject is in. */
  formation(): FramedFormation | undefined;
  towers(): Vec3[];
  /** The point of a runway or deck that the tower keeps in its picture. */
  runway(): Vec3 | undefined;
  floorAt(point: Vec3): number;
}

const NORMAL_VIEW = 50 * DEGREE;
const COCKPIT_VIEW = 58 * DEGREE;
const LEAST_HEIGHT = 1.5;
const FLY_BY_SECONDS = 8;
/** A formation is seen from behind and above, and from twice as far as one aircraft if it has this radius. */
const FORMATION_TILT = -28 * DEGREE;
const FORMATION_RADIUS = 13;
/** Seconds of averaging: little in the cockpit, which must feel crisp, and more outside. */
const STEADY = { cockpit: 0.6, outside: 0.9 };

const aboveGround = (point: Vec3, floorAt: Situation['floorAt']): Vec3 => [
  point[0],
  Math.max(point[1], floorAt(point) + LEAST_HEIGHT),
  point[2],
];

function lookAt({ floorAt }: Situation, from: Vec3, focus: Vec3, up = UP): CameraPose {
  const position = aboveGround(from, floorAt);
  return { eye: placed(position, lookAlong(subtract(focus, position), up)), fieldOfView: NORMAL_VIEW, focus };
}

const steadied = ({ subject, time, focus, rig }: Situation, reach = STEADY.outside, at = time): Transform =>
  (subject && steadyPose(subject, at, reach)) ?? transformOf(focus, [rig.heading, 0, 0]);

/** From a standing place, zoomed so that the subject looks as it would from the rig's range. */
function watchFrom(situation: Situation, from: Vec3, leastView: number): CameraPose {
  const pose = lookAt(situation, from, steadied(situation).position);
  const zoom = (2 * situation.rig.range) / Math.max(1, distance(from, pose.focus));
  return { ...pose, fieldOfView: clamp(NORMAL_VIEW * zoom, leastView, NORMAL_VIEW) };
}

/** In radians, up to the angle of attack of a slow approach. Nothing in a hover. */
function noseAbovePath(situation: Situation, pose: Transform): number {
  const [before, after] = [-0.5, 0.5].map(
    (step) => steadied(situation, STEADY.outside, situation.time + step).position,
  );
  const [, up, forward] = toLocal(pose, subtract(after, before));
  return clamp(Math.atan2(-up, forward), 0, 15 * DEGREE) * smoothStep(5, 25, forward);
}

/** The tower's picture holds at least this many metres of the runway, and leaves this much room around what it holds. */
const TOWER_PICTURE = { metres: 60, margin: 1.5 };
/** Over these angles between the aircraft and the runway, the tower gives up holding both. */
const AIRFIELD = { from: 45 * DEGREE, to: 70 * DEGREE };

/** One who is not there yet, or is gone, comes into the frame or leaves it over this many seconds. */
const FRAME_FADE = 4;

/** What a view of several must hold. */
function placesOf(group: ReplayObject[], time: number): Vec3[] {
  const members = group.flatMap((object) => {
    const [start, end] = (object.kind === 'aircraft' && lifetime(object)) || [time, time];
    const place = steadyPose(object, time, STEADY.outside)?.position;
    return place ? { place, weight: 1e-4 + smoothStep(FRAME_FADE, 0, Math.max(start - time, time - end)) } : [];
  });
  const total = members.reduce((sum, { weight }) => sum + weight, 0);
  const middle = members.reduce<Vec3>((sum, { place, weight }) => addScaled(sum, place, weight / total), [0, 0, 0]);
  return members.map(({ place, weight }) => lerp(middle, place, weight));
}

const CAMERAS: Record<CameraMode, (situation: Situation) => CameraPose> = {
  orbit(situation) {
    const { rig, focus } = situation;
    return lookAt(situation, addScaled(focus, axesOf([rig.heading, rig.pitch, 0]).forward, -rig.range), focus);
  },

  // Banks with the aircraft: a camera that stayed level would have to whip round at the top of every loop. It stands
  // above the flight path, not the nose, so that the place that the aircraft is making for shows above it.
  chase(situation) {
    const { rig, focus, subject } = situation;
    const pose = steadied(situation);
    const axes = compose(pose, transformOf([0, 0, 0], [0, -noseAbovePath(situation, pose), 0]));
    const from = addScaled(focus, toWorld(axes, [0, 0.29, -0.957]), rig.range);
    const { eye } = lookAt(situation, from, addScaled(focus, axes.up, 0.09 * rig.range), axes.up);
    return { eye, fieldOfView: NORMAL_VIEW, focus, hidesTrails: [subject] };
  },

  // Fixed in the lead's axes, so that only the wingmen's errors move.
  formation(situation) {
    const { rig, time, subject } = situation;
    const { members = [subject], centre = [0, 0, 0], radius = 0 } = situation.formation() ?? {};
    const [lead] = members;
    const isExact = lead?.track.g.length && !isCopyAt(lead, time);
    const pose = isExact ? trackPose(lead.track, time) : steadied({ ...situation, subject: lead });
    const sight = axesOf([rig.glance[0], clamp(rig.glance[1] + FORMATION_TILT, -1.5, 1.5), 0]);
    const focus = applyTo(pose, centre);
    const from = addScaled(focus, toWorld(pose, sight.forward), -rig.range * (1 + radius / FORMATION_RADIUS));
    return { ...lookAt(situation, from, focus, toWorld(pose, sight.up)), station: radius, hidesTrails: members };
  },

  // From so high that height hardly shifts anything.
  top({ rig, focus }) {
    const [x, , z] = add(focus, rig.pan);
    const height = clamp(rig.span * 40, 200_000, 4_000_000);
    const fieldOfView = 2 * Math.atan(rig.span / 2 / height);
    return { eye: placed([x, height, z], lookAlong([0, -1, 0], [0, 0, 1])), fieldOfView, focus: [x, 0, z] };
  },

  cockpit(situation) {
    const seatedIn = steadied(situation, STEADY.cockpit);
    const head = axesOf([...situation.rig.glance, 0]);
    const [x, y, z] = applyTo(seatedIn, situation.cockpit);
    const position: Vec3 = [x, Math.max(y, situation.floorAt([x, y, z]) + 0.3), z];
    const eye = placed(position, lookAlong(toWorld(seatedIn, head.forward), toWorld(seatedIn, head.up)));
    return {
      eye,
      fieldOfView: COCKPIT_VIEW,
      focus: addScaled(position, eye.forward, 3),
      seatedIn,
      hidesTrails: [situation.subject],
    };
  },

  // The pilot's head follows the second object.
  cockpitPadlock(situation) {
    const { second, time, rig } = situation;
    const own = steadied(situation, STEADY.cockpit);
    const target = second && steadyPose(second, time, STEADY.cockpit);
    const glance = target ? aimAlong(intoFrame(own, target.position)) : rig.glance;
    return CAMERAS.cockpit({ ...situation, rig: { ...rig, glance: [glance[0], glance[1]] } });
  },

  // Waits beside the place that the aircraft will pass, and moves on every few seconds.
  flyBy(situation) {
    const span = situation.subject && lifetime(situation.subject);
    const station = Math.floor(clamp(situation.heldAt ?? situation.time, ...(span ?? [0, 0])) / FLY_BY_SECONDS);
    const passing = steadied(situation, STEADY.outside, (station + 0.5) * FLY_BY_SECONDS);
    const side = toWorld(axesOf([aimAlong(passing.forward)[0], 0, 0]), [1.6, 0.3, 0]);
    return { ...watchFrom(situation, addScaled(passing.position, side, situation.rig.range), 9 * DEGREE), station };
  },

  tower(situation) {
    const towers = situation.towers();
    const { subject, heldAt, focus } = situation;
    const place = subject && typeof heldAt === 'number' ? steadied(situation, STEADY.outside, heldAt).position : focus;
    const ranges = towers.map((tower) => distance(tower, place));
    const station = ranges.indexOf(Math.min(...ranges));
    const alone = watchFrom(situation, towers[station] ?? situation.rig.anchor, 0.5 * DEGREE);
    const runway = situation.runway();
    if (!runway) return { ...alone, station };
    const from = alone.eye.position;
    const toRunway = normalize(subtract(runway, from));
    const apart = angleBetween(alone.eye.forward, toRunway) * DEGREE;
    const share = smoothStep(AIRFIELD.to, AIRFIELD.from, apart);
    const wanted = apart * TOWER_PICTURE.margin + TOWER_PICTURE.metres / Math.max(1, distance(from, runway));
    const sight = lerp(alone.eye.forward, toRunway, share / 2);
    const fieldOfView = clamp(wanted * share, alone.fieldOfView, NORMAL_VIEW);
    return { eye: placed(from, lookAlong(sight, UP)), fieldOfView, focus: alone.focus, station };
  },

  // Behind the subject, on the line to the second object.
  padlock(situation) {
    const { second, time, rig, focus } = situation;
    const target = second && steadyPose(second, time, STEADY.outside);
    if (!target) return CAMERAS.chase(situation);
    const own = steadied(situation);
    const sight = normalize(addScaled(subtract(target.position, own.position), own.forward, 0.01));
    // Straight above or below, "up" has no meaning; there the aircraft's tail takes its place.
    const axes = lookAlong(sight, addScaled(UP, own.forward, -sight[1] * smoothStep(0.75, 1, Math.abs(sight[1]))));
    const from = addScaled(focus, toWorld(axes, [0, 0.26, -0.97]), rig.range);
    return lookAt(situation, from, addScaled(focus, toWorld(axes, [0, 0.17, 0]), rig.range), axes.up);
  },

  // Far enough back for the subject, the second object and the weapon between them, from whichever side the user turns to.
  both(situation) {
    const { rig, second, group, time, flight } = situation;
    const own = steadied(situation).position;
    const other =
      (second && steadyPose(second, time, STEADY.outside)?.position) ?? (flight ? flightPosition(flight, time) : own);
    const places = group.length ? placesOf(group, time) : [own, other];
    const middle = centreOf(boundsOf(places) ?? { min: own, max: own });
    const radius = Math.max(0, ...places.map((place) => distance(place, middle)));
    const range = Math.hypot(radius * 3.1, 3 * rig.range) * rig.margin;
    const { forward, up } = axesOf([rig.heading, rig.pitch, 0]);
    // Aimed a little low, so that neither is hidden by the flight data at the foot of the view.
    const aim = addScaled(middle, up, -0.07 * range);
    return lookAt(situation, addScaled(aim, forward, -range), aim);
  },

  // Behind the weapon. It stops short of the end, to watch the hit from outside the blast.
  weapon(situation) {
    const { flight, time, rig } = situation;
    if (!flight || (time < flight.start && typeof situation.heldAt !== 'number'))
      return { ...CAMERAS.chase(situation), station: -1 };
    const at = clamp(time, flight.start, Math.max(flight.start, flight.end - 0.15));
    const axes = lookAlong(
      addScaled(normalize(flightDirection(flight, at)), normalize(flightDirection(flight, at - 0.5)), 1),
      UP,
    );
    const from = addScaled(flightPosition(flight, at), toWorld(axes, [0.12, 0.16, -0.7]), rig.range);
    return { ...lookAt(situation, from, flightPosition(flight, time)), station: flight.start };
  },

  fixed: (situation) => watchFrom(situation, situation.rig.anchor, 12 * DEGREE),

  free({ rig, floorAt }) {
    const eye = transformOf(aboveGround(rig.anchor, floorAt), [rig.heading, rig.pitch, 0]);
    return { eye, fieldOfView: NORMAL_VIEW, focus: addScaled(eye.position, eye.forward, 30) };
  },
};

export const cameraPoseFor = (situation: Situation): CameraPose => CAMERAS[situation.rig.mode](situation);

/** Part of the way from one pose to another. Range and zoom change by ratio, so the subject keeps a steady size. */
export function blendPoses(
  from: CameraPose,
  to: CameraPose,
  fraction: number,
  floorAt: Situation['floorAt'],
): CameraPose {
  const byRatio = (a: number, b: number): number => Math.exp(mix(Math.log(a), Math.log(b), fraction));
  const rangeOf = ({ eye, focus }: CameraPose): number => Math.max(0.01, distance(eye.position, focus));
  const axes = blendAxes(from.eye, to.eye, fraction);
  const focus = lerp(from.focus, to.focus, fraction);
  const position = aboveGround(addScaled(focus, axes.forward, -byRatio(rangeOf(from), rangeOf(to))), floorAt);
  return { eye: placed(position, axes), fieldOfView: byRatio(from.fieldOfView, to.fieldOfView), focus };
}
