import type { Axes } from '../../geometry/attitude';
import { DEGREE } from '../../geometry/scalar';
import { scale, type Vec3 } from '../../geometry/vec3';

/** OpenZone's manual equates 10 units with about 8 feet. */
export const METRES_PER_UNIT = 0.24;

/** From north, west, up to east, up, north. The mirroring turns OpenZone's clockwise fronts into the game's. */
export const toGameAxes = ([north, west, up]: Vec3): Vec3 => [-west, up, north];
export const toGame = (point: Vec3): Vec3 => scale(toGameAxes(point), METRES_PER_UNIT);

export const times = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

/** About Z, then X, then Y; Y turns the opposite way to the others. */
export function rotation([aboutX, aboutY, aboutZ]: Vec3): Axes {
  const turn = (a: number, b: number, degrees: number): [number, number] => {
    const sin = Math.sin(degrees * DEGREE);
    const cos = Math.cos(degrees * DEGREE);
    return [a * cos - b * sin, a * sin + b * cos];
  };
  const rotate = ([x, y, z]: Vec3): Vec3 => {
    [x, y] = turn(x, y, aboutZ);
    [y, z] = turn(y, z, aboutX);
    [z, x] = turn(z, x, -aboutY);
    return [x, y, z];
  };
  return { right: rotate([1, 0, 0]), up: rotate([0, 1, 0]), forward: rotate([0, 0, 1]) };
}
