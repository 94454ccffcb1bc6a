import { memoize } from '../../model/collections';
import { extentOf } from '../../model/columns';
import { AircraftStatus, changesIn, FlightState, isOnWheels, statusOf, type Track } from '../../model/replay/track';

/** A run of samples all in the air, or all on the wheels. */
export interface Stretch {
  first: number;
  last: number;
  onWheels: boolean;
}

/** Up to the sortie's end or its fatal hit. */
export const stretchesOf = memoize((track: Track): Stretch[] => {
  const stretches: Stretch[] = [];
  const starts = track.time.length ? [0, ...changesIn(track, AircraftStatus.state)] : [];
  starts.forEach((first, i) => {
    const state = statusOf(track, first, AircraftStatus.state);
    const last = (starts[i + 1] ?? track.time.length) - 1;
    const onWheels = isOnWheels(state);
    const current = stretches.at(-1);
    if (!onWheels && state !== FlightState.flying && state !== FlightState.stalled) return;
    if (current?.onWheels === onWheels) current.last = last;
    else stretches.push({ first, last, onWheels });
  });
  return stretches;
});

export const secondsOf = ({ time }: Track, { first, last }: Stretch): number => time[last] - time[first];

/** The seconds spent flying, up to the sortie's end or its fatal hit. */
export const timeAloft = (track: Track): number =>
  stretchesOf(track).reduce((sum, stretch) => sum + (stretch.onWheels ? 0 : secondsOf(track, stretch)), 0);

/** The first of a stretch's samples that passes a test; −1 if none does. */
export function findSample({ first, last }: Stretch, test: (sample: number) => boolean): number {
  for (let sample = first; sample <= last; sample++) if (test(sample)) return sample;
  return -1;
}

/** A hop shorter than this, or lower, is a bounce or settling at spawn. */
const LEAST_FLIGHT = { seconds: 5, height: 2 };
/** A longer hop is still a bounce if it follows a mere touch, and the power is off in the middle of it. */
const BALLOON = { seconds: 15, touch: 3, throttle: 70 };

/** Whether the stretch at this place is a flight, which begins with a take-off and ends with a landing. */
export function isFlight(track: Track, stretches: Stretch[], place: number): boolean {
  const before = stretches[place - 1];
  const stretch = stretches[place];
  const after = stretches[place + 1];
  if (stretch.onWheels) return false;
  const seconds = secondsOf(track, stretch);
  const isPowered = statusOf(track, (stretch.first + stretch.last) >> 1, AircraftStatus.throttle) >= BALLOON.throttle;
  // Where the track ends in the air there is no telling how high it would have gone.
  if (before && !after && seconds > 1 && isPowered) return true;
  const [lowest, highest] = extentOf(track.y.subarray(stretch.first, stretch.last + 1));
  if (highest - lowest < LEAST_FLIGHT.height || seconds < LEAST_FLIGHT.seconds) return false;
  const followsTouch = place > 1 && secondsOf(track, before) < BALLOON.touch;
  return !(followsTouch && after && seconds < BALLOON.seconds && !isPowered);
}
