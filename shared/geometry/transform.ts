import { axesOf, toLocal, toWorld, type Attitude, type Axes } from './attitude';
import { add, scale, subtract, type Vec3 } from './vec3';

/** A place and a set of axes: takes a point from an object's own frame to its parent's. */
export interface Transform extends Axes {
  position: Vec3;
}

export function placed(position: Vec3, { right, up, forward }: Axes): Transform {
  return { position, right, up, forward };
}

export const transformOf = (position: Vec3, attitude: Attitude = [0, 0, 0]): Transform =>
  placed(position, axesOf(attitude));

export const IDENTITY: Transform = transformOf([0, 0, 0]);

export const applyTo = (transform: Transform, point: Vec3): Vec3 => add(transform.position, toWorld(transform, point));

/** The inverse of `applyTo`, for transforms that do not scale. */
export const intoFrame = (transform: Transform, point: Vec3): Vec3 =>
  toLocal(transform, subtract(point, transform.position));

export const compose = (parent: Transform, child: Transform): Transform => ({
  position: applyTo(parent, child.position),
  right: toWorld(parent, child.right),
  up: toWorld(parent, child.up),
  forward: toWorld(parent, child.forward),
});

export const scaled = ({ position, right, up, forward }: Transform, size: number): Transform => ({
  position,
  right: scale(right, size),
  up: scale(up, size),
  forward: scale(forward, size),
});
