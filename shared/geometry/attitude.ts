import { clamp, DEGREE, modulo } from './scalar';
import { addScaled, cross, dot, length, lerp, normalize, scale, type Vec3 } from './vec3';

/** Radians, with the game's signs: positive heading turns left, pitch raises the nose, bank drops the left wing. */
export type Attitude = [heading: number, pitch: number, bank: number];

export interface Axes {
  right: Vec3;
  up: Vec3;
  forward: Vec3;
}

export function axesOf([heading, pitch, bank]: Attitude): Axes {
  const sinH = Math.sin(heading);
  const cosH = Math.cos(heading);
  const sinP = Math.sin(pitch);
  const cosP = Math.cos(pitch);
  const sinB = Math.sin(bank);
  const cosB = Math.cos(bank);
  return {
    right: [cosH * cosB + sinH * sinP * sinB, cosP * sinB, sinH * cosB - cosH * sinP * sinB],
    up: [sinH * sinP * cosB - cosH * sinB, cosP * cosB, -cosH * sinP * cosB - sinH * sinB],
    forward: [-sinH * cosP, sinP, cosH * cosP],
  };
}

/** Heading and pitch of a direction, with the wings level. */
export function aimAlong(direction: Vec3): Attitude {
  const [x, y, z] = normalize(direction);
  return [Math.atan2(-x, z), Math.asin(clamp(y, -1, 1)), 0];
}

export function attitudeOf({ forward, up }: Axes): Attitude {
  const [heading, pitch] = aimAlong(forward);
  const level = axesOf([heading, pitch, 0]);
  return [heading, pitch, Math.atan2(-dot(up, level.right), dot(up, level.up))];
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

export const toWorld = ({ right, up, forward }: Axes, [x, y, z]: Vec3): Vec3 =>
  addScaled(addScaled(scale(right, x), up, y), forward, z);

/** Degrees clockwise from true north, in [0, 360). */
export const bearingOf = (direction: Vec3): number => modulo(Math.atan2(direction[0], direction[2]) / DEGREE, 360);
