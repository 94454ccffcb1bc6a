import type { ReplayObject } from '../replay/model';
import { AircraftStatus, FlightState, GroundStatus, isFalling, statusOf } from '../replay/track';

/** A loss of health between two samples. */
export interface Wound {
  object: ReplayObject;
  from: number;
  to: number;
  amount: number;
  fatal: boolean;
}

/**
 * The sample at which an object's closing run of falling and gone states begins; −1 if it ends in good order. Online, an
 * aircraft may tumble for a moment and fly on, and that is no end.
 */
export function closingSample({ kind, track }: ReplayObject): number {
  const isOver = (state: number): boolean =>
    kind === 'ground' ? state !== 0 : state === FlightState.gone || isFalling(state);
  let first = track.time.length;
  while (first > 0 && isOver(statusOf(track, first - 1, 0))) first--;
  return first < track.time.length ? first : -1;
}

/** In time order. A pilot who leaves keeps the health they had, so leaving is no wound. */
export function woundsOf(object: ReplayObject): Wound[] {
  const { kind, track } = object;
  const { time, status, statusWidth } = track;
  const field = kind === 'ground' ? GroundStatus.health : AircraftStatus.health;
  const closing = closingSample(object);
  const wounds: Wound[] = [];
  for (let i = 1; i < (closing < 0 ? time.length : closing + 1); i++) {
    const [before, after] = [status[(i - 1) * statusWidth + field], status[i * statusWidth + field]];
    const fatal = i === closing && (kind === 'ground' || after === 0 || isFalling(statusOf(track, i, 0)));
    // Health is stored in one byte, so a strong ground object's wraps round; an aircraft's rises only by repair or lag.
    const amount = fatal ? before : kind === 'ground' ? (before - after) & 255 : before - after;
    if (fatal || amount > 0) wounds.push({ object, from: time[i - 1], to: time[i], amount, fatal });
  }
  return wounds;
}
