import { applyTo, type Transform } from '../../geometry/transform';
import { cross, normalize, scale, subtract, type Vec3 } from '../../geometry/vec3';
import type { ModelBuilder, Uv } from '../../model/mesh/builder';
import { FaceFlag, type Colour, type Layer, type Picture } from '../../model/mesh/model';
import { readColour } from '../srf';
import { looseNumber, splitFields } from '../words';

interface Primitive {
  kind: string;
  points: Uv[];
  uvs: Uv[];
  colours: [Colour, Colour];
  texture?: string;
  /** It is hidden from farther than this. */
  range?: number;
}

const KINDS = new Set(['PST', 'APL', 'PLL', 'LSQ', 'PLG', 'TRI', 'QDR', 'QST', 'GQS']);
/** The game takes drawings this close to be in one plane. */
const SAME_PLANE = 0.05;

function readPrimitives(lines: string[]): Primitive[] {
  const primitives: Primitive[] = [];
  let open: Primitive | null = null;
  for (const line of lines) {
    const words = splitFields(line);
    const keyword = words[0]?.toUpperCase();
    if (KINDS.has(keyword))
      primitives.push(
        (open = {
          kind: keyword,
          points: [],
          uvs: [],
          colours: [
            [0, 0, 0, 255],
            [0, 0, 0, 255],
          ],
        }),
      );
    else if (keyword === 'ENDPICT') break;
    else if (!open || keyword === 'ENDO') open = null;
    else if (keyword === 'VER' || keyword === 'TXC')
      open[keyword === 'VER' ? 'points' : 'uvs'].push([looseNumber(words[1]), looseNumber(words[2])]);
    else if (keyword === 'COL' || keyword === 'CL2')
      open.colours[keyword === 'COL' ? 0 : 1] = readColour(words.slice(0, 4), 1);
    else if (keyword === 'DST') open.range = looseNumber(words[1]);
    else if (keyword === 'TXL') open.texture = words[1];
  }
  return primitives;
}

/** The vertices of each piece, as a pattern that repeats every so many. */
const PIECES: Record<string, [pattern: number[], every: number]> = {
  PLL: [[0, 1], 1],
  LSQ: [[0, 1], 2],
  TRI: [[0, 1, 2], 3],
  QDR: [[0, 1, 2, 3], 4],
  QST: [[0, 1, 3, 2], 2],
  GQS: [[0, 1, 3, 2], 2],
};

function piecesOf({ kind, points }: Primitive): number[][] {
  if (kind === 'PLG') return [points.map((_, i) => i)];
  const [pattern, every] = PIECES[kind];
  const count = Math.max(0, Math.floor((points.length - pattern.length) / every) + 1);
  return Array.from({ length: count }, (_, piece) => pattern.map((offset) => piece * every + offset));
}

/** A `PC2` ground marking, or with `upright` a `PLT` sign. */
export function addDrawing(
  builder: ModelBuilder,
  lines: string[],
  frame: Transform,
  upright: boolean,
  pictures: Map<string, Picture>,
): void {
  const facing = upright ? scale(frame.forward, -1) : frame.up;
  const onGround = Math.abs(facing[1]) > 0.9999 && Math.abs(frame.position[1]) < SAME_PLANE;
  const layer: Layer = onGround ? 'ground' : 'decal';
  for (const primitive of readPrimitives(lines)) builder.within(primitive.range ?? 0, () => addPrimitive(primitive));

  function addPrimitive(primitive: Primitive): void {
    const { kind, colours, uvs } = primitive;
    const points = primitive.points.map(([u, v]) => applyTo(frame, upright ? [u, v, 0] : [u, 0, v]));
    if (kind === 'PST' || kind === 'APL') {
      points.forEach((position, i) => {
        const flash: Uv | undefined = kind === 'APL' ? [i / points.length, (i + 1) / points.length] : undefined;
        builder.addLight({ position, colour: colours[0], node: 0, faint: true, flash });
      });
      return;
    }
    const picture = uvs.length === points.length ? pictures.get(primitive.texture ?? '') : undefined;
    for (const piece of piecesOf(primitive)) {
      const corners = piece.map((i) => points[i]);
      if (kind === 'PLL' || kind === 'LSQ') {
        const [from, to] = corners;
        const left = normalize(cross(facing, subtract(to, from)));
        const right: Vec3 = scale(left, -1);
        const flags = FaceFlag.doubleSided | FaceFlag.hairline;
        builder.addPolygon({
          corners: [from, from, to, to],
          normals: [left, right, right, left],
          colours: [colours[0]],
          flags,
          layer,
        });
      } else {
        builder.addPolygon({
          corners,
          colours: piece.map((i) => colours[kind === 'GQS' ? i % 2 : 0]),
          normals: [facing],
          flags: FaceFlag.doubleSided,
          layer,
          texture: picture && { picture, uvs: piece.map((i) => uvs[i]) },
        });
      }
    }
  }
}
