import type { Span } from '../../stores/visible-range';

/** A y of NaN breaks the line. */
export interface Point {
  x: number;
  y: number;
}

export interface Series {
  points: Point[];
  colour: string;
  dashed?: boolean;
  /** Dots in place of a line. */
  dotted?: boolean;
  /** Of the dots, in pixels. */
  radius?: number;
  /** The shading alone, faintly, as for a band of tolerance. */
  band?: boolean;
  /** Shades down to zero, or across to the series before. */
  fill?: 'origin' | '-1';
}

/** The points that show in the span, thinned to a few for each of `buckets` slices. Peaks and breaks are kept. */
export function thinned(points: Point[], [from, to]: Span, buckets: number): Point[] {
  const first = Math.max(
    0,
    points.findLastIndex(({ x }) => x < from),
  );
  const beyond = points.findIndex(({ x }) => x > to);
  const shown = points.slice(first, beyond < 0 ? undefined : beyond + 1);
  if (shown.length <= buckets * 4) return shown;
  const bucketOf = (i: number): number => Math.floor(((shown[i].x - from) / (to - from)) * buckets);
  const kept: Point[] = [];
  for (let start = 0, end = 0; start < shown.length; start = end) {
    let low = start;
    let high = start;
    let gap = start;
    for (; end < shown.length && bucketOf(end) === bucketOf(start); end++) {
      const { y } = shown[end];
      if (Number.isNaN(y)) gap = end;
      else {
        if (!(shown[low].y <= y)) low = end;
        if (!(shown[high].y >= y)) high = end;
      }
    }
    for (const i of [...new Set([start, low, high, gap, end - 1])].sort((a, b) => a - b)) kept.push(shown[i]);
  }
  return kept;
}

/** A line of bearings, broken where it crosses north so that it never sweeps the long way round. */
export function bearingLine(points: Point[]): Point[] {
  return points.flatMap((point, i) => {
    const before = points[i - 1] ?? point;
    const turn = ((point.y - before.y + 540) % 360) - 180;
    // Half a turn at once is a reversal through a calm, not a swing.
    if (Math.abs(turn) > 170) return [{ x: point.x, y: NaN }, point];
    if (!(Math.abs(point.y - before.y) > 180)) return [point];
    const edge = turn > 0 ? 360 : 0;
    const x = before.x + ((point.x - before.x) * (edge - before.y)) / (turn || 1);
    return [{ x, y: edge }, { x, y: NaN }, { x, y: 360 - edge }, point];
  });
}

/** The scale's marks for a line of bearings. */
export const COMPASS: [number, string][] = [
  [0, 'N'],
  [180, 'S'],
  [360, 'N'],
];
