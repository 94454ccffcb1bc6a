import type { Vec3 } from '#shared/geometry/vec3';
import { body, box, column, mapped, moved, paired, skin, type Face, type Rgb } from './shapes';

const STEEL: Rgb = [168, 176, 184];
const DECK: Rgb = [92, 98, 106];
const OLIVE: Rgb = [156, 158, 132];
const DARK: Rgb = [52, 54, 56];
const CONCRETE: Rgb = [206, 204, 196];
const GLASS: Rgb = [48, 70, 92];
const WHITE: Rgb = [240, 240, 236];

/** Tips faces that lie along z upward. */
const raised = (faces: Face[], angle: number): Face[] =>
  mapped(faces, ([x, y, z]) => [
    x,
    y * Math.cos(angle) + z * Math.sin(angle),
    z * Math.cos(angle) - y * Math.sin(angle),
  ]);

function hull(length: number, beam: number, height: number): Face[] {
  const outline = (y: number, width: number, bow: number): Vec3[] =>
    [
      [0, bow],
      [0.75, 0.28],
      [1, 0.05],
      [1, -0.3],
      [0.8, -0.5],
      [-0.8, -0.5],
      [-1, -0.3],
      [-1, 0.05],
      [-0.75, 0.28],
    ].map(([x, z]) => [(x * width) / 2, y, z * length]);
  const faces = skin([outline(0, beam * 0.85, 0.45), outline(height, beam, 0.5)], STEEL);
  faces[faces.length - 1].colour = DECK;
  return faces;
}

const barrel = (length: number, radius: number, x = 0): Face[] =>
  body(
    [
      [0, radius, radius],
      [length, radius, radius],
    ],
    DARK,
    x,
  );

const chassis = (): Face[] => [
  ...box([0, 0.5, 0], [3.2, 1, 6.8], OLIVE, 0.92, 0.8),
  ...paired(box([1.45, 0, 0], [0.6, 0.95, 5.6], DARK, 1, 1.18)),
];

export const ship = (): Face[] => [
  ...hull(150, 19, 7),
  ...box([0, 7, 16], [15, 10, 28], STEEL, 0.78),
  ...box([0, 14.4, 20], [12.8, 1.2, 17], GLASS),
  ...box([0, 17, 13], [3, 17, 3], STEEL, 0.2),
  ...box([0, 26, 13], [11, 0.5, 0.6], DARK),
  ...[-8, -26].flatMap((z) => box([0, 7, z], [8, 11, 11], STEEL, 0.6)),
  ...box([0, 7, -42], [14, 5, 16], STEEL, 0.9),
  ...box([0, 7, 48], [4, 2.6, 5], STEEL, 0.7),
  ...moved(raised(barrel(7, 0.25), 0.15), [0, 8.5, 49]),
];

export const carrier = (): Face[] => [
  ...hull(310, 42, 16),
  ...skin(
    [16, 18].map((y) =>
      [
        [-14, 160],
        [14, 160],
        [22, 80],
        [38, 60],
        [38, -120],
        [20, -160],
        [-24, -160],
        [-40, 50],
        [-22, 80],
      ].map(([x, z]): Vec3 => [x, y, z]),
    ),
    DECK,
  ),
  ...box([0, 18, 0], [1, 0.1, 290], WHITE),
  ...box([30, 18, -30], [9, 17, 30], STEEL, 0.85),
  ...box([30, 31, -28], [9, 1.6, 25], GLASS),
  ...box([30, 35, -32], [2.5, 18, 2.5], STEEL, 0.2),
];

export const vehicle = (): Face[] => [
  ...chassis(),
  ...box([0, 1.5, -0.3], [2.5, 0.85, 3.2], OLIVE, 0.72),
  ...moved(barrel(4.6, 0.11), [0, 1.95, 1]),
];

export const sam = (): Face[] => [
  ...chassis(),
  ...column(
    [
      [1.5, 1],
      [2.3, 0.8],
    ],
    OLIVE,
  ),
  ...moved(
    raised(
      [-0.9, 0, 0.9].flatMap((x) =>
        body(
          [
            [-2.2, 0.24, 0.24],
            [2.4, 0.22, 0.22],
            [3.5, 0, 0],
          ],
          WHITE,
          x,
        ),
      ),
      0.55,
    ),
    [0, 2.9, 0],
  ),
];

export const gun = (): Face[] => [
  ...chassis(),
  ...box([0, 1.5, -0.4], [2.2, 1.5, 2.8], OLIVE, 0.85),
  ...moved(raised(paired(barrel(4, 0.1, 1.25)), 0.75), [0, 2.2, 0]),
];

export const radar = (): Face[] => [
  ...box([0, 0, 0], [7, 3, 7], CONCRETE),
  ...column(
    [
      [3, 1.2],
      [9, 0.6],
    ],
    STEEL,
  ),
  ...moved(
    raised(
      body(
        [
          [-0.6, 0.4, 0.3],
          [0, 3.2, 1.7],
          [0.7, 4.6, 2.3],
        ],
        WHITE,
      ),
      0.3,
    ),
    [0, 10, 0],
  ),
];

export const tower = (): Face[] => [
  ...box([0, 0, 0], [16, 6, 12], CONCRETE),
  ...column(
    [
      [6, 3.2],
      [24, 2.6],
      [26, 5],
    ],
    CONCRETE,
    8,
  ),
  ...column(
    [
      [26, 4.8],
      [29.5, 5.8],
    ],
    GLASS,
    8,
  ),
  ...column(
    [
      [29.5, 6.2],
      [30.6, 4],
      [30.7, 0.2],
      [36, 0.1],
    ],
    WHITE,
    8,
  ),
];

export function hangar(): Face[] {
  const arch = (z: number): Vec3[] =>
    Array.from({ length: 11 }, (_, i) => [
      20 * Math.cos((i * Math.PI) / 10),
      13 * Math.sin((i * Math.PI) / 10) ** 0.8,
      z,
    ]);
  return [...skin([arch(-22), arch(22)], STEEL), ...box([0, 0, 0], [26, 8, 44.4], DECK)];
}

export const building = (): Face[] => [
  ...box([0, 0, 0], [24, 14, 16], CONCRETE),
  ...[2.5, 6.5, 10.5].flatMap((y) => [
    ...box([0, y, 0], [24.2, 1.6, 13], GLASS),
    ...box([0, y, 0], [21, 1.6, 16.2], GLASS),
  ]),
  ...box([4, 14, 0], [7, 2.4, 6], STEEL),
];

export const tree = (): Face[] => [
  ...column(
    [
      [0, 0.5],
      [3, 0.4],
    ],
    [110, 84, 58],
    5,
  ),
  ...column(
    [
      [2.5, 3.8],
      [7, 2.6],
      [13, 0],
    ],
    [62, 104, 58],
    7,
  ),
];

export const marker = (): Face[] => [
  ...box([0, 0, 0], [2.4, 2, 2.4], WHITE),
  ...column(
    [
      [2, 0.15],
      [6, 0.08],
    ],
    [226, 110, 48],
    4,
  ),
];
