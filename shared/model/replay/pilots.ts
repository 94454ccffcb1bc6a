import { groupBy, memoize } from '../collections';
import type { ObjectId, Replay, ReplayObject } from './model';
import { lastAtOrBefore } from './track';

/** Everyone who flew under one name for one team. */
export interface Pilot {
  key: string;
  name: string;
  iff: number;
  /** In order of take-off. */
  sorties: ReplayObject[];
}

/** `F-16C_FIGHTINGFALCON` as `F-16C FIGHTINGFALCON`. */
export const typeName = ({ type }: Pick<ReplayObject, 'type'>): string => type.replaceAll('_', ' ');

/** `F-16C_FIGHTINGFALCON` as `F-16C`, where the type opens with a designation. */
export const shortType = (object: Pick<ReplayObject, 'type'>): string =>
  /^[^_]*\d[^_]*(?=_)/.exec(object.type)?.[0] ?? typeName(object);

export const displayName = (object: Pick<ReplayObject, 'id' | 'name' | 'type'>): string =>
  object.name || `${shortType(object)} (${object.id})`;

export const pilotKey = (object: ReplayObject): string => (object.name ? `${object.iff}:${object.name}` : object.id);

const takeOff = ({ track }: ReplayObject): number => track.time[0] ?? 0;

/** By team, then by name. */
export function pilotsOf({ aircraft }: Pick<Replay, 'aircraft'>): Pilot[] {
  const byPilot = groupBy(
    aircraft.toSorted((a, b) => takeOff(a) - takeOff(b)),
    pilotKey,
  );
  const pilots = [...byPilot].map(([key, sorties]) => ({
    key,
    name: displayName(sorties[0]),
    iff: sorties[0].iff,
    sorties,
  }));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return pilots.sort((a, b) => a.iff - b.iff || compare(a.name, b.name));
}

const takeOffsOf = memoize(({ sorties }: Pilot) => Float64Array.from(sorties, takeOff));

/** The sortie begun last before the time, or else the first. */
export const sortieAt = (pilot: Pilot, time: number): ReplayObject =>
  pilot.sorties[Math.max(0, lastAtOrBefore(takeOffsOf(pilot), time))];

/** Whether any of the objects is one of the pilot's sorties. */
export const flewAs = ({ sorties }: Pilot, ...ids: (ObjectId | null)[]): boolean =>
  sorties.some(({ id }) => ids.includes(id));
