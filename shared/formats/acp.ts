import { axesOf } from '../geometry/attitude';
import { DEGREE } from '../geometry/scalar';
import { scale, type Vec3 } from '../geometry/vec3';
import type { Ils } from '../model/world/carrier';
import { Warnings } from './warnings';
import { readSrfLines } from './srf';
import { ANGLE, LENGTH, quantities, quantity, splitLines, splitWords } from './words';

export interface Acp {
  /** The paths of SRF files. */
  meshes: Record<'deck' | 'arrestingArea' | 'catapult' | 'bridge', string | undefined>;
  ils: Ils | null;
}

/** Bridges and raised runways have the line too, with a range of 0. */
function readIls(words: string[]): Ils | null {
  const aimPoint = quantities(words, 1, LENGTH);
  const attitude = quantities(words, 4, ANGLE);
  if (!aimPoint || !attitude || !quantity(words[7], LENGTH)) return null;
  const towardArrivals = axesOf([attitude[0], 0, 0]).forward;
  return { aimPoint, direction: scale(towardArrivals, -1), glideSlope: attitude[1] / DEGREE };
}

export function readAcp(text: string): Acp {
  const lines = splitLines(text)
    .map((line) => line.trim())
    .filter(Boolean);
  const [deck, arrestingArea, catapult, bridge, ...rest] = lines;
  const ils = rest.map(splitWords).findLast(([key]) => /^ILS$/i.test(key));
  return { meshes: { deck, arrestingArea, catapult, bridge }, ils: ils ? readIls(ils) : null };
}

/** The corners of each face of an SRF file. */
export function readPolygons(text: string): Vec3[][] {
  const { vertices, faces } = readSrfLines(splitLines(text), 1, new Warnings());
  return faces
    .map(({ corners }) => corners.flatMap((corner) => (vertices[corner] ? [vertices[corner]] : [])))
    .filter(({ length }) => length > 2);
}
