/**
 * Scenery for the demo's map. The flight was made over flat land at height 0, with a runway 60 m wide along x = 0 from
 * z = −13,500 to −10,500, and stays within x = ±8 km and z = −24 to 15 km. Hills keep clear of that.
 */
import { mix, scatter, smoothStep } from '#shared/geometry/scalar';
import { add, lerp, normalize, scale, subtract, type Vec3 } from '#shared/geometry/vec3';
import { box, circle, column, flat, moved, rectangle, type Face, type Rgb } from './shapes';

const MEADOW: Rgb = [98, 124, 76];
const TARMAC: Rgb = [66, 68, 72];
const CONCRETE: Rgb = [150, 150, 146];
const PAINT: Rgb = [236, 236, 230];
const FAR = 400_000;

const steps = (from: number, to: number, step: number): number[] =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);

const random = (i: number, j: number, kind = 0): number => scatter(i * 7349 + j * 91_573 + kind * 1_000_003);

/** Smooth noise from 0 to 1, with features about one unit apart. */
function noise(x: number, z: number): number {
  const i = Math.floor(x);
  const j = Math.floor(z);
  const u = smoothStep(0, 1, x - i);
  const v = smoothStep(0, 1, z - j);
  return mix(mix(random(i, j), random(i + 1, j), u), mix(random(i, j + 1), random(i + 1, j + 1), u), v);
}

const rough = (x: number, z: number): number =>
  noise(x, z) * 0.57 + noise(x * 2.3, z * 2.3) * 0.29 + noise(x * 5.1, z * 5.1) * 0.14;

/** The shore's z at an x. It passes south of the runway and swings north in the east. */
const shoreAt = (x: number): number =>
  -16_300 + 2600 * rough(x / 4200, 0.5) - 1200 + 14_000 * smoothStep(2000, 19_000, x) + Math.max(0, x - 16_000) * 0.9;

function hillHeight(x: number, z: number): number {
  const inland = smoothStep(1500, 8000, z - shoreAt(x));
  const outside = Math.max(
    smoothStep(9000, 16_000, -x),
    smoothStep(17_000, 24_000, z),
    smoothStep(10_000, 16_000, x) * 0.7,
  );
  const edge = smoothStep(0, 6000, Math.min(x + 30_000, 30_000 - x, 36_000 - z));
  const ridge = 1 - Math.abs(2 * rough(x / 7000 + 40, z / 7000 + 40) - 1);
  return inland * outside * edge * 1500 * ridge ** 2.5;
}

function strip(path: Vec3[], width: number, colour: Rgb): Face[] {
  const sides = path.map((point, i) => {
    const [x, , z] = scale(normalize(subtract(path[i + 1] ?? point, path[i - 1] ?? point)), width / 2);
    return [add(point, [z, 0, -x]), add(point, [-z, 0, x])];
  });
  return sides.slice(1).map(([left, right], i) => flat([sides[i][0], sides[i][1], right, left], colour));
}

const blob = (x: number, z: number, radius: number, colour: Rgb): Face =>
  flat(
    circle(18).map(([u, v]): Vec3 => {
      const reach = radius * (0.45 + noise(x / 300 + u * 1.6, z / 300 + v * 1.6));
      return [x + u * reach, 0, z + v * reach];
    }),
    colour,
  );

function fields(): Face[] {
  const crops: Rgb[] = [
    [112, 134, 78],
    [88, 116, 68],
    [138, 142, 88],
    [150, 142, 98],
    [104, 128, 84],
    [122, 118, 82],
  ];
  const corner = (i: number, j: number): Vec3 => [
    i * 620 + j * 110 + random(i, j, 1) * 260,
    0,
    j * 620 - i * 110 + random(i, j, 2) * 260,
  ];
  const faces: Face[] = [];
  for (const i of steps(-26, 26, 1)) {
    for (const j of steps(-30, 32, 1)) {
      const [x, , z] = corner(i, j);
      if (z < shoreAt(x) || hillHeight(x, z) > 30 || Math.abs(x) > 14_000) continue;
      const farmed = noise(x / 4500 + 9, z / 4500 + 9);
      if (farmed + random(i, j, 3) * 0.5 > 0.62) {
        faces.push(
          flat(
            [corner(i, j), corner(i, j + 1), corner(i + 1, j + 1), corner(i + 1, j)],
            crops[Math.floor(random(i, j, 4) * crops.length)],
          ),
        );
      } else if (farmed < 0.3 && random(i, j, 5) < 0.6) faces.push(blob(x, z, 520, [64, 96, 60]));
    }
  }
  return faces;
}

export function land(): Face[] {
  const shore = steps(-40_000, 40_000, 250);
  const sea = (offshore: number, colour: Rgb): Face => {
    const edge = shore.map((x): Vec3 => [x, 0, shoreAt(x) - offshore * (0.5 + noise(x / 900, 3))]);
    return flat([[-FAR, 0, -FAR], [-FAR, 0, -16_000], ...edge, [FAR, 0, FAR], [FAR, 0, -FAR]], colour);
  };
  const river = steps(-15_000, 20_000, 250).map((z): Vec3 => [
    -3200 - z * 0.16 + 3000 * (rough(z / 3800, 7) - 0.5),
    0,
    z,
  ]);
  const road = steps(-12_400, 16_000, 400).map((z): Vec3 => [
    900 + (z + 12_400) * 0.1 + 1200 * (noise(z / 5000, 11) - 0.4),
    0,
    z,
  ]);
  return [
    flat(rectangle([0, 0, 0], 2 * FAR, 2 * FAR), MEADOW),
    ...fields(),
    blob(5100, 5900, 1900, [164, 150, 112]),
    ...[260, 200, 130, 70].map((radius, ring) =>
      flat(
        circle(28).map(([u, v]): Vec3 => [5500 + u * radius, 0, 4900 + v * radius]),
        ring % 2 ? [164, 150, 112] : [214, 206, 184],
      ),
    ),
    ...strip(road, 18, CONCRETE),
    ...strip(
      steps(-20_000, 14_000, 400).map((x): Vec3 => [x, 0, shoreAt(x) + 700]),
      16,
      CONCRETE,
    ),
    sea(-110, [206, 194, 150]),
    ...strip([[river[0][0], 0, -17_000], ...river], 90, [62, 116, 140]),
    sea(0, [76, 146, 158]),
    sea(260, [54, 118, 148]),
    sea(900, [40, 94, 134]),
  ];
}

export function airfield(): Face[] {
  const patch = (x: number, z: number, width: number, length: number, colour: Rgb): Face =>
    flat(rectangle([x, 0, z], width, length), colour);
  const lamp = (x: number, z: number, colour: Rgb): Face => ({ corners: [[x, 0.5, z]], colour, light: true });
  const ends = [
    [-13_500, 1],
    [-10_500, -1],
  ];
  return [
    patch(130, -12_000, 900, 3700, [112, 138, 84]),
    patch(150, -12_000, 26, 2980, CONCRETE),
    ...[-13_477, -12_750, -12_000, -11_250, -10_523].map((z) => patch(80, z, 140, 26, CONCRETE)),
    patch(255, -12_280, 220, 700, CONCRETE),
    patch(150, -12_000, 0.8, 2950, [220, 186, 60]),
    patch(0, -12_000, 60, 3000, TARMAC),
    ...[-28.5, 28.5].map((x) => patch(x, -12_000, 1, 3000, PAINT)),
    ...steps(-13_380, -10_620, 60).map((z) => patch(0, z, 1.2, 32, PAINT)),
    ...ends.flatMap(([end, inward]) => [
      ...steps(4, 24, 4)
        .flatMap((x) => [-x, x])
        .map((x) => patch(x, end + inward * 30, 2, 40, PAINT)),
      ...[-14, 14].flatMap((x) => [
        patch(x, end + inward * 400, 9, 55, PAINT),
        ...[170, 600, 750].map((far) => patch(x, end + inward * far, 4, 24, PAINT)),
      ]),
      ...steps(-30, 30, 6).map((x) => lamp(x, end, [80, 255, 120])),
    ]),
    ...steps(-13_400, -10_600, 100).flatMap((z) => [lamp(-32, z, [255, 240, 200]), lamp(32, z, [255, 240, 200])]),
    ...steps(-14_100, -13_560, 60).map((z) => lamp(0, z, [255, 240, 200])),
  ];
}

export function hills(): Face[] {
  const CELL = 750;
  const point = (x: number, z: number): Vec3 => [x, Math.round(hillHeight(x, z)), z];
  return steps(-30_000, 29_250, CELL).flatMap((x) =>
    steps(-15_000, 35_250, CELL).flatMap((z) => {
      const corners = [point(x, z), point(x, z + CELL), point(x + CELL, z + CELL), point(x + CELL, z)];
      const height = corners.reduce((sum, [, y]) => sum + y, 0) / 4;
      if (height < 4) return [];
      const wooded = lerp(MEADOW, [70, 102, 62], smoothStep(0, 500, height));
      return [{ corners, colour: lerp(wooded, [128, 124, 104], smoothStep(600, 1400, height)), smooth: true }];
    }),
  );
}

/** A harbour town east of the airfield, with a lighthouse. */
export function town(): Face[] {
  const houses = steps(0, 13, 1).flatMap((i) =>
    steps(0, 7, 1).flatMap((j) => {
      if (random(i, j, 6) < 0.3) return [];
      const x = 1500 + i * 85 + random(i, j, 7) * 30;
      const z = shoreAt(x) + 230 + j * 80 + random(i, j, 8) * 25;
      const width = 22 + random(i, j, 9) * 16;
      const height = 9 + random(i, j, 10) * 12;
      const length = 30 + random(i, j, 11) * 20;
      const walls = box([x, 0, z], [width, height, length], [226, 218, 200]).slice(0, 4);
      const roof = box(
        [x, height, z],
        [width + 2, 7, length + 2],
        random(i, j, 12) < 0.7 ? [168, 92, 68] : [104, 108, 116],
        0.02,
        0.7,
      );
      return [...walls, ...roof.slice(0, 4)];
    }),
  );
  const bands = steps(0, 4, 1).flatMap((band) =>
    column(
      [
        [band * 9, 7 - band * 0.7],
        [band * 9 + 9, 6.3 - band * 0.7],
      ],
      band % 2 ? [200, 60, 50] : PAINT,
      8,
    ),
  );
  return [...houses, ...moved(bands, [2900, 0, shoreAt(2900) + 130])];
}
