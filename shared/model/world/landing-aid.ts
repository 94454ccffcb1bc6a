import { clamp, DEGREE } from '../../geometry/scalar';
import { centroid, distance, vec3At, type Vec3 } from '../../geometry/vec3';
import { memoize } from '../collections';
import type { Model } from '../mesh/model';
import type { VehicleData } from './vehicle';

/** One triangle of a PAPI's or a VASI's lights. */
export interface Lamp {
  position: Vec3;
  radius: number;
  /** Which quarter of the lights it is in; 0 is nearest the runway. */
  quarter: number;
}

const MOST_LAMPS = 64;

/** The game takes the first part of the model for the lights. */
export const lampsOf = memoize(({ surfaces, nodes }: Model): Lamp[] => {
  const triangles: Vec3[][] = [];
  for (const { positions, tags } of nodes.length ? surfaces : [])
    for (let corner = 0; corner < tags.length / 2; corner += 3)
      if (tags[corner * 2] === 0) triangles.push([0, 1, 2].map((i) => vec3At(positions, (corner + i) * 3)));
  return (triangles.length > MOST_LAMPS ? [] : triangles).map((corners, i) => {
    const position = centroid(corners);
    return {
      position,
      radius: Math.max(...corners.map((corner) => distance(corner, position))),
      quarter: Math.floor((4 * i) / triangles.length),
    };
  });
});

/** From 0 for red to 1 for white, for an eye at a place in the object's axes. From behind, all are red. */
export function whitenessOf(aid: NonNullable<VehicleData['landingAid']>, quarter: number, [, up, ahead]: Vec3): number {
  const angle = ahead > 0 ? Math.atan(up / ahead) / DEGREE : 0;
  const [red, white] = aid === 'VASI' ? [2.5, 3.5] : [3.75 - 0.75 * quarter, 4.5 - 0.75 * quarter];
  return clamp((angle - red) / (white - red), 0, 1);
}
