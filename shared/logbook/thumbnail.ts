import { boundsOf, fitMap } from '../geometry/bounds';
import type { Replay } from '../model/replay/model';
import { samplePosition } from '../model/replay/pose';

export const THUMBNAIL = { width: 120, height: 72 };
const MOST_POINTS = 260;
const LEAST_SPAN = 1500;

/** Each team's tracks as an SVG path, in a box of that size. */
export function thumbnailOf({ aircraft }: Replay): { iff: number; path: string }[] {
  const flown = aircraft.filter(({ track }) => track.time.length > 1);
  const shown = flown.filter((_, i) => i % Math.ceil((10 * flown.length) / MOST_POINTS) === 0);
  const steps = Math.floor(MOST_POINTS / Math.max(shown.length, 3));
  const paths = shown.map(({ track, iff }) => ({
    iff,
    points: Array.from({ length: steps + 1 }, (_, i) =>
      samplePosition(track, Math.round((i / steps) * (track.time.length - 1))),
    ),
  }));
  const bounds = boundsOf(paths.flatMap(({ points }) => points));
  if (!bounds) return [];
  const { pixelOf } = fitMap(bounds, THUMBNAIL.width, THUMBNAIL.height, LEAST_SPAN);
  return [...Map.groupBy(paths, ({ iff }) => iff)].map(([iff, own]) => ({
    iff,
    path: own
      .map(({ points }) => `M${points.map((point) => pixelOf(point).map(Math.round).join(' ')).join(' ')}`)
      .join(''),
  }));
}
