import { boundsOf, type Bounds } from '../../geometry/bounds';
import type { Vec3 } from '../../geometry/vec3';
import type { CloudLayer, CloudShapes } from './model';

/** One of the game's clouds. A solid one is an ellipsoid that fills its bounds. */
export interface Cloud {
  kind: 'solid' | 'flat';
  bounds: Bounds;
}

export function cloudsOf({ flat, solid }: CloudShapes): Cloud[] {
  const cloudOf = (kind: Cloud['kind'], points: Vec3[]): Cloud[] => {
    const bounds = boundsOf(points);
    return bounds && [...bounds.min, ...bounds.max].every((value) => Math.abs(value) < 1e9) ? [{ kind, bounds }] : [];
  };
  return [
    ...flat.flatMap(({ corners }) => cloudOf('flat', corners)),
    ...solid.flatMap(({ vertices }) => cloudOf('solid', vertices)),
  ];
}

/** For each kind that there is, the lowest base and the highest top. */
export const cloudBands = (clouds: Cloud[]): (CloudLayer & Pick<Cloud, 'kind'>)[] =>
  (['solid', 'flat'] as const).flatMap((kind) => {
    const all = boundsOf(clouds.flatMap((cloud) => (cloud.kind === kind ? [cloud.bounds.min, cloud.bounds.max] : [])));
    return all ? { kind, base: all.min[1], top: all.max[1] } : [];
  });
