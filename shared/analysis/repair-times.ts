import type { Replay } from '../replay/model';
import type { Track } from '../replay/track';

/** The game writes times with six significant digits. */
const resolutionAt = (time: number): number => (time < 1e3 ? 0.001 : time < 1e4 ? 0.01 : time < 1e5 ? 0.1 : 1);

/** Samples on each side that a time is averaged over, by resolution. */
const reachFor = (resolution: number): number => (resolution < 0.1 ? 8 : resolution < 1 ? 18 : 60);

/** Below this speed, in m/s, distance says too little about time. */
const LEAST_SPEED = 2;

/** Replaces each value by that of a line fitted to those within `reach` of it; at the ends, of the nearest full window. */
function smooth(values: Float64Array, reach: number, sums: Float64Array): void {
  const last = values.length - 1;
  const width = 2 * reach + 1;
  const [firstSlope, lastSlope] = [reach, last - reach].map((centre) => {
    let moment = 0;
    for (let i = -reach; i <= reach; i++) moment += i * values[centre + i];
    return moment / ((reach * (reach + 1) * width) / 3);
  });
  for (let i = 0; i <= last; i++) sums[i + 1] = sums[i] + values[i];
  for (let i = reach; i <= last - reach; i++) values[i] = (sums[i + reach + 1] - sums[i - reach]) / width;
  for (let i = 1; i <= reach; i++) {
    values[reach - i] = values[reach] - firstSlope * i;
    values[last - reach + i] = values[last - reach] + lastSlope * i;
  }
}

/**
 * Places are exact and speed changes smoothly, so the distance between two samples tells the time between them better
 * than their rounded times do. Those only steer the slow drift, and no time moves outside its own rounding.
 */
export function repairTrackTimes({ time, x, y, z }: Track): void {
  const count = time.length;
  if (count < 8 || resolutionAt(time[count - 1]) < 0.01) return;
  const reach = Math.min(reachFor(resolutionAt(time[count - 1])), Math.floor(count / 4));
  const written = time.slice();
  const [travelled, paced, error] = [0, 1, 2].map(() => new Float64Array(count));
  const sums = new Float64Array(count + 1);
  for (let i = 1; i < count; i++) {
    travelled[i] =
      travelled[i - 1] + Math.sqrt((x[i] - x[i - 1]) ** 2 + (y[i] - y[i - 1]) ** 2 + (z[i] - z[i - 1]) ** 2);
  }
  // The second round takes its speeds from the first one's times.
  for (let round = 0; round < 2; round++) {
    for (let i = 1; i < count; i++) {
      const from = i > reach ? i - reach : 0;
      const to = i + reach <= count ? i + reach - 1 : count - 1;
      const speed = (travelled[to] - travelled[from]) / (time[to] - time[from]);
      const writtenStep = written[i] - written[i - 1];
      const step = (travelled[i] - travelled[i - 1]) / speed;
      // A jump or a halt shows as a step that no rounding could explain.
      const isSound = speed > LEAST_SPEED && Math.abs(step - writtenStep) < 2 * resolutionAt(written[i]);
      paced[i] = paced[i - 1] + (isSound ? step : writtenStep);
    }
    for (let i = 0; i < count; i++) error[i] = written[i] - paced[i];
    smooth(error, reach, sums);
    smooth(error, reach, sums);
    for (let i = 0; i < count; i++) {
      const slack = resolutionAt(written[i]) * 0.6;
      const repaired = Math.min(written[i] + slack, Math.max(written[i] - slack, paced[i] + error[i]));
      time[i] = i > 0 && repaired < time[i - 1] ? time[i - 1] : repaired;
    }
  }
}

export function repairTimes({ aircraft }: Replay): void {
  for (const { track } of aircraft) repairTrackTimes(track);
}
