// What may have anything to draw at a time, so that a frame of a long replay costs no more than one of a short one.
import type { Debrief, Flare } from '#shared/analysis/debrief';
import { TRAIL_CHOICES } from '#shared/ipc/display';
import { memoize } from '#shared/model/collections';
import type { Explosion, ReplayObject } from '#shared/model/replay/model';
import { lifetime } from '#shared/model/replay/pose';
import { timeIndex } from '#shared/model/replay/time-index';

/** Trails and smoke outlast what made them by up to this many seconds. */
const AFTERMATH = { sortie: Math.max(...TRAIL_CHOICES), weapon: 15, explosion: 2 };

export const sortiesActiveAt = memoize((aircraft: ReplayObject[]) =>
  timeIndex(aircraft, (sortie) => {
    const span = lifetime(sortie);
    return span && [span[0], span[1] + AFTERMATH.sortie];
  }),
);

export const shotsActiveAt = memoize((shots: Debrief['shots']) =>
  timeIndex(
    shots.filter(({ flight }) => flight),
    ({ flight }) => flight && [flight.start, flight.end + AFTERMATH.weapon],
  ),
);

export const flaresActiveAt = memoize((flares: Flare[]) =>
  timeIndex(flares, ({ start, end }) => [start, end + AFTERMATH.weapon]),
);

/** Each with its place in the list, which seeds its shape. */
export const explosionsActiveAt = memoize((explosions: Explosion[]) =>
  timeIndex([...explosions.entries()], ([, { time, duration }]) => [
    time,
    time + Math.max(0, duration) + AFTERMATH.explosion,
  ]),
);
