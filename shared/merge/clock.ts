import { mix } from '../geometry/scalar';
import { lastAtOrBefore } from '../model/replay/track';

/** Turns one run of times into another: straight between its corners, and second for second beyond them. */
export interface Clock {
  from: number[];
  to: number[];
}

export const shiftedClock = (seconds: number): Clock => ({ from: [0], to: [seconds] });

export function timeOn({ from, to }: Clock, time: number): number {
  const before = lastAtOrBefore(from, time);
  if (before < 0) return time + (to[0] - from[0]);
  if (before === from.length - 1) return time + (to[before] - from[before]);
  return mix(to[before], to[before + 1], (time - from[before]) / (from[before + 1] - from[before]));
}

export const inverse = ({ from, to }: Clock): Clock => ({ from: to, to: from });

/** The first, and then the second. */
export function composed(first: Clock, second: Clock): Clock {
  const corners = [...first.from, ...second.from.map((time) => timeOn(inverse(first), time))];
  const from = [...new Set(corners)].sort((a, b) => a - b);
  return { from, to: from.map((time) => timeOn(second, timeOn(first, time))) };
}

export const delayed = ({ from, to }: Clock, seconds: number): Clock => ({
  from,
  to: to.map((time) => time + seconds),
});
