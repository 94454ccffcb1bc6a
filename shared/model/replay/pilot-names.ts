import type { Replay, ReplayObject } from './model';
import { ownAircraft } from './recorder';
import { splitTag } from './tags';

/** The pilots that the user has joined, split or named, each with its spellings. The unnamed player of offline flights has the empty one. */
export type PilotNames = { name: string; aliases: string[] }[];

/** Whom a name stands for. */
export interface Identity {
  /** The same for all names of one person. */
  key: string;
  /** The user's name for them, if any. */
  name?: string;
}

/** By default, names that differ only in tag, letter case or letter width are of one person. */
export const defaultKey = (name: string): string => `~${splitTag(name.trim())[1].normalize('NFKC').toLowerCase()}`;

export const exactKey = (name: string): string => `=${name}`;

/** A spelling that the user has not seen goes to the first pilot who has one like it. */
export function identifier(pilots: PilotNames): (name: string) => Identity {
  const owners = new Map<string, string>();
  for (const { name, aliases } of pilots.toReversed()) {
    owners.set(defaultKey(name), name);
    for (const alias of aliases) owners.set(exactKey(alias), name).set(defaultKey(alias), name);
  }
  return (spelling) => {
    const name = owners.get(exactKey(spelling)) ?? owners.get(defaultKey(spelling));
    return name === undefined ? { key: defaultKey(spelling) } : { key: exactKey(name), name };
  };
}

/** Marks each sortie of a replay that has just been read. One with no name stays on its own, unless it is the player's and has been given a name. */
export function identifyPilots(replay: Replay, identify: (name: string) => Identity): void {
  const own = replay.online ? new Set<ReplayObject>() : ownAircraft(replay);
  for (const sortie of replay.aircraft) {
    const identity = sortie.name || own.has(sortie) ? identify(sortie.name) : null;
    if (identity && identity.key !== defaultKey(sortie.name)) sortie.identity = identity;
  }
}
