import { toWorld } from '#shared/geometry/attitude';
import { intoFrame, type Transform } from '#shared/geometry/transform';
import { addScaled, dot, normalize, subtract, type Vec3 } from '#shared/geometry/vec3';

/** A camera and the rectangle that it fills, in CSS pixels. */
export interface View {
  eye: Transform;
  width: number;
  height: number;
  /** The pixels that one metre covers at a depth of one metre. */
  focal: number;
  /** Haze and cloud begin only past this range, so that they never hide the subject. */
  clearRange: number;
}

export type Pixel = [x: number, y: number];

/** From the top left; null behind the camera. */
export function project({ eye, width, height, focal }: View, point: Vec3): Pixel | null {
  const [x, y, depth] = intoFrame(eye, point);
  return depth > 0.1 ? [width / 2 + (x * focal) / depth, height / 2 - (y * focal) / depth] : null;
}

export const pixelsPerMetre = ({ eye, focal }: View, point: Vec3): number =>
  focal / Math.max(1, Math.abs(dot(subtract(point, eye.position), eye.forward)));

/** Whether any of a ball may show. */
export function mayShow({ eye, width, height, focal }: View, centre: Vec3, radius: number): boolean {
  const [x, y, depth] = intoFrame(eye, centre);
  const reach = (depth + radius) / focal / 2;
  return reach > 0 && Math.abs(x) - radius < reach * width && Math.abs(y) - radius < reach * height;
}

const FARTHEST_GROUND = 200_000;

/** Where the line of sight through a pixel meets the terrain; null in the sky. */
export function groundUnder(
  { eye, width, height, focal }: View,
  [x, y]: Pixel,
  floorAt: (point: Vec3) => number,
): Vec3 | null {
  const sight = normalize(toWorld(eye, [x - width / 2, height / 2 - y, focal]));
  const at = (range: number): Vec3 => addScaled(eye.position, sight, range);
  const isBelow = (range: number): boolean => at(range)[1] <= floorAt(at(range));
  let near = 0;
  let far = 1;
  while (!isBelow(far)) {
    near = far;
    far = far * 1.03;
    if (far > FARTHEST_GROUND) return null;
  }
  while (far - near > 0.001)
    [near, far] = isBelow((near + far) / 2) ? [near, (near + far) / 2] : [(near + far) / 2, far];
  return at(far);
}
