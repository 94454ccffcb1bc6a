import type { Column } from '../columns';
import { lastAtOrBefore, mapColumns, type ColumnName, type Track } from './track';

const rebuilt = (track: Track, columnFor: (name: ColumnName) => Column): Track =>
  mapColumns(track, (column, name) => columnFor(name) as typeof column);

/** Shares all but the times with the original. */
export function shiftedTrack(track: Track, seconds: number): Track {
  if (!seconds) return track;
  const time = track.time.slice();
  for (let i = 0; i < time.length; i++) time[i] += seconds;
  return rebuilt(track, (name) => (name === 'time' ? time : track[name]));
}

const widthOf = (track: Track, name: ColumnName): number => track[name].length / track.time.length || 0;

/** From sample `first`, up to but not including `end`. */
export const trackSamples = (track: Track, first: number, end: number): Track =>
  rebuilt(track, (name) => track[name].subarray(first * widthOf(track, name), end * widthOf(track, name)));

/** The samples after `from`, up to and including `to`. */
export const trackBetween = (track: Track, from: number, to: number): Track =>
  trackSamples(track, lastAtOrBefore(track.time, from) + 1, lastAtOrBefore(track.time, to) + 1);

/** A copy with one sample in every `step`. */
export const thinnedTrack = (track: Track, step: number): Track =>
  rebuilt(track, (name) => {
    const width = widthOf(track, name);
    return track[name]
      .slice(0, Math.ceil(track.time.length / step) * width)
      .map((_, i) => track[name][Math.floor(i / width) * step * width + (i % width)]);
  });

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
