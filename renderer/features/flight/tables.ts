import { flightDataAt, type FlightNumbers, type Surroundings } from '#shared/analysis/flight-data';
import { pairDataAt } from '#shared/analysis/pair';
import { closingSample } from '#shared/analysis/health-losses';
import { memoize } from '#shared/model/collections';
import type { ReplayObject } from '#shared/model/replay/model';
import { lastAtOrBefore } from '#shared/model/replay/track';
import { FLIGHT_CHANNELS, PAIR_CHANNELS, type PairFigure } from './channels';
import type { Point } from '../../common/charts/series';

/** Figures at every sample, so that no peak is missed. */
export interface Table<Key extends string> {
  times: Float64Array;
  columns: Record<Key, Float32Array>;
}

const SLICE_MS = 6;

/** Works in short slices, so that an hour-long sortie does not hold up the page. */
async function tabulate<Key extends string>(
  times: Float64Array,
  keys: Key[],
  rowAt: (time: number) => Record<Key, number>,
): Promise<Table<Key>> {
  const columns = Object.fromEntries(keys.map((key) => [key, new Float32Array(times.length)])) as Record<
    Key,
    Float32Array
  >;
  let deadline = performance.now() + SLICE_MS;
  for (const [i, time] of times.entries()) {
    const row = rowAt(time);
    for (const key of keys) columns[key][i] = row[key];
    if (i % 64 || performance.now() < deadline) continue;
    await new Promise((resume) => setTimeout(resume));
    deadline = performance.now() + SLICE_MS;
  }
  return { times, columns };
}

/** Up to the fatal hit: a tumbling wreck's figures would only flatten the rest of the chart. */
function flyingTimes(object: ReplayObject): Float64Array {
  const closing = closingSample(object);
  return object.track.time.subarray(0, closing < 0 ? undefined : closing);
}

const tablesIn = memoize((around: Surroundings) =>
  memoize((sortie: ReplayObject) =>
    tabulate(flyingTimes(sortie), Object.keys(FLIGHT_CHANNELS) as (keyof FlightNumbers)[], (time) =>
      flightDataAt(sortie, around, time),
    ),
  ),
);

export const flightTable = (sortie: ReplayObject, around: Surroundings): Promise<Table<keyof FlightNumbers>> =>
  tablesIn(around)(sortie);

/** Over the time that both are flying. */
export function pairTable(own: ReplayObject, other: ReplayObject, around: Surroundings): Promise<Table<PairFigure>> {
  const [dense, sparse] = own.kind === 'aircraft' ? [own, other] : [other, own];
  const times = flyingTimes(dense);
  const span = flyingTimes(sparse);
  const shared =
    sparse.kind === 'ground'
      ? times
      : times.subarray(lastAtOrBefore(times, span[0]) + 1, lastAtOrBefore(times, span[span.length - 1]) + 1);
  const keys = Object.keys(PAIR_CHANNELS) as PairFigure[];
  return tabulate(span.length ? shared : span, keys, (time) => pairDataAt(own, other, around, time));
}

/** Ends in a break, so that one sortie's line does not join the next. */
export function pointsOf<Key extends string>({ times, columns }: Table<Key>, key: Key, factor: number): Point[] {
  const points = Array.from(times, (x, i) => ({ x, y: columns[key][i] * factor }));
  return times.length ? [...points, { x: times[times.length - 1], y: NaN }] : [];
}
