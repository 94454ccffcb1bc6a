import type { ObjectId, Replay, ReplayObject } from '../model/replay/model';
import type { Clock } from './clock';
import type { Timing } from './timing';

/** A file of the match, with its clock. */
export interface SyncedRecording extends Timing {
  replay: Replay;
  /** In full; null for a server's file. */
  recorder: string | null;
  own: Set<ReplayObject>;
  /** Seconds by which the user has moved all that is taken from this file. */
  correction: number;
}

/** One file's version of an object. */
export interface Copy {
  source: number;
  object: ReplayObject;
  isOwn: boolean;
  /** How late the file shows the object. */
  lag: number;
  /** From the file's time to the match's, with that lag taken out. */
  clock: Clock;
  /** In the match's time. */
  start: number;
  end: number;
}

/** A sortie or ground object of the match, with every file's version of it, the most trusted first. */
export interface Member {
  id: ObjectId;
  name: string;
  type: string;
  copies: Copy[];
}

export interface Roster {
  aircraft: Member[];
  ground: Member[];
  /** The member that one of a file's own ids stands for. */
  memberOf(source: number, id: ObjectId | null): Member | undefined;
}

/** The user's correction moves a member as it does the file that it is mainly taken from. */
export const correctionOf = (recordings: SyncedRecording[], { copies }: Member): number =>
  recordings[copies[0].source].correction;

/** The file of a pilot who hosts the match may show no sign of it. */
export const isOnline = (recordings: SyncedRecording[]): boolean => recordings.some(({ replay }) => replay.online);

/** Compares by the first number that differs, the least first. */
export const byRank =
  <Item>(rankOf: (item: Item) => (number | boolean)[]) =>
  (a: Item, b: Item): number => {
    const first = rankOf(a);
    const second = rankOf(b);
    return first.map((value, i) => Number(value) - Number(second[i])).find(Boolean) ?? 0;
  };
