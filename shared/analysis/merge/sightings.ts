import { groupBy, median } from '../../collections';
import { clamp } from '../../geometry/scalar';
import { distance, dot, scale, subtract, type Vec3 } from '../../geometry/vec3';
import type { Replay, ReplayObject } from '../../replay/model';
import { positionAt, samplePosition } from '../../replay/pose';
import type { Track } from '../../replay/track';

/** One sortie as two files have it. `shift` is added to the second's times to put both at the same places. */
export interface Sighting {
  first: ReplayObject;
  second: ReplayObject;
  /** Null if it hardly moved, and so tells nothing of time. */
  shift: number | null;
}

/** Two copies of a sortie lie within this of each other, once lag is taken out, even over a bad link. */
const SAME_PATH = 40;
/** Lag, and error in a first guess at the clocks, stay within this. */
const MOST_LAG = 3;
const LEAST_SPEED = 5;
const CHECKS = 15;
const COARSE_STEP = 12;

/** Clients get only the first 47 bytes of a name, which may end inside a letter; 14 letters always fit. */
const sortieKey = ({ name, type }: Pick<ReplayObject, 'name' | 'type'>): string => `${type}\n${name.slice(0, 14)}`;

export const namesAgree = (a: string, b: string): boolean => {
  if (a === b || a.slice(0, 7) !== b.slice(0, 7)) return a === b;
  const [shorter, longer] = [a, b].map((name) => name.replace(/\ufffd+$/, '')).sort((x, y) => x.length - y.length);
  return shorter === longer || (new TextEncoder().encode(shorter).length >= 29 && longer.startsWith(shorter));
};

/** When, near a guess, a track passes a point, and how near. Null where it is too slow for that to mean anything. */
function passing(track: Track, point: Vec3, guess: number): { time: number; miss: number } | null {
  let time = guess;
  for (let round = 0; round < 3; round++) {
    const velocity = scale(subtract(positionAt(track, time + 0.25), positionAt(track, time - 0.25)), 2);
    if (dot(velocity, velocity) < LEAST_SPEED ** 2) return null;
    time += clamp(
      dot(subtract(point, positionAt(track, time)), velocity) / dot(velocity, velocity),
      -MOST_LAG,
      MOST_LAG,
    );
  }
  return { time, miss: distance(point, positionAt(track, time)) };
}

/** When a track passes through a point at speed; null if it never does. */
export function timeAtPlace(track: Track, point: Vec3): number | null {
  let [nearest, least] = [0, Infinity];
  for (let i = 0; i < track.time.length; i += COARSE_STEP) {
    const gap = (track.x[i] - point[0]) ** 2 + (track.y[i] - point[1]) ** 2 + (track.z[i] - point[2]) ** 2;
    if (gap < least) [nearest, least] = [i, gap];
  }
  const passed = track.time.length ? passing(track, point, track.time[nearest]) : null;
  return passed && passed.miss < SAME_PATH ? passed.time : null;
}

/** Whether two tracks are of one flight when about `guess` is added to the second's times. Undefined if they do not overlap. */
function compare(first: ReplayObject, second: ReplayObject, guess: number): Sighting | null | undefined {
  const [a, b] = [first.track, second.track];
  const [from, to] = [
    Math.max(a.time[0], b.time[0] + guess),
    Math.min(a.time[a.time.length - 1], b.time[b.time.length - 1] + guess),
  ];
  if (!(to > from)) return undefined;
  const [misses, shifts]: number[][] = [[], []];
  const margin = Math.min(1, (to - from) / 3);
  for (let i = 0; i < CHECKS; i++) {
    const time = from + margin + ((to - from - 2 * margin) * (i + 0.5)) / CHECKS;
    const point = positionAt(a, time);
    const passed = passing(b, point, time - guess);
    const isTimely = passed && Math.abs(time - passed.time - guess) < MOST_LAG;
    misses.push(isTimely ? passed.miss : distance(point, positionAt(b, time - guess)));
    if (isTimely) shifts.push(time - passed.time);
  }
  if (median(misses) > SAME_PATH) return to - from > MOST_LAG ? null : undefined;
  return { first, second, shift: shifts.length >= 3 && to - from > MOST_LAG ? median(shifts) : null };
}

/** The sorties that two files share; none if they are of different matches, or of different parts of one. */
export function sightingsOf(first: Pick<Replay, 'aircraft'>, second: Pick<Replay, 'aircraft'>): Sighting[] {
  const flown = groupBy(
    second.aircraft.filter(({ track }) => track.time.length),
    sortieKey,
  );
  const namesakes = (sortie: ReplayObject): ReplayObject[] =>
    (flown.get(sortieKey(sortie)) ?? []).filter(({ name }) => namesAgree(name, sortie.name));
  const sorties = first.aircraft.filter(({ track }) => track.time.length);

  function at(guess: number): Sighting[] {
    const found: Sighting[] = [];
    let conflicts = 0;
    for (const sortie of sorties) {
      const results = namesakes(sortie).map((other) => compare(sortie, other, guess));
      const gap = ({ second: other }: Sighting): number => {
        const time = Math.max(sortie.track.time[0], other.track.time[0] + guess) + 1;
        return distance(positionAt(sortie.track, time), positionAt(other.track, time - guess));
      };
      // Computer pilots may share name and type, and fly in formation.
      const [best] = results
        .filter((result) => !!result)
        .filter((result) => !found.some((taken) => taken.second === result.second))
        .sort((x, y) => gap(x) - gap(y));
      if (best) found.push(best);
      else if (results.includes(null)) conflicts++;
    }
    // A flight from the same spawn point looks alike in any match, but then the others do not.
    return found.filter(({ shift }) => shift !== null).length > conflicts ? found : [];
  }

  for (const sortie of sorties) {
    // Either file may have joined late or left early, so several moments are tried.
    for (const share of [0.5, 0.9, 0.1, 0.98]) {
      const sample = Math.floor(sortie.track.time.length * share);
      for (const other of namesakes(sortie)) {
        const time = timeAtPlace(other.track, samplePosition(sortie.track, sample));
        const shift = time === null ? null : compare(sortie, other, sortie.track.time[sample] - time)?.shift;
        const found = typeof shift === 'number' ? at(shift) : [];
        if (found.length) return found;
      }
    }
  }
  return [];
}
