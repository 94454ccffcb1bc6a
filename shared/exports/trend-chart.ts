import type { Trend, TrendPoint } from '../logbook/trends';

export const TREND_BOX = { width: 300, height: 84, left: 40, right: 292, top: 8, bottom: 76 };

export interface TrendChart {
  /** The figure at the top of the chart. Its foot is zero. */
  most: number;
  dots: { x: number; y: number; radius: number; point: TrendPoint }[];
  line: { x1: number; y1: number; x2: number; y2: number } | null;
}

/** Where a trend's points lie in its box, for the window and the page alike. A dot that rests on more is larger. */
export function trendChart({ points, line, measure }: Trend): TrendChart {
  const { left, right, top, bottom } = TREND_BOX;
  const most = points.reduce(
    (high, { total, count }) => Math.max(high, total / count),
    measure === 'survival' || measure === 'spread' ? 1e-6 : 1,
  );
  const largest = points.reduce((high, { count }) => Math.max(high, count), 1);
  const yOf = (value: number): number => bottom - (Math.min(most, Math.max(0, value)) / most) * (bottom - top);
  const xOf = (i: number): number => left + ((i + 0.5) / points.length) * (right - left);
  const size = points.length > 60 ? 0.55 : 1;
  return {
    most,
    dots: points.map((point, i) => ({
      x: xOf(i),
      y: yOf(point.total / point.count),
      radius: size * (2.2 + 2 * Math.sqrt(point.count / largest)),
      point,
    })),
    line: line && { x1: xOf(0), y1: yOf(line[0]), x2: xOf(points.length - 1), y2: yOf(line[1]) },
  };
}
