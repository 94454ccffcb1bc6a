import { DEGREE } from '../../geometry/scalar';
import type { Vec3 } from '../../geometry/vec3';

/** Where a wingman flies, as seen from above the lead. */
export type Sector = 'astern' | 'left' | 'right' | 'abreast-left' | 'abreast-right' | 'ahead';

export type Shape =
  'diamond' | 'delta' | 'vic' | 'finger-four' | 'echelon-left' | 'echelon-right' | 'trail' | 'line-abreast' | 'other';

/** Astern and abreast reach this many degrees either side. */
const HALF_SECTOR = 15;

/** Of a place right, up and forward of the lead. */
export function sectorOf([right, , forward]: Vec3): Sector {
  const fromTail = Math.atan2(Math.abs(right), -forward) / DEGREE;
  const side = right < 0 ? 'left' : 'right';
  if (fromTail < HALF_SECTOR) return 'astern';
  if (fromTail < 90 - HALF_SECTOR) return side;
  return fromTail < 90 + HALF_SECTOR ? `abreast-${side}` : 'ahead';
}

export function shapeOf(places: Vec3[]): Shape {
  const sectors = places.map(sectorOf);
  const count = (wanted: Sector): number => sectors.filter((sector) => sector === wanted).length;
  const [astern, left, right] = [count('astern'), count('left'), count('right')];
  if (count('abreast-left') + count('abreast-right') === places.length) return 'line-abreast';
  if (astern + left + right < places.length) return 'other';
  if (astern === places.length) return 'trail';
  if (!astern && !(left && right)) return left ? 'echelon-left' : 'echelon-right';
  if (left === right) return !astern ? 'vic' : places.length === 3 ? 'diamond' : 'delta';
  return !astern && places.length === 3 ? 'finger-four' : 'other';
}
