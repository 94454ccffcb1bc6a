import { centreOf, radiusOf } from '#shared/geometry/bounds';
import { DEGREE, smoothStep } from '#shared/geometry/scalar';
import { length, type Vec3 } from '#shared/geometry/vec3';
import type { Spot } from '#shared/formats/library/schema';
import type { Model } from '#shared/model/mesh/model';
import type { Stage } from '../gl/stage';
import type { View } from '../view';

/** All the copies of one mesh: x, y, z, the sine and cosine of the heading, and size. */
export interface Crowd {
  model: Model;
  copies: Float64Array;
}

const LEAST_PIXELS = 0.7;
/** A tree starts to take its next level's shape at this share of that level's range. */
const BLEND_FROM = 0.7;
const RING_COLOUR: Vec3 = [1, 0.78, 0.34];

export function crowdOf(model: Model, spots: Spot[], floorAt: (point: Vec3) => number): Crowd {
  const copies = new Float64Array(spots.length * 6);
  spots.forEach(([x, z, heading, size], i) =>
    copies.set([x, floorAt([x, 0, z]), z, Math.sin(heading * DEGREE), Math.cos(heading * DEGREE), size], i * 6),
  );
  return { model, copies };
}

/**
 * Each copy that may show, at the level of detail for its distance. A forest's cost is in its triangles more than its
 * pixels, so a lower resolution brings the coarser levels nearer. The vector sums are written out, to allocate nothing.
 */
export function drawCrowd(
  stage: Stage,
  { eye, focal, width, height }: View,
  { model, copies }: Crowd,
  resolution: number,
): void {
  if (!model.bounds) return;
  const radius = radiusOf(model.bounds) + length(centreOf(model.bounds));
  const levels = [{ model, from: 0 }, ...(model.levels ?? [])].map((level) => ({
    add: stage.crowd(level.model),
    from: level.from * resolution ** 2,
  }));
  const [eyeX, eyeY, eyeZ] = eye.position;
  const [aheadX, aheadY, aheadZ] = eye.forward;
  /** The view is taken as the cone through its corners. */
  const spread = Math.hypot(1, Math.hypot(width, height) / 2 / focal);
  for (let at = 0; at < copies.length; at += 6) {
    const x = copies[at] - eyeX;
    const y = copies[at + 1] - eyeY;
    const z = copies[at + 2] - eyeZ;
    const size = copies[at + 5];
    const range = Math.sqrt(x * x + y * y + z * z);
    const depth = x * aheadX + y * aheadY + z * aheadZ;
    if (range - radius * size > (depth + radius * size) * spread || radius * size * focal < LEAST_PIXELS * range)
      continue;
    let level = levels.length - 1;
    while (levels[level].from * size > range) level--;
    const until = level + 1 < levels.length ? levels[level + 1].from * size : Infinity;
    const blend = smoothStep(BLEND_FROM, 1, range / until);
    levels[level].add(copies[at], copies[at + 1], copies[at + 2], copies[at + 3], copies[at + 4], size, blend);
  }
}

/** A ring on the ground around the chosen copy. */
export function drawChoice(stage: Stage, { bounds }: Model, [x, z, , size]: Spot, floor: number): void {
  const radius = size * (bounds ? 0.6 * Math.hypot(bounds.max[0] - bounds.min[0], bounds.max[2] - bounds.min[2]) : 5);
  const point = (degrees: number): Vec3 => [
    x + radius * Math.sin(degrees * DEGREE),
    floor + 0.2,
    z + radius * Math.cos(degrees * DEGREE),
  ];
  for (let degrees = 0; degrees < 360; degrees += 10)
    stage.line(point(degrees), point(degrees + 10), RING_COLOUR, 1, 2);
}
