import { FormatError } from './errors';
import { msg } from './message';

/** A file is larger than any real one. Unlike damage, this is never passed over. */
export class LimitError extends FormatError {}

/** docs/formats.md lists these. */
export const MOST = {
  lines: 5e6,
  textBytes: 256e6,
  lineBytes: 2 ** 24,
  objects: 50_000,
  aircraftAtOnce: 2000,
  launches: 5e6,
  kills: 500_000,
  explosions: 500_000,
  cloudCorners: 1e6,
  triangles: 2e6,
  lights: 1e6,
  polygonCorners: 20_000,
  verticesAndFaces: 3e6,
  elements: 20e6,
  parts: 4096,
  polygonsAndBlocks: 2e6,
};

export function checkLimit(what: keyof typeof MOST, count: number): void {
  if (count > MOST[what]) throw new LimitError('limit.exceeded', { most: MOST[what], what: msg(`limit.${what}`) });
}

/** Returns what adds to a running count, and refuses the file once that is past the limit. */
export function counter(what: keyof typeof MOST): (more?: number) => void {
  let count = 0;
  return (more = 1) => checkLimit(what, (count += more));
}
