import { polygonNormal } from '../../geometry/polygon';
import { clamp } from '../../geometry/scalar';
import { applyTo, type Transform } from '../../geometry/transform';
import { add, lerp, normalize, type Vec3 } from '../../geometry/vec3';
import { FormatError } from '../../model/errors';
import type { ModelBuilder, Uv } from '../../model/mesh/builder';
import { FaceFlag, type Colour, type Picture } from '../../model/mesh/model';
import type { ElevationGrid } from '../../model/world/map';
import { readColour } from '../srf';
import { looseNumber, looseVector, splitFields } from '../words';

/** A flag is `ON`, or a number whose lowest bit says that the triangle shows. */
const shows = (flag: string | undefined): boolean => /^ON$/i.test(flag ?? '') || (looseNumber(flag) & 1) === 1;

const colourAt = (words: string[], first: number): Colour => readColour(words.slice(first, first + 3), 0);

/** A `TER` block. */
export interface Terrain {
  grid: ElevationGrid;
  /** The words of each node's line, and of the other lines by their keywords. */
  nodes: string[][];
  settings: Map<string, string[]>;
}

export function readTerrain(lines: string[], frame: Transform): Terrain {
  // Only a keyword's first three letters count.
  const settings = new Map<string, string[]>();
  const nodes: string[][] = [];
  for (const line of lines) {
    const words = splitFields(line);
    const keyword = words[0]?.slice(0, 3).toUpperCase();
    if (keyword === 'END') break;
    if (keyword === 'BLO') nodes.push(words);
    else settings.set(keyword, words);
  }
  const pair = (keyword: string): Uv => [
    looseNumber(settings.get(keyword)?.[1]),
    looseNumber(settings.get(keyword)?.[2]),
  ];
  const cells = pair('NBL').map(Math.trunc) as Uv;
  const cellSize = pair('TMS');
  if (Math.min(...cells) < 1 || nodes.length < (cells[0] + 1) * (cells[1] + 1)) {
    throw new FormatError('fld.badGrid', { across: cells[0], along: cells[1], nodes: nodes.length });
  }

  const heights = Float32Array.from(nodes, (words) => looseNumber(words[1]));
  const cutsLeft = Uint8Array.from(nodes, (words) => Number(/^L/i.test(words[2] ?? '')));
  return { grid: { frame, cells, cellSize, heights, cutsLeft }, nodes, settings };
}

export function addTerrain(
  builder: ModelBuilder,
  { grid, nodes, settings }: Terrain,
  pictures: Map<string, Picture>,
): void {
  const { frame, cells, cellSize, heights, cutsLeft } = grid;
  const row = cells[0] + 1;
  const place = (node: number, height = heights[node]): Vec3 =>
    applyTo(frame, [(node % row) * cellSize[0], height, Math.floor(node / row) * cellSize[1]]);
  const points = nodes.map((_, node) => place(node));

  const ramp = settings.get('CBE');
  const byHeight = (words: string[], height: number): Colour => {
    const [low, high] = looseVector(words, 1);
    return [
      ...lerp(looseVector(words, 3), looseVector(words, 6), clamp((height - low) / (high - low || 1e-9), 0, 1)),
      255,
    ];
  };
  const coloursOf = (levels: number[], own: Colour): Colour[] =>
    ramp ? levels.map((height) => byHeight(ramp, height)) : [own];

  const sums = points.map((): Vec3 => [0, 0, 0]);
  const visible: { corners: number[]; colour: Colour }[] = [];
  for (let a = 0; a < row * cells[1]; a++) {
    if (a % row === cells[0]) continue;
    const b = a + row;
    const c = a + 1;
    const d = a + row + 1;
    const halves = cutsLeft[a]
      ? [
          [d, c, b],
          [a, b, c],
        ]
      : [
          [b, d, a],
          [c, a, d],
        ];
    halves.forEach((corners, half) => {
      const normal = polygonNormal(corners.map((node) => points[node]));
      for (const node of corners) sums[node] = add(sums[node], normal);
      if (shows(nodes[a][3 + half * 4])) visible.push({ corners, colour: colourAt(nodes[a], 4 + half * 4) });
    });
  }
  const picture = pictures.get(settings.get('TEX')?.[2] ?? '');
  for (const { corners, colour } of visible) {
    builder.addPolygon({
      corners: corners.map((node) => points[node]),
      normals: corners.map((node) => normalize(sums[node])),
      colours: coloursOf(
        corners.map((node) => heights[node]),
        colour,
      ),
      flags: FaceFlag.doubleSided,
      texture: picture && {
        picture,
        uvs: corners.map((node) => [(node % row) / cells[0], Math.floor(node / row) / cells[1]]),
      },
    });
  }

  const walls = {
    BOT: [0, 1, cells[0]],
    TOP: [row * cells[1], 1, cells[0]],
    LEF: [0, row, cells[1]],
    RIG: [cells[0], row, cells[1]],
  };
  for (const [keyword, [first, step, count]] of Object.entries(walls)) {
    const words = settings.get(keyword);
    for (let i = 0; words && i < count; i++) {
      const from = first + i * step;
      const to = first + (i + 1) * step;
      builder.addPolygon({
        corners: [place(from, 0), points[from], points[to], place(to, 0)],
        colours: coloursOf([0, heights[from], heights[to], 0], colourAt(words, 1)),
        flags: FaceFlag.doubleSided,
      });
    }
  }
}
