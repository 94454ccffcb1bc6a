import { memoize } from '../model/collections';
import { clamp, mix } from '../geometry/scalar';
import { smooth } from '../geometry/smoothing';
import { cross, length, normalize, scale, subtract, type Vec3 } from '../geometry/vec3';
import type { ReplayObject } from '../model/replay/model';
import { positionAt, samplePosition } from '../model/replay/pose';
import { FlightState, isOnWheels, statusOf, type Track } from '../model/replay/track';
import { GRAVITY } from './atmosphere';

/** How an object moves: all that rates of change are taken from. */
export interface Motion {
  /** The times between which the velocity is measured. Beyond them it holds. */
  from: number;
  to: number;
  velocityAt(time: number): Vec3;
  /** Smoothed just as the speed is, so that trading one for the other shows as no gain. */
  heightAt(time: number): number;
}

/** Half the span of the difference that gives velocity: wide enough to smooth the rounding of times and places. */
const HALF_SPAN = 0.15;

/** An aircraft that vanishes or overruns stops dead between two samples, so its motion ends with the one before. */
function lastMoving(track: Track): number {
  const hasStopped = (state: number): boolean => state === FlightState.gone || state === FlightState.overrun;
  let last = track.time.length - 1;
  while (track.g.length && last > 0 && hasStopped(statusOf(track, last, 0))) last--;
  return last;
}

/** Straight from the samples. The track must not be empty. */
export const exactMotion = memoize((track: Track): Motion => {
  const start = track.time[0];
  const end = track.time[lastMoving(track)];
  const half = Math.min(HALF_SPAN, (end - start) / 2);
  const from = start + half;
  const to = end - half;
  return {
    from,
    to,
    velocityAt(time) {
      const at = clamp(time, from, to);
      return scale(subtract(positionAt(track, at + half), positionAt(track, at - half)), half ? 0.5 / half : 0);
    },
    heightAt: (time) => positionAt(track, time)[1],
  };
});

const STEP = 0.1;
/**
 * Steps on each side of an average that is taken twice. Lag that comes and goes moves a copy along its path far more
 * than across it, so speed needs the longer reach.
 */
const REACH = { direction: 4, speed: 10 };

function smoothedMotion(track: Track): Motion {
  const last = lastMoving(track);
  const start = track.time[0];
  const end = track.time[last];
  const count = Math.min(Math.floor((end - start) / STEP), 10 * last);
  if (count < 3) return exactMotion(track);
  const step = (end - start) / count;
  const [east, up, north, height, speed] = Array.from({ length: 5 }, () => new Float64Array(count));
  for (let i = 0, before = positionAt(track, start); i < count; i++) {
    const after = positionAt(track, start + (i + 1) * step);
    east[i] = (after[0] - before[0]) / step;
    up[i] = (after[1] - before[1]) / step;
    north[i] = (after[2] - before[2]) / step;
    height[i] = (after[1] + before[1]) / 2;
    before = after;
  }
  const sums = new Float64Array(count + 1);
  const average = (columns: Float64Array[], reach: number): void =>
    columns.forEach((column) => smooth(column, Math.min(reach, (count - 1) >> 1), sums));
  // The speed is taken between the two rounds: jumps across the path would add to it, and a long average cuts corners.
  average([east, up, north], REACH.direction);
  for (let i = 0; i < count; i++) speed[i] = Math.sqrt(east[i] ** 2 + up[i] ** 2 + north[i] ** 2);
  average([east, up, north], REACH.direction);
  average([speed, height, speed, height], REACH.speed);

  const from = start + step / 2;
  function valueAt(column: Float64Array, time: number): number {
    const place = clamp((time - from) / step, 0, count - 1);
    const before = Math.min(Math.floor(place), count - 2);
    return mix(column[before], column[before + 1], place - before);
  }
  return {
    from,
    to: end - step / 2,
    velocityAt: (time) =>
      scale(normalize([valueAt(east, time), valueAt(up, time), valueAt(north, time)]), valueAt(speed, time)),
    heightAt: (time) => valueAt(height, time),
  };
}

const smoothedMotionOf = memoize(smoothedMotion);

const PROBES = 64;
/** In m/s², what rounding the places to 0.01 m can add between samples 0.05 s apart, twice over. */
const ROUNDING = 30;

/** Whether an aircraft often swerves far harder than its recorded G allows. Only a copy's updates do that. */
const jumps = memoize((track: Track): boolean => {
  const { time, g } = track;
  const stride = Math.max(1, Math.floor(g.length / PROBES)) | 1;
  let probes = 0;
  let swerves = 0;
  for (let i = 1; i < g.length - 2; i += stride) {
    const before = time[i] - time[i - 1];
    const after = time[i + 1] - time[i];
    if (Math.min(before, after) < 0.04 || isOnWheels(statusOf(track, i, 0))) continue;
    const [arriving, leaving] = [i, i + 1].map((j) => subtract(samplePosition(track, j), samplePosition(track, j - 1)));
    const sideways = length(cross(normalize(arriving), leaving)) / after / ((before + after) / 2);
    probes++;
    if (sideways > 2 * (Math.abs(g[i]) + 1) * GRAVITY + ROUNDING) swerves++;
    if (probes === PROBES / 4 && !swerves) break;
  }
  return swerves > 2 + probes / 8;
});

/** Whether the track is then a copy sent over the network, and not the pilot's own. It must not be empty. */
export const isCopyAt = ({ track, copied }: ReplayObject, time: number): boolean =>
  (copied.length > 0 && copied.some(({ from, to }) => time >= from && time <= to)) || jumps(track);

/** Exact for a pilot's own track, and smoothed for a copy. */
export const motionAt = (object: ReplayObject, time: number): Motion =>
  isCopyAt(object, time) ? smoothedMotionOf(object.track) : exactMotion(object.track);
