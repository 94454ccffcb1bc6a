import { clamp, DEGREE } from './scalar';
import { addScaled, cross, dot, length, lerp, normalize, scale, type Vec3 } from './vec3';

/** Radians, with the game's signs: positive heading turns left, pitch raises the nose, bank drops the left wing. */
export type Attitude = [heading: number, pitch: number, bank: number];

export interface Axes {
  right: Vec3;
  up: Vec3;
  forward: Vec3;
}

// Here and in pose.ts vectors are indexed, not destructured: V8 then inlines the functions and allocates far less.

export function axesOf(attitude: Attitude): Axes {
  const { sin, cos } = Math;
  return axesBy(
    sin(attitude[0]),
    cos(attitude[0]),
    sin(attitude[1]),
    cos(attitude[1]),
    sin(attitude[2]),
    cos(attitude[2]),
  );
}

/** From the sines and cosines of heading, pitch and bank. */
export function axesBy(sinH: number, cosH: number, sinP: number, cosP: number, sinB: number, cosB: number): Axes {
  return {
    right: [cosH * cosB + sinH * sinP * sinB, cosP * sinB, sinH * cosB - cosH * sinP * sinB],
    up: [sinH * sinP * cosB - cosH * sinB, cosP * cosB, -cosH * sinP * cosB - sinH * sinB],
    forward: [-sinH * cosP, sinP, cosH * cosP],
  };
}

/** Of a unit vector. */
export const pitchOf = (forward: Vec3): number => Math.asin(clamp(forward[1], -1, 1));

/** Heading and pitch of a direction, with the wings level. */
export function aimAlong(direction: Vec3): Attitude {
  const unit = normalize(direction);
  return [Math.atan2(-unit[0], unit[2]), pitchOf(unit), 0];
}

export function bankOf({ right, up, forward }: Axes): number {
  if (Math.abs(forward[1]) < 0.9999) return Math.atan2(right[1], up[1]);
  // Near the vertical only heading and bank together mean anything, so bank must be measured from that same heading.
  const level = axesOf(aimAlong(forward));
  return Math.atan2(-dot(up, level.right), dot(up, level.up));
}

export function attitudeOf(axes: Axes): Attitude {
  const aim = aimAlong(axes.forward);
  return [aim[0], aim[1], bankOf(axes)];
}

/** Square axes with this forward direction, and an up as near the given one as can be. */
export function lookAlong(direction: Vec3, roughUp: Vec3): Axes {
  const forward = normalize(direction);
  const side = cross(roughUp, forward);
  if (length(side) < 1e-9) return axesOf(aimAlong(forward));
  const right = normalize(side);
  return { right, up: cross(forward, right), forward };
}

/** The game's interpolation: the forward and up vectors are blended, so no angle wraps. */
export const blendAxes = (a: Axes, b: Axes, fraction: number): Axes =>
  lookAlong(lerp(a.forward, b.forward, fraction), lerp(a.up, b.up, fraction));

export const toLocal = ({ right, up, forward }: Axes, world: Vec3): Vec3 => [
  dot(world, right),
  dot(world, up),
  dot(world, forward),
];

export const toWorld = ({ right, up, forward }: Axes, local: Vec3): Vec3 =>
  addScaled(addScaled(scale(right, local[0]), up, local[1]), forward, local[2]);

/** Degrees clockwise from true north, in [0, 360). */
export function bearingOf(direction: Vec3): number {
  const degrees = Math.atan2(direction[0], direction[2]) / DEGREE;
  return degrees < -1e-12 ? degrees + 360 : Math.max(0, degrees);
}
