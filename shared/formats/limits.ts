import { formatNumber } from '../units';
import { FormatError } from './problems';

/** A file is larger than any real one. Unlike damage, this is never passed over. */
export class LimitError extends FormatError {}

/** docs/formats.md lists these. */
export const MOST = {
  lines: 5e6,
  'bytes of text': 256e6,
  'bytes in one line': 2 ** 24,
  objects: 50_000,
  'aircraft at one time': 2000,
  launches: 5e6,
  kills: 500_000,
  explosions: 500_000,
  'cloud corners': 1e6,
  triangles: 2e6,
  lights: 1e6,
  'corners in one polygon': 20_000,
  'vertices and faces': 3e6,
  'elements, counting each use of a part': 20e6,
  parts: 4096,
  'polygons and blocks': 2e6,
};

export function checkLimit(what: keyof typeof MOST, count: number): void {
  if (count > MOST[what]) throw new LimitError(`it has more than ${formatNumber(MOST[what])} ${what}`);
}

/** Returns what adds to a running count, and refuses the file once that is past the limit. */
export function counter(what: keyof typeof MOST): (more?: number) => void {
  let count = 0;
  return (more = 1) => checkLimit(what, (count += more));
}
