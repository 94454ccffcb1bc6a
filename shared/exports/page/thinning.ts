import type { Debrief } from '../../analysis/debrief';
import { membersOf } from '../../analysis/formation/find';
import { isLanding } from '../../analysis/movements/types';
import { DEGREE } from '../../geometry/scalar';
import type { Column } from '../../model/columns';
import type { ObjectId } from '../../model/replay/model';
import {
  AircraftStatus,
  ANGLE_STEP,
  GroundStatus,
  lastAtOrBefore,
  mapColumns,
  type Track,
} from '../../model/replay/track';

/** How far a thinned track may stray from the full one, and the longest that it may go between two samples. */
export interface Tolerance {
  metres: number;
  degrees: number;
  seconds: number;
}

/** Speeds are taken over 0.3 s, so samples must stay about that close for charts to be smooth. */
export const NEAR_ACTION: Tolerance = { metres: 0.5, degrees: 2, seconds: 0.3 };
const IN_FORMATION: Tolerance = { metres: 0.1, degrees: 0.2, seconds: 0.3 };
/** For the rest of the time: the first that makes the page small enough. */
export const TOLERANCES: Tolerance[] = [
  NEAR_ACTION,
  { metres: 3, degrees: 5, seconds: 1.5 },
  { metres: 25, degrees: 15, seconds: 6 },
];
/** A ground object's samples are a second apart, and mostly alike. */
const LONGEST_ON_GROUND = 60;
const AIM_TOLERANCE = 0.1;

/** The fields that switch, so that the sample at which they do must be kept. */
const SWITCHES = [AircraftStatus.state, AircraftStatus.smoke, AircraftStatus.flags, AircraftStatus.health];
const GROUND_SWITCHES = [GroundStatus.state, GroundStatus.health, GroundStatus.lights];

export interface CloseSpan {
  from: number;
  to: number;
  tolerance: Tolerance;
}

/** For each object, the times around its shots, those at it, its landings and its formations. */
export function closeSpansOf({ shots, movements, formations }: Debrief): Map<ObjectId | null, CloseSpan[]> {
  const span = (
    ids: (ObjectId | null)[],
    from: number,
    to: number,
    tolerance = NEAR_ACTION,
  ): (CloseSpan & { id: ObjectId | null })[] => ids.map((id) => ({ id, from, to, tolerance }));
  return Map.groupBy(
    [
      ...shots.flatMap(({ shooter, target, victims, time, endTime }) =>
        span([shooter, target, ...victims], time - 3, endTime + 3),
      ),
      ...movements
        .filter(isLanding)
        .flatMap(({ aircraft, deck, time, end }) => span([aircraft, deck], time - 60, end + 3)),
      ...formations.flatMap((formation) => span(membersOf(formation), formation.start, formation.end, IN_FORMATION)),
    ],
    ({ id }) => id,
  );
}

/** Whether a straight line from one sample to a later one passes each sample between within its tolerance. */
function holds(
  { time, x, y, z, heading, pitch, bank }: Track,
  from: number,
  to: number,
  toleranceOf: Tolerance[],
): boolean {
  for (let i = from + 1; i < to; i++) {
    const share = (time[i] - time[from]) / (time[to] - time[from] || 1);
    const off = (column: Column): number => column[from] + (column[to] - column[from]) * share - column[i];
    const { metres, degrees } = toleranceOf[i];
    const angle = (degrees * DEGREE) / ANGLE_STEP;
    if (off(x) ** 2 + off(y) ** 2 + off(z) ** 2 > metres ** 2) return false;
    if (Math.abs(off(heading)) > angle || Math.abs(off(pitch)) > angle || Math.abs(off(bank)) > angle) return false;
  }
  return true;
}

/** Keeps only the samples that are needed. Each is one of the track's own. */
export function thinnedTrack(track: Track, tolerance: Tolerance, spans: CloseSpan[] = []): Track {
  const { time, status, statusWidth, aims } = track;
  const isAircraft = track.g.length > 0;
  const toleranceOf = new Array<Tolerance>(time.length).fill(tolerance);
  for (const span of spans)
    toleranceOf.fill(span.tolerance, Math.max(0, lastAtOrBefore(time, span.from)), lastAtOrBefore(time, span.to) + 2);
  const fields = isAircraft ? SWITCHES : GROUND_SWITCHES;
  const switches = (i: number): boolean =>
    fields.some((field) => status[i * statusWidth + field] !== status[(i - 1) * statusWidth + field]);
  const hasAimed = (from: number, to: number): boolean =>
    aims.length > 0 &&
    aims.subarray(to * 9, to * 9 + 9).some((angle, k) => Math.abs(angle - aims[from * 9 + k]) > AIM_TOLERANCE);
  const kept = time.length ? [0] : [];
  for (let i = 1; i < time.length; i++) {
    const from = kept[kept.length - 1];
    const longest = isAircraft ? toleranceOf[i].seconds : LONGEST_ON_GROUND;
    const isNeeded =
      i === time.length - 1 || time[i + 1] - time[from] > longest || switches(i) || hasAimed(from, i + 1);
    if (isNeeded || !holds(track, from, i + 1, toleranceOf)) kept.push(i);
  }
  return mapColumns(track, <T extends Column>(column: T): T => {
    const width = column.length / time.length || 0;
    const thinned = new (column.constructor as new (length: number) => T)(kept.length * width);
    for (let i = 0; i < kept.length; i++)
      for (let k = 0; k < width; k++) thinned[i * width + k] = column[kept[i] * width + k];
    return thinned;
  });
}
