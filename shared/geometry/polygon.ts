import earcut from 'earcut';
import { add, cross, dot, normalize, subtract, type Vec3 } from './vec3';

/** The unit normal on the side from which (p1 − p0) × (p2 − p1) points; zero for a polygon with no area. */
export function polygonNormal(corners: Vec3[]): Vec3 {
  let sum: Vec3 = [0, 0, 0];
  for (let i = 2; i < corners.length; i++) {
    sum = add(sum, cross(subtract(corners[i - 1], corners[0]), subtract(corners[i], corners[0])));
  }
  return normalize(sum);
}

const turnAt = (a: Vec3, b: Vec3, c: Vec3, normal: Vec3): number => dot(cross(subtract(b, a), subtract(c, b)), normal);

function isConvex(corners: Vec3[], normal: Vec3): boolean {
  // A repeated corner has no turn of its own, and would hide a dent.
  const distinct = corners.filter((corner, i) => corner.some((value, axis) => value !== corners.at(i - 1)?.[axis]));
  const count = distinct.length;
  return distinct.every(
    (corner, i) => turnAt(corner, distinct[(i + 1) % count], distinct[(i + 2) % count], normal) >= 0,
  );
}

/** Corner numbers, three for each triangle, wound as the polygon is. `onConcave` is called before the costly way is taken. */
export function triangulate(corners: Vec3[], onConcave?: (corners: number) => void): number[] {
  if (corners.length <= 3) return corners.length === 3 ? [0, 1, 2] : [];
  const normal = polygonNormal(corners);
  if (isConvex(corners, normal)) {
    const fan: number[] = [];
    for (let i = 2; i < corners.length; i++) fan.push(0, i - 1, i);
    return fan;
  }
  onConcave?.(corners.length);
  const sizes = normal.map(Math.abs);
  const across = sizes.indexOf(Math.max(...sizes));
  const triangles = earcut(corners.flatMap((corner) => [corner[(across + 1) % 3], corner[(across + 2) % 3]]));
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = triangles.slice(i, i + 3);
    if (turnAt(corners[a], corners[b], corners[c], normal) < 0) [triangles[i + 1], triangles[i + 2]] = [c, b];
  }
  return triangles;
}
