import type { Column } from '../columns';
import { smoothStep } from '../../geometry/scalar';
import type { Vec3 } from '../../geometry/vec3';
import { lastAtOrBefore, mapColumns, type ColumnName, type Track } from './track';

const rebuilt = (track: Track, columnFor: (name: ColumnName) => Column): Track =>
  mapColumns(track, (column, name) => columnFor(name) as typeof column);

/** Shares all but the times with the original. */
export function retimedTrack(track: Track, retime: (time: number) => number): Track {
  const time = track.time.slice();
  for (let i = 0; i < time.length; i++) time[i] = retime(time[i]);
  return Object.assign(
    mapColumns(track, (column) => column),
    { time },
  );
}

export const shiftedTrack = (track: Track, seconds: number): Track =>
  seconds ? retimedTrack(track, (time) => time + seconds) : track;

/** Moved by `offset` at the time `at`, and by less and less up to `seconds` from it. */
export function bentTrack(track: Track, at: number, offset: Vec3, seconds: number): Track {
  const axes: ColumnName[] = ['x', 'y', 'z'];
  const shareAt = (sample: number): number => smoothStep(seconds, 0, Math.abs(track.time[sample] - at));
  return rebuilt(track, (name) =>
    axes.includes(name) ? track[name].map((value, i) => value + offset[axes.indexOf(name)] * shareAt(i)) : track[name],
  );
}

const widthOf = (track: Track, name: ColumnName): number => track[name].length / track.time.length || 0;

/** From sample `first`, up to but not including `end`. */
export const trackSamples = (track: Track, first: number, end: number): Track =>
  rebuilt(track, (name) => track[name].subarray(first * widthOf(track, name), end * widthOf(track, name)));

/** The samples after `from`, up to and including `to`. */
export const trackBetween = (track: Track, from: number, to: number): Track =>
  trackSamples(track, lastAtOrBefore(track.time, from) + 1, lastAtOrBefore(track.time, to) + 1);

/** Tracks of one object, in time order, end to end. Turrets are dropped if the parts disagree on how many there are. */
export function joinedTracks(parts: Track[]): Track {
  if (parts.length === 1) return parts[0];
  const turretCount = parts.every((part) => part.turretCount === parts[0].turretCount) ? parts[0].turretCount : 0;
  return rebuilt({ ...parts[0], turretCount }, (name) => {
    const columns = name === 'turrets' && !turretCount ? [] : parts.map((part) => part[name]);
    const whole = new (parts[0][name].constructor as new (length: number) => Column)(
      columns.reduce((sum, { length }) => sum + length, 0),
    );
    columns.reduce((offset, column) => (whole.set(column, offset), offset + column.length), 0);
    return whole;
  });
}
