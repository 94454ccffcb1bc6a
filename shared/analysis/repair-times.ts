import { smooth } from '../geometry/smoothing';
import type { Replay } from '../model/replay/model';
import type { Track } from '../model/replay/track';

/** The game writes times with six significant digits. */
export const resolutionAt = (time: number): number => (time < 1e3 ? 0.001 : time < 1e4 ? 0.01 : time < 1e5 ? 0.1 : 1);

/** Samples on each side that a time is averaged over, by resolution. */
const reachFor = (resolution: number): number => (resolution < 0.1 ? 8 : resolution < 1 ? 18 : 60);

/** Below this speed, in m/s, distance says too little about time. */
const LEAST_SPEED = 2;

/** Working columns, which every track reuses. */
class Scratch {
  readonly written: Float64Array;
  readonly travelled: Float64Array;
  readonly paced: Float64Array;
  readonly error: Float64Array;
  readonly sums: Float64Array;

  constructor(longest: number) {
    [this.written, this.travelled, this.paced, this.error, this.sums] = [0, 1, 2, 3, 4].map(
      () => new Float64Array(longest + 1),
    );
  }
}

function measureTravel({ x, y, z }: Track, travelled: Float64Array): void {
  for (let i = 1; i < x.length; i++) {
    const east = x[i] - x[i - 1];
    const up = y[i] - y[i - 1];
    const north = z[i] - z[i - 1];
    travelled[i] = travelled[i - 1] + Math.sqrt(east * east + up * up + north * north);
  }
}

/** The times that the distances alone would give, and how far the written ones are from those. */
function pace(time: Float64Array, reach: number, { written, travelled, paced, error }: Scratch): void {
  const count = time.length;
  let sum = 0;
  error[0] = written[0];
  for (let i = 1; i < count; i++) {
    const from = i > reach ? i - reach : 0;
    const to = i + reach <= count ? i + reach - 1 : count - 1;
    const secondsAMetre = (time[to] - time[from]) / (travelled[to] - travelled[from]);
    const writtenStep = written[i] - written[i - 1];
    const step = (travelled[i] - travelled[i - 1]) * secondsAMetre;
    // A jump or a halt shows as a step that no rounding could explain.
    const isSound = secondsAMetre < 1 / LEAST_SPEED && Math.abs(step - writtenStep) < 2 * resolutionAt(written[i]);
    paced[i] = sum += isSound ? step : writtenStep;
    error[i] = written[i] - sum;
  }
}

function settle(time: Float64Array, { written, paced, error }: Scratch): void {
  let latest = -Infinity;
  for (let i = 0; i < time.length; i++) {
    const slack = resolutionAt(written[i]) * 0.6;
    let repaired = paced[i] + error[i];
    if (repaired > written[i] + slack) repaired = written[i] + slack;
    if (repaired < written[i] - slack) repaired = written[i] - slack;
    time[i] = latest = repaired < latest ? latest : repaired;
  }
}

/**
 * Places are exact and speed changes smoothly, so the distance between two samples tells the time between them better
 * than their rounded times do. Those only steer the slow drift, and no time moves outside its own rounding.
 */
function repairTrackTimes(track: Track, scratch: Scratch): void {
  const { time } = track;
  const count = time.length;
  if (count < 8 || resolutionAt(time[count - 1]) < 0.01) return;
  const reach = Math.min(reachFor(resolutionAt(time[count - 1])), Math.floor(count / 4));
  const error = scratch.error.subarray(0, count);
  scratch.written.set(time);
  measureTravel(track, scratch.travelled);
  // The second round takes its speeds from the first one's times.
  for (let round = 0; round < 2; round++) {
    pace(time, reach, scratch);
    smooth(error, reach, scratch.sums);
    smooth(error, reach, scratch.sums);
    settle(time, scratch);
  }
}

export function repairTimes({ aircraft }: Replay): void {
  const scratch = new Scratch(aircraft.reduce((longest, { track }) => Math.max(longest, track.time.length), 0));
  for (const { track } of aircraft) repairTrackTimes(track, scratch);
}
