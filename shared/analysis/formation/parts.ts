import { distance, length, type Vec3 } from '../../geometry/vec3';
import { median } from '../../model/collections';
import { sectorOf } from './shape';

/** Each wingman's place at each step; null while it is not in the formation. */
export type Places = (Vec3 | null)[][];

/** The first step, and the one after the last. */
export type Steps = [from: number, to: number];

/** A formation that is held for fewer seconds is only passed through. */
const LEAST_SECONDS = 8;
/** A wingman that is back in its sector within so many seconds had only wandered. */
const LONGEST_WANDER = 10;
/** Spacing has changed if a wingman's usual place moves by this share of its distance, and so many metres. */
const NEW_SPACING = { share: 0.6, metres: 6, seconds: 20 };
/** A wingman has arrived once it is within this many times its usual error, or metres, of its usual place. */
const ARRIVED = { errors: 3, metres: 2 };

const placesIn = (row: Places[number], [from, to]: Steps): Vec3[] =>
  row.slice(from, to).filter((place) => place !== null);

const usualPlace = (places: Vec3[]): Vec3 =>
  [0, 1, 2].map((axis) => median(places.map((place) => place[axis]))) as Vec3;

/** The stretches in which each wingman keeps to one sector. */
function bySectors(places: Places, step: number): Steps[] {
  const runs: { sectors: string; steps: Steps }[] = [];
  places[0].forEach((_, i) => {
    const sectors = places.map((row) => (row[i] ? sectorOf(row[i]) : '')).join();
    // The run that it returns to swallows the wander between.
    let back = runs.length - 1;
    while (back >= 0 && runs[back].sectors !== sectors && (i - runs[back].steps[0]) * step <= LONGEST_WANDER) back--;
    if (runs[back]?.sectors !== sectors) return void runs.push({ sectors, steps: [i, i + 1] });
    runs.length = back + 1;
    runs[back].steps[1] = i + 1;
  });
  return runs.filter(({ sectors }) => /\w/.test(sectors)).map(({ steps }) => steps);
}

/** The most that any wingman's usual place differs between two stretches, as a share of what counts as a new spacing. */
const shiftBetween = (places: Places, before: Steps, after: Steps): number =>
  Math.max(
    ...places.map((row) => {
      const [first, second] = [before, after].map((steps) => usualPlace(placesIn(row, steps)));
      const least = Math.max(NEW_SPACING.metres, NEW_SPACING.share * Math.min(length(first), length(second)));
      return distance(first, second) / least || 0;
    }),
  );

/** Cuts a stretch wherever the formation keeps its shape but opens out or closes up. */
function bySpacing(places: Places, [from, to]: Steps, step: number): Steps[] {
  const reach = Math.ceil(NEW_SPACING.seconds / step);
  const stride = Math.ceil(reach / 10);
  const cuts = [from];
  let changing: number[] = [];
  for (let at = from + reach; at <= to - reach + stride; at += stride) {
    if (at <= to - reach && shiftBetween(places, [at - reach, at], [at, at + reach]) > 1) changing.push(at);
    else if (changing.length) {
      cuts.push(changing[changing.length >> 1]);
      changing = [];
    }
  }
  return cuts.map((cut, i) => [cut, cuts[i + 1] ?? to]);
}

/** Less the time at either end in which a wingman is still moving into place, or out of it. */
function settled(places: Places, steps: Steps): Steps {
  const checks = places.map((row) => {
    const held = placesIn(row, steps);
    const usual = usualPlace(held);
    const reach = Math.max(ARRIVED.metres, ARRIVED.errors * median(held.map((place) => distance(place, usual))));
    return (i: number): boolean => distance(row[i] ?? usual, usual) > reach;
  });
  let [from, to] = steps;
  while (from < to && checks.some((isAway) => isAway(from))) from++;
  while (from < to && checks.some((isAway) => isAway(to - 1))) to--;
  return [from, to];
}

/** The stretches in which one formation is held. `step` is in seconds. The changes between them belong to none. */
export function partsOf(places: Places, step: number): Steps[] {
  const isHeld = ([from, to]: Steps): boolean => {
    const quarter = Math.ceil((to - from) / 4);
    return (to - from) * step >= LEAST_SECONDS && shiftBetween(places, [from, from + quarter], [to - quarter, to]) <= 1;
  };
  return (
    bySectors(places, step)
      .flatMap((steps) => bySpacing(places, steps, step))
      // Twice, since a slow arrival swells the usual error that the first round goes by.
      .map((steps) => settled(places, settled(places, steps)))
      .filter(isHeld)
  );
}
