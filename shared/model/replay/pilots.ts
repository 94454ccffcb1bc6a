import { memoize } from '../collections';
import type { ObjectId, Replay, ReplayObject } from './model';
import { defaultKey } from './pilot-names';
import { FlightState, isFalling, lastAtOrBefore, statusOf } from './track';

/** One person's flying for one team. */
export interface Pilot {
  key: string;
  name: string;
  /** The same for one who has flown for two teams. */
  person: string;
  /** From 0. Those who fly under one name at once are told apart by it. */
  seat: number;
  iff: number;
  /** In order of take-off. */
  sorties: ReplayObject[];
}

/** `F-16C_FIGHTINGFALCON` as `F-16C FIGHTINGFALCON`. */
export const typeName = ({ type }: Pick<ReplayObject, 'type'>): string => type.replaceAll('_', ' ');

/** `F-16C_FIGHTINGFALCON` as `F-16C`, where the type opens with a designation. */
export const shortType = (object: Pick<ReplayObject, 'type'>): string =>
  /^[^_]*\d[^_]*(?=_)/.exec(object.type)?.[0] ?? typeName(object);

export const displayName = (object: Pick<ReplayObject, 'id' | 'name' | 'type' | 'identity'>): string =>
  object.identity?.name || object.name || `${shortType(object)} (${object.id})`;

/** "Hatch (2)" for the second of two who share a name. */
export const seatedName = (name: string, seat: number): string => (seat ? `${name} (${seat + 1})` : name);

const takeOff = ({ track }: ReplayObject): number => track.time[0] ?? 0;

export type Span = [from: number, to: number];

/** Until it could no longer be flown: its pilot may be in a new aircraft while the wreck still falls. */
export function flownSpan(sortie: ReplayObject): Span {
  const { track } = sortie;
  const isOver = (state: number): boolean =>
    isFalling(state) || state === FlightState.gone || state === FlightState.overrun;
  let last = track.time.length - 1;
  while (last > 0 && track.g.length && isOver(statusOf(track, last, 0))) last--;
  return [takeOff(sortie), track.time[last] ?? 0];
}

/** Online, an aircraft that its pilot has left flies on in others' files for as long as their link stalls. */
const LONGEST_STALL = 15;

/** Whether two people must have been flying. */
export function flyAtOnce(first: Span[], second: Span[]): boolean {
  return first.some((a) =>
    second.some((b) => {
      const shared = Math.min(a[1], b[1]) - Math.max(a[0], b[0]);
      return shared > Math.min(LONGEST_STALL, Math.max(a[1] - a[0], b[1] - b[0]) / 2);
    }),
  );
}

/** Puts each item in the first set in which it clashes with none. */
export function keptApart<Item>(items: Item[], clash: (a: Item, b: Item) => boolean): Item[][] {
  const sets: Item[][] = [];
  for (const item of items) {
    const set = sets.find((others) => !others.some((other) => clash(item, other)));
    if (set) set.push(item);
    else sets.push([item]);
  }
  return sets;
}

/** The sorties under one name, as those of each person who bore it. A sortie goes to one who is free, of its team if it can. */
function seatsOf(sorties: ReplayObject[]): { sorties: ReplayObject[]; spans: Span[]; seat: number }[] {
  const seats: ReturnType<typeof seatsOf> = [];
  for (const sortie of sorties) {
    const span = flownSpan(sortie);
    const free = seats.filter(({ spans }) => !flyAtOnce(spans.slice(-1), [span]));
    const taken =
      free.find((one) => one.sorties.at(-1)?.iff === sortie.iff) ??
      free.at(0) ??
      seats[seats.push({ sorties: [], spans: [], seat: seats.length }) - 1];
    taken.sorties.push(sortie);
    taken.spans.push(span);
  }
  return seats;
}

const personKey = ({ identity, name, id }: ReplayObject): string => identity?.key ?? (name ? defaultKey(name) : id);

const byTakeOff = (a: ReplayObject, b: ReplayObject): number => takeOff(a) - takeOff(b);

const pilotsAmong = memoize((aircraft: ReplayObject[]): Pilot[] => {
  const people = [...Map.groupBy(aircraft.toSorted(byTakeOff), personKey).values()].flatMap((alike) => {
    const seats = [...Map.groupBy(alike, ({ name }) => name).values()].flatMap(seatsOf);
    return keptApart(seats, (a, b) => a.sorties[0].name === b.sorties[0].name || flyAtOnce(a.spans, b.spans));
  });
  const bearers = new Map<string, number>();
  const pilots = people.flatMap((seats) => {
    const all = seats.flatMap(({ sorties }) => sorties).sort(byTakeOff);
    const first = displayName(all[0]);
    const seat = bearers.get(first) ?? 0;
    bearers.set(first, seat + 1);
    return [...Map.groupBy(all, ({ iff }) => iff)].map(([iff, sorties]) => {
      const [{ id, name: own, identity }] = sorties;
      const name = seatedName(displayName(sorties[0]), seat);
      return {
        key: own || identity ? `${iff}:${name}` : id,
        name,
        person: seatedName(first, seat),
        seat,
        iff,
        sorties,
      };
    });
  });
  const { compare } = new Intl.Collator('en', { numeric: true });
  return pilots.sort((a, b) => a.iff - b.iff || compare(a.name, b.name));
});

/**
 * By team, then by name. Names that differ only in tag or letter case are of one person, unless both fly at once; then
 * they are two, even with one name.
 */
export const pilotsOf = ({ aircraft }: Pick<Replay, 'aircraft'>): Pilot[] => pilotsAmong(aircraft);

/** Each sortie's pilot, by its id. */
export const pilotsById = memoize(
  (pilots: Pilot[]) => new Map(pilots.flatMap((pilot) => pilot.sorties.map(({ id }) => [id, pilot]))),
);

const takeOffsOf = memoize(({ sorties }: Pilot) => Float64Array.from(sorties, takeOff));

/** The sortie begun last before the time, or else the first. */
export const sortieAt = (pilot: Pilot, time: number): ReplayObject =>
  pilot.sorties[Math.max(0, lastAtOrBefore(takeOffsOf(pilot), time))];

/** Whether any of the objects is one of the pilot's sorties. */
export const flewAs = ({ sorties }: Pilot, ...ids: (ObjectId | null)[]): boolean =>
  sorties.some(({ id }) => ids.includes(id));
