import { clamp } from '../../geometry/scalar';
import { addScaled, dot, length, subtract, type Vec3 } from '../../geometry/vec3';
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
  let gap = subtract(a(from), b(from));
  const closest = { time: from, distance: length(gap) };
  for (let time = from; time < to; time += step) {
    const seconds = Math.min(step, to - time);
    const next = subtract(a(time + seconds), b(time + seconds));
    const change = subtract(next, gap);
    const share = clamp(-dot(gap, change) / (dot(change, change) || 1), 0, 1);
    const distance = length(addScaled(gap, change, share));
    if (distance < closest.distance) Object.assign(closest, { time: time + share * seconds, distance });
    gap = next;
  }
  return closest;
}
