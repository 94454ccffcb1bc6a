import { remembering } from '../collections';
import type { ReplayObject } from '../replay/model';
import { AircraftStatus, changesIn, FlightState, GroundStatus, isFalling, statusOf } from '../replay/track';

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
export const closingSample = remembering(({ kind, track }: ReplayObject): number => {
  const isOver = (state: number): boolean =>
    kind === 'ground' ? state !== 0 : state === FlightState.gone || isFalling(state);
  let first = track.time.length;
  while (first > 0 && isOver(statusOf(track, first - 1, 0))) first--;
  return first < track.time.length ? first : -1;
});

/** In time order. A pilot who leaves keeps the health they had, so leaving is no wound. */
export const woundsOf = remembering((object: ReplayObject): Wound[] => {
  const { kind, track } = object;
  const field = kind === 'ground' ? GroundStatus.health : AircraftStatus.health;
  const closing = closingSample(object);
  const samples = changesIn(track, field, closing < 0 ? track.time.length : closing);
  return (closing > 0 ? [...samples, closing] : samples).flatMap((i) => {
    const [before, after] = [statusOf(track, i - 1, field), statusOf(track, i, field)];
    const fatal = i === closing && (kind === 'ground' || after === 0 || isFalling(statusOf(track, i, 0)));
    // Health is stored in one byte, so a strong ground object's wraps round; an aircraft's rises only by repair or lag.
    const amount = fatal ? before : kind === 'ground' ? (before - after) & 255 : before - after;
    return fatal || amount > 0 ? [{ object, from: track.time[i - 1], to: track.time[i], amount, fatal }] : [];
  });
});
