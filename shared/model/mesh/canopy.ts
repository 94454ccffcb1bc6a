import { cross, dot, subtract, vec3At, type Vec3 } from '../../geometry/vec3';
import { applyTo } from '../../geometry/transform';
import { leastBy } from '../collections';
import { FaceFlag, type Model, type Surface } from './model';
import { poseNodes } from './nodes';

/** Where a pilot looks through glass: up, ahead, and to the front on either side. */
const SIGHT_LINES: Vec3[] = [
  [0.03, 1, 0.05],
  [0.03, 0.6, 0.8],
  [0.1, 0.1, 1],
  [0.7, 0.1, 0.7],
  [-0.7, 0.1, 0.7],
];
/** A canopy's panes lie within so many metres of the eye. A colour that goes on beyond them is the skin's. */
const REACH = 4.5;
/** A larger model is left as it is painted. */
const MOST_TRIANGLES = 200_000;

interface Triangle {
  surface: Surface;
  first: number;
  /** Relative to the eye. */
  corners: Vec3[];
}

/** How far along a line from the origin it meets a triangle; Infinity if it does not. */
function rangeTo([a, b, c]: Vec3[], way: Vec3): number {
  const sides = [cross(a, b), cross(b, c), cross(c, a)].map((normal) => dot(normal, way));
  const normal = cross(subtract(b, a), subtract(c, a));
  const range = dot(normal, a) / dot(normal, way);
  return range > 0 && (sides.every((side) => side >= 0) || sides.every((side) => side <= 0)) ? range : Infinity;
}

const areaOf = (triangles: Triangle[]): number =>
  triangles.reduce((sum, { corners: [a, b, c] }) => sum + Math.hypot(...cross(subtract(b, a), subtract(c, a))), 0);

/** Those that hang together with one of them by their corners. */
function joinedTo(start: Triangle, triangles: Triangle[]): Triangle[] {
  const byCorner = Map.groupBy(
    triangles.flatMap((triangle) => triangle.corners.map((corner) => ({ triangle, corner }))),
    ({ corner }) => corner.join(),
  );
  const found = new Set([start]);
  for (const { corners } of found) {
    for (const corner of corners) {
      for (const { triangle } of byCorner.get(corner.join()) ?? []) found.add(triangle);
      byCorner.delete(corner.join());
    }
  }
  return [...found];
}

/**
 * Marks an aircraft's canopy as glass. No model says which faces those are, so they are found by the colour that the
 * pilot looks out through.
 */
export function markCanopy({ surfaces, nodes, source }: Model, eye: Vec3): void {
  if (source.triangles > MOST_TRIANGLES) return;
  const parts = poseNodes(nodes);
  const triangles = surfaces.flatMap((surface) =>
    Array.from({ length: surface.positions.length / 9 }, (_, i) => 3 * i).flatMap((first): Triangle[] => {
      const part = parts[surface.tags[2 * first]];
      if (part === null) return [];
      const corners = [0, 1, 2].map((i) => vec3At(surface.positions, 3 * (first + i)));
      return [
        { surface, first, corners: corners.map((corner) => subtract(part ? applyTo(part, corner) : corner, eye)) },
      ];
    }),
  );
  const colourOf = ({ surface: { colours }, first }: Triangle): number =>
    (colours[4 * first] << 16) | (colours[4 * first + 1] << 8) | colours[4 * first + 2];
  const isNear = ({ corners }: Triangle): boolean => corners.every((corner) => dot(corner, corner) < REACH ** 2);
  const byColour = Map.groupBy(triangles, colourOf);
  const near = triangles.filter(isNear);
  for (const way of SIGHT_LINES) {
    const met = near.filter(({ corners }) => rangeTo(corners, way) < Infinity);
    const outermost = leastBy(met, ({ corners }) => -rangeTo(corners, way));
    if (!outermost) continue;
    const [red, , blue] = outermost.surface.colours.subarray(4 * outermost.first);
    // Glass is painted blue or dark.
    if (blue < red + 20 && red > 70) continue;
    const same = byColour.get(colourOf(outermost)) ?? [];
    const isLocal = (patch: Triangle[]): boolean => areaOf(patch.filter(isNear)) > 0.6 * areaOf(patch);
    const panes = isLocal(same) ? same : joinedTo(outermost, same);
    for (const { surface, first } of isLocal(panes) ? panes.filter(isNear) : [])
      for (const i of [0, 1, 2]) surface.tags[2 * (first + i) + 1] |= FaceFlag.glass;
  }
}
