import type { Vec3 } from '../../geometry/vec3';
import { countSteps } from '../../model/step-limit';

export interface Approach {
  time: number;
  distance: number;
}

/** When two moving points are nearest. Both are taken to move straight for `step` seconds at a time. */
export function closestApproach(
  a: (time: number) => Vec3,
  b: (time: number) => Vec3,
  from: number,
  to: number,
  step: number,
): Approach {
  countSteps(10 * (2 + (to - from) / step));
  // In plain numbers: every shot and every hit asks this many times.
  let one = a(from);
  let other = b(from);
  let east = one[0] - other[0];
  let up = one[1] - other[1];
  let north = one[2] - other[2];
  let least = east * east + up * up + north * north;
  let nearest = from;
  for (let time = from; time < to; time += step) {
    const seconds = Math.min(step, to - time);
    one = a(time + seconds);
    other = b(time + seconds);
    const eastStep = one[0] - other[0] - east;
    const upStep = one[1] - other[1] - up;
    const northStep = one[2] - other[2] - north;
    const closing = -(east * eastStep + up * upStep + north * northStep);
    const share = closing > 0 ? Math.min(1, closing / (eastStep ** 2 + upStep ** 2 + northStep ** 2)) : 0;
    const squared = (east + eastStep * share) ** 2 + (up + upStep * share) ** 2 + (north + northStep * share) ** 2;
    if (squared < least) {
      least = squared;
      nearest = time + share * seconds;
    }
    east += eastStep;
    up += upStep;
    north += northStep;
  }
  return { time: nearest, distance: Math.sqrt(least) };
}
