import { memoize } from '../model/collections';
import type { ReplayObject } from '../model/replay/model';
import { stateAt } from '../model/replay/pose';
import { AircraftStatus, changesIn, FlightState, GroundStatus, isFalling, statusOf } from '../model/replay/track';

/** A loss of health between two times. */
export interface HealthLoss {
  object: ReplayObject;
  from: number;
  to: number;
  amount: number;
  fatal: boolean;
}

/** A ground object that has changed is sampled within this many seconds, however long ago its last sample was. */
const GROUND_INTERVAL = 1.1;

/**
 * The sample at which an object's closing run of falling, overrun and gone states begins; −1 if it ends in good order. Online, an
 * aircraft may tumble for a moment and fly on, and that is no end.
 */
export const closingSample = memoize(({ kind, track }: ReplayObject): number => {
  const isOver = (state: number): boolean =>
    kind === 'ground' ? state !== 0 : state === FlightState.gone || state === FlightState.overrun || isFalling(state);
  let first = track.time.length;
  while (first > 0 && isOver(statusOf(track, first - 1, 0))) first--;
  return first < track.time.length ? first : -1;
});

/** Whether an aircraft was falling or gone for good by then, or a ground object stood destroyed. */
export const isDownAt = (object: ReplayObject, time: number): boolean =>
  object.kind === 'ground'
    ? stateAt(object, time) !== 0
    : time >= (object.track.time[closingSample(object)] ?? Infinity);

/** A pilot who leaves keeps the health they had, so leaving is no health loss. */
function aircraftHealthLosses(object: ReplayObject): HealthLoss[] {
  const { track } = object;
  const closing = closingSample(object);
  const samples = changesIn(track, AircraftStatus.health, closing < 0 ? track.time.length : closing);
  return (closing > 0 ? [...samples, closing] : samples).flatMap((i) => {
    const [before, after] = [i - 1, i].map((sample) => statusOf(track, sample, AircraftStatus.health));
    // The game leaves a wreck 0 or 1 points. An aircraft with a STRENGTH of 0 has none all along.
    const isWrecked = after < before && after <= (object.isRemote ? 0 : 1);
    const fatal = i === closing && (isWrecked || isFalling(statusOf(track, i, 0)));
    // Health rises only by repair or lag.
    const amount = fatal ? before : before - after;
    return fatal || amount > 0 ? [{ object, from: track.time[i - 1], to: track.time[i], amount, fatal }] : [];
  });
}

/** A server can revive a ground object, so one may die many times. */
function groundHealthLosses(object: ReplayObject): HealthLoss[] {
  const { track } = object;
  const healthLosses: HealthLoss[] = [];
  for (let i = 1; i < track.time.length; i++) {
    if (statusOf(track, i - 1, GroundStatus.state) !== 0) continue;
    const before = statusOf(track, i - 1, GroundStatus.health);
    const fatal = statusOf(track, i, GroundStatus.state) !== 0;
    const fall = before - statusOf(track, i, GroundStatus.health);
    // Health is stored in one byte, so a strong object's wraps round. A rise that is no such wrap is a repair.
    const amount = fatal ? before : fall > 0 ? fall : fall < -128 ? fall + 256 : 0;
    const to = track.time[i];
    if (fatal || amount)
      healthLosses.push({ object, from: Math.max(track.time[i - 1], to - GROUND_INTERVAL), to, amount, fatal });
  }
  return healthLosses;
}

/** In time order. */
export const healthLossesOf = memoize((object: ReplayObject): HealthLoss[] =>
  object.kind === 'ground' ? groundHealthLosses(object) : aircraftHealthLosses(object),
);

/**
 * When an aircraft vanished with its health unchanged; null for any other end. Its pilot may have left. Or it was
 * destroyed at once, which its own game does not tell the others, and which does not show if it had no health to lose.
 */
export function vanishedAt(object: ReplayObject): number | null {
  const { track, isRemote } = object;
  const closing = closingSample(object);
  if (closing < 1 || healthLossesOf(object).at(-1)?.fatal || statusOf(track, closing, 0) !== FlightState.gone)
    return null;
  return isRemote || statusOf(track, closing, AircraftStatus.health) <= 1 ? track.time[closing] : null;
}
