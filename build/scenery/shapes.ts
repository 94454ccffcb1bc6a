import { polygonNormal } from '#shared/geometry/polygon';
import { add, centroid, dot, subtract, UP, type Vec3 } from '#shared/geometry/vec3';

export type Rgb = [red: number, green: number, blue: number];

export interface Face {
  corners: Vec3[];
  colour: Rgb;
  smooth?: boolean;
  /** A point of light. */
  light?: boolean;
  /** Both sides show, and this much of what is behind: 0 to 255. */
  transparency?: number;
}

/** A cut across a body: where along z, its half width and half height, and its centre's height. */
export type Section = [z: number, halfWidth: number, halfHeight: number, y?: number];

/** One end of a wing: its leading edge, and its chord. */
export type Chord = [x: number, y: number, z: number, length: number];

function facingAway(corners: Vec3[], inside: Vec3): Vec3[] {
  return dot(polygonNormal(corners), subtract(centroid(corners), inside)) < 0 ? corners.toReversed() : corners;
}

/** A closed skin over rings that each have the same number of corners. */
export function skin(rings: Vec3[][], colour: Rgb, smooth = false): Face[] {
  const centres = rings.map(centroid);
  const sides = rings.slice(1).flatMap((ring, r) =>
    ring.map((corner, i): Face => {
      const next = (i + 1) % ring.length;
      const corners = [rings[r][i], rings[r][next], ring[next], corner];
      return { corners: facingAway(corners, centroid([centres[r], centres[r + 1]])), colour, smooth };
    }),
  );
  const last = rings.length - 1;
  const caps = [facingAway(rings[0], centres[1]), facingAway(rings[last], centres[last - 1])];
  return [...sides, ...caps.map((corners) => ({ corners, colour }))];
}

export const circle = (sides: number): [number, number][] =>
  Array.from({ length: sides }, (_, i) => [Math.cos((i * 2 * Math.PI) / sides), Math.sin((i * 2 * Math.PI) / sides)]);

/** A round body along z. */
export function body(sections: Section[], colour: Rgb, x = 0): Face[] {
  const rings = sections.map(([z, width, height, y = 0]) =>
    circle(12).map(([u, v]): Vec3 => [x + u * width, y + v * height, z]),
  );
  return skin(rings, colour, true);
}

/** A round body that stands upright, from pairs of height and radius. */
export function column(levels: [y: number, radius: number][], colour: Rgb, sides = 10): Face[] {
  return skin(
    levels.map(([y, radius]) => circle(sides).map(([u, v]): Vec3 => [u * radius, y, v * radius])),
    colour,
    sides > 8,
  );
}

/** A wing or fin through its chords. */
export function aerofoil(chords: Chord[], colour: Rgb): Face[] {
  const root = chords[0];
  const tip = chords[chords.length - 1];
  const span = Math.hypot(tip[0] - root[0], tip[1] - root[1]);
  const acrossX = -(tip[1] - root[1]) / span;
  const acrossY = (tip[0] - root[0]) / span;
  const rings = chords.map(([x, y, z, length]): Vec3[] => {
    const half = length * 0.03;
    return [
      [x, y, z],
      [x + acrossX * half, y + acrossY * half, z - length * 0.35],
      [x, y, z - length],
      [x - acrossX * half, y - acrossY * half, z - length * 0.35],
    ];
  });
  return skin(rings, colour);
}

export const rectangle = ([x, y, z]: Vec3, width: number, length: number): Vec3[] => [
  [x - width / 2, y, z - length / 2],
  [x - width / 2, y, z + length / 2],
  [x + width / 2, y, z + length / 2],
  [x + width / 2, y, z - length / 2],
];

/** A box on the centre of its base, whose top may be narrower and shorter. */
export function box(
  base: Vec3,
  [width, height, length]: Vec3,
  colour: Rgb,
  topWidth = 1,
  topLength = topWidth,
): Face[] {
  return skin(
    [rectangle(base, width, length), rectangle(add(base, [0, height, 0]), width * topWidth, length * topLength)],
    colour,
  );
}

/** A face seen from above. */
export const flat = (corners: Vec3[], colour: Rgb): Face => ({
  corners: facingAway(corners, subtract(centroid(corners), UP)),
  colour,
});

export const mapped = (faces: Face[], change: (corner: Vec3) => Vec3): Face[] =>
  faces.map((face) => ({ ...face, corners: face.corners.map(change) }));

export const moved = (faces: Face[], by: Vec3): Face[] => mapped(faces, (corner) => add(corner, by));

/** The faces, and their mirror image across x = 0. */
export const paired = (faces: Face[]): Face[] => [
  ...faces,
  ...faces.map((face) => ({ ...face, corners: face.corners.map(([x, y, z]): Vec3 => [-x, y, z]).reverse() })),
];
