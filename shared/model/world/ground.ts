import { boundsOf } from '../../geometry/bounds';
import { clamp } from '../../geometry/scalar';
import { applyTo, intoFrame } from '../../geometry/transform';
import type { Vec3 } from '../../geometry/vec3';
import { memoize } from '../collections';
import { countSteps } from '../step-limit';
import type { ElevationGrid, Ground, SurfaceKind } from './map';

/** 0 outside the grid. Written out, since cameras, weapons and charts ask this many times a frame. */
function gridHeight({ frame, cells, cellSize, heights, cutsLeft }: ElevationGrid, x: number, z: number): number {
  const { position, right, forward } = frame;
  const east = x - position[0];
  const up = -position[1];
  const north = z - position[2];
  const across = (east * right[0] + up * right[1] + north * right[2]) / cellSize[0];
  const along = (east * forward[0] + up * forward[1] + north * forward[2]) / cellSize[1];
  if (!(across >= 0 && across < cells[0] && along >= 0 && along < cells[1])) return 0;
  const node = Math.floor(along) * (cells[0] + 1) + Math.floor(across);
  const u = across % 1;
  const v = along % 1;
  const a = heights[node];
  const c = heights[node + 1];
  const b = heights[node + cells[0] + 1];
  const d = heights[node + cells[0] + 2];
  if (cutsLeft[node]) return u + v > 1 ? d + (1 - u) * (b - d) + (1 - v) * (c - d) : a + u * (c - a) + v * (b - a);
  return v > u ? a + v * (b - a) + u * (d - b) : a + u * (c - a) + v * (d - c);
}

const LATTICE = 32;

/** Returns what finds the grids that may lie under a point: a large map has hundreds. */
const gridFinder = memoize(({ grids }: Ground): ((x: number, z: number) => ElevationGrid[]) => {
  const boxes = grids.map(({ frame, cells, cellSize }) =>
    boundsOf(
      [0, 1, 2, 3].map((corner) =>
        applyTo(frame, [(corner & 1) * cells[0] * cellSize[0], 0, (corner >> 1) * cells[1] * cellSize[1]]),
      ),
    ),
  );
  const whole = boundsOf(boxes.flatMap((box) => (box ? [box.min, box.max] : [])));
  const size = whole ? Math.max(whole.max[0] - whole.min[0], whole.max[2] - whole.min[2], 1) / LATTICE : NaN;
  if (!whole || !Number.isFinite(size)) return () => grids;
  const cellOf = (value: number, axis: number): number =>
    clamp(Math.floor((value - whole.min[axis]) / size), 0, LATTICE - 1);
  const lattice = Array.from({ length: LATTICE * LATTICE }, (): ElevationGrid[] => []);
  grids.forEach((grid, i) => {
    // A tilted grid reaches further than its corners show.
    const { min, max } = (grid.frame.up[1] > 1 - 1e-9 && boxes[i]) || whole;
    for (let row = cellOf(min[2] - 1, 2); row <= cellOf(max[2] + 1, 2); row++)
      for (let column = cellOf(min[0] - 1, 0); column <= cellOf(max[0] + 1, 0); column++)
        lattice[row * LATTICE + column].push(grid);
  });
  return (x, z) => lattice[cellOf(z, 2) * LATTICE + cellOf(x, 0)] ?? [];
});

/** As the game has it: the highest grid, hidden triangles included, and never below 0. Without a map it is 0. */
export function elevationAt(ground: Ground | undefined, x: number, z: number): number {
  if (!ground) return 0;
  const grids = gridFinder(ground)(x, z);
  let highest = 0;
  countSteps(grids.length);
  for (const grid of grids) highest = Math.max(highest, gridHeight(grid, x, z));
  return highest;
}

/** Whether a point lies inside a polygon, seen from above. */
export function encloses(outline: Vec3[], [x, , z]: Vec3): boolean {
  let inside = false;
  countSteps(2 + outline.length);
  outline.forEach(([ax, , az], i) => {
    const [bx, , bz] = outline[(i + 1) % outline.length];
    if (az > z !== bz > z && x < ax + ((bx - ax) * (z - az)) / (bz - az)) inside = !inside;
  });
  return inside;
}

/** The height, and land or water, at a point. */
export function groundAt(ground: Ground, x: number, z: number): { elevation: number; surface: SurfaceKind } {
  const area = ground.areas.find(({ frame, outline }) => encloses(outline, intoFrame(frame, [x, 0, z])));
  return { elevation: elevationAt(ground, x, z), surface: area?.surface ?? ground.elsewhere };
}
