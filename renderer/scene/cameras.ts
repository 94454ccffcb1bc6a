import { aimAlong, axesOf, blendAxes, lookAlong } from '#shared/geometry/attitude';
import { DEGREE, mix } from '#shared/geometry/scalar';
import { placed, type Transform } from '#shared/geometry/transform';
import { add, addScaled, distance, length, lerp, subtract, UP, type Vec3 } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/replay/model';
import { lifetime, poseAt, positionAt } from '#shared/replay/pose';

export const CAMERA_NAMES = { orbit: 'Orbit', chase: 'Chase', top: 'Top' };

export type CameraMode = keyof typeof CAMERA_NAMES;

/** What the user has set by dragging and zooming. Angles have the game's signs. */
export interface Rig {
  mode: CameraMode;
  heading: number;
  pitch: number;
  range: number;
  /** The metres that the top view covers from bottom to top. */
  span: number;
  /** How far the top view has been dragged from its subject. */
  pan: Vec3;
}

/** Where a camera is and how it sees, before a window gives it a size. */
export interface Shot {
  eye: Transform;
  /** Vertical, in radians. */
  fieldOfView: number;
  focus: Vec3;
}

export interface Situation {
  rig: Rig;
  time: number;
  subject: ReplayObject | undefined;
  /** The subject's place, or the place to look at without one. */
  focus: Vec3;
}

const NORMAL_VIEW = 50 * DEGREE;
/** So narrow that height hardly shifts anything: the top view reads as a map. */
const MAP_VIEW = 6 * DEGREE;
const LEAST_HEIGHT = 1.5;
const CHASE_LOOK_BACK = 0.8;

function lookAt(from: Vec3, focus: Vec3): Shot {
  const position: Vec3 = [from[0], Math.max(from[1], LEAST_HEIGHT), from[2]];
  return { eye: placed(position, lookAlong(subtract(focus, position), UP)), fieldOfView: NORMAL_VIEW, focus };
}

const around = (focus: Vec3, heading: number, pitch: number, range: number): Shot =>
  lookAt(addScaled(focus, axesOf([heading, pitch, 0]).forward, -range), focus);

/** The way the subject has lately been going. Taken from the track, so it is the same however the time was reached. */
function course(subject: ReplayObject, time: number): Vec3 {
  const nose = poseAt(subject, time)?.forward ?? [0, 0, 1];
  const span = lifetime(subject);
  if (!span) return nose;
  const now = Math.min(Math.max(time, span[0] + CHASE_LOOK_BACK), span[1]);
  const travel = subtract(positionAt(subject.track, now), positionAt(subject.track, now - CHASE_LOOK_BACK));
  // At a crawl the nose decides.
  return addScaled(travel, nose, Math.max(0, 20 - length(travel)));
}

const SHOTS: Record<CameraMode, (situation: Situation) => Shot> = {
  orbit: ({ rig, focus }) => around(focus, rig.heading, rig.pitch, rig.range),
  chase({ rig, focus, subject, time }) {
    const [heading, pitch] = subject ? aimAlong(course(subject, time)) : [rig.heading, 0];
    return around(focus, heading, pitch * 0.7 - 12 * DEGREE, rig.range);
  },
  top({ rig, focus }) {
    const centre = add(focus, rig.pan);
    const position = addScaled(centre, UP, rig.span / 2 / Math.tan(MAP_VIEW / 2));
    return { eye: placed(position, lookAlong([0, -1, 0], [0, 0, 1])), fieldOfView: MAP_VIEW, focus: centre };
  },
};

export const shotFor = (situation: Situation): Shot => SHOTS[situation.rig.mode](situation);

/** Part of the way from one shot to another. Range and zoom change by ratio, so the subject keeps a steady size. */
export function blendShots(from: Shot, to: Shot, fraction: number): Shot {
  const byRatio = (a: number, b: number): number => Math.exp(mix(Math.log(a), Math.log(b), fraction));
  const rangeOf = ({ eye, focus }: Shot): number => Math.max(0.01, distance(eye.position, focus));
  const axes = blendAxes(from.eye, to.eye, fraction);
  const focus = lerp(from.focus, to.focus, fraction);
  const position = addScaled(focus, axes.forward, -byRatio(rangeOf(from), rangeOf(to)));
  position[1] = Math.max(position[1], LEAST_HEIGHT);
  return { eye: placed(position, axes), fieldOfView: byRatio(from.fieldOfView, to.fieldOfView), focus };
}
