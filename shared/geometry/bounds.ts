import { distance, lerp, type Vec3 } from './vec3';

export interface Bounds {
  min: Vec3;
  max: Vec3;
}

/** Grows the box in place to hold the point. Null is the box around nothing. */
export function include(bounds: Bounds | null, point: Vec3): Bounds {
  if (!bounds) return { min: [...point], max: [...point] };
  for (let axis = 0; axis < 3; axis++) {
    if (point[axis] < bounds.min[axis]) bounds.min[axis] = point[axis];
    if (point[axis] > bounds.max[axis]) bounds.max[axis] = point[axis];
  }
  return bounds;
}

export const boundsOf = (points: Vec3[]): Bounds | null => points.reduce<Bounds | null>(include, null);

export const centreOf = ({ min, max }: Bounds): Vec3 => lerp(min, max, 0.5);

export const radiusOf = ({ min, max }: Bounds): number => distance(min, max) / 2;

/** A north-up map of this size that holds the box with some room to spare, and spans at least `leastSpan` metres. */
export function fitMap(
  bounds: Bounds,
  width: number,
  height: number,
  leastSpan: number,
): { scale: number; pixelOf: (point: Vec3) => [x: number, y: number] } {
  const [east, , north] = centreOf(bounds);
  const extent = (axis: number): number => Math.max(leastSpan, bounds.max[axis] - bounds.min[axis]);
  const scale = 0.9 * Math.min(width / extent(0), height / extent(2));
  return { scale, pixelOf: ([x, , z]) => [width / 2 + (x - east) * scale, height / 2 - (z - north) * scale] };
}
