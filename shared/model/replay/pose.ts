import { memoize } from '../collections';
import { axesBy, blendAxes, type Axes } from '../../geometry/attitude';
import { mix } from '../../geometry/scalar';
import { placed, transformOf, type Transform } from '../../geometry/transform';
import type { Vec3 } from '../../geometry/vec3';
import type { ReplayObject } from './model';
import { ANGLE_STEP, FlightState, lastAtOrBefore, statusOf, type Track } from './track';

/** How long the game keeps an aircraft after its last sample. */
export const LINGER = 0.5;
/** An aircraft is flying for up to this long before the game takes its first sample. */
export const LEAD_IN = 0.1;

/** Two neighbouring samples, and how far between them a time lies. */
export interface Between {
  before: number;
  after: number;
  fraction: number;
}

/**
 * Where the last search of each track ended, with tracks told apart by their length. Most ask for a time close to the
 * one before, so that is tried first. A wrong hint only costs the full search.
 */
const hints = new Int32Array(1024);
const NEAR = 32;

function sampleBefore(times: Float64Array, time: number): number {
  const slot = times.length & 1023;
  let sample = hints[slot];
  if (sample >= NEAR && sample + NEAR < times.length && times[sample - NEAR] <= time && times[sample + NEAR] > time) {
    while (times[sample] > time) sample--;
    while (times[sample + 1] <= time) sample++;
  } else sample = Math.max(0, lastAtOrBefore(times, time));
  return (hints[slot] = sample);
}

/** Times outside the track give its first or last sample. The track must not be empty. */
export function between({ time: times }: Track, time: number): Between {
  const before = sampleBefore(times, time);
  const after = Math.min(before + 1, times.length - 1);
  const gap = times[after] - times[before];
  return { before, after, fraction: gap > 0 ? Math.max(0, (time - times[before]) / gap) : 0 };
}

export const valueAt = (column: ArrayLike<number>, { before, after, fraction }: Between): number =>
  mix(column[before], column[after], fraction);

export const samplePosition = (track: Track, sample: number): Vec3 => [
  track.x[sample],
  track.y[sample],
  track.z[sample],
];

/** The sine and cosine of each angle that a track can hold, worked out when first needed. */
const CIRCLE = new Float64Array(2 << 16);

function onCircle(steps: number): number {
  const at = (steps & 0xffff) << 1;
  // No such angle has a cosine of exactly 0.
  if (CIRCLE[at + 1] === 0) {
    CIRCLE[at] = Math.sin(steps * ANGLE_STEP);
    CIRCLE[at + 1] = Math.cos(steps * ANGLE_STEP);
  }
  return at;
}

export function sampleAxes(track: Track, sample: number): Axes {
  const heading = onCircle(track.heading[sample]);
  const pitch = onCircle(track.pitch[sample]);
  const bank = onCircle(track.bank[sample]);
  return axesBy(CIRCLE[heading], CIRCLE[heading + 1], CIRCLE[pitch], CIRCLE[pitch + 1], CIRCLE[bank], CIRCLE[bank + 1]);
}

/** Through the lead-in the first step is carried backward; beyond either end the place holds. */
export function positionAt(track: Track, time: number, at = between(track, time)): Vec3 {
  const { x, y, z, time: times } = track;
  const { before, after } = at;
  const fraction =
    time < times[0]
      ? -Math.min(times[0] - time, LEAD_IN) / Math.max(times[after] - times[0], LEAD_IN / 4)
      : at.fraction;
  return [mix(x[before], x[after], fraction), mix(y[before], y[after], fraction), mix(z[before], z[after], fraction)];
}

export function trackPose(track: Track, time: number, at = between(track, time)): Transform {
  const axes = sampleAxes(track, at.before);
  return placed(
    positionAt(track, time, at),
    at.fraction ? blendAxes(axes, sampleAxes(track, at.after), at.fraction) : axes,
  );
}

/** The one pose of an object whose samples all agree, as most ground objects' do; null for any other. */
export const fixedPose = memoize((track: Track): Transform | null => {
  const columns = [track.x, track.y, track.z, track.heading, track.pitch, track.bank];
  return columns.every((column) => column.every((value) => value === column[0]))
    ? trackPose(track, track.time[0])
    : null;
});

/** Where an object is, or was last, or will first be. Null if the file does not say where. */
export function poseAt(object: ReplayObject, time: number): Transform | null {
  const { track } = object;
  if (track.time.length) return (object.kind === 'ground' && fixedPose(track)) || trackPose(track, time);
  return object.startPosition && transformOf(object.startPosition, object.startAttitude);
}

/** The first and last sample's times; null without samples. */
export function lifetime({ track: { time } }: ReplayObject): [start: number, end: number] | null {
  return time.length ? [time[0], time[time.length - 1]] : null;
}

/** The recorded state: a `FlightState` for an aircraft. 0 without samples. */
export const stateAt = ({ track }: ReplayObject, time: number): number =>
  track.time.length ? statusOf(track, between(track, time).before, 0) : 0;

/** Whether there is anything to draw. A destroyed ground object stays, as a wreck. */
export function isPresent(object: ReplayObject, time: number): boolean {
  const times = object.track.time;
  if (!times.length) return object.startPosition !== null;
  if (object.kind === 'ground') return true;
  return time >= times[0] && time <= times[times.length - 1] + LINGER && stateAt(object, time) !== FlightState.gone;
}
