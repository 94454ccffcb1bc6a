import type { Claim } from '../analysis/claims';
import type { Message } from '../model/message';
import { samplesIn, type ObjectId, type Replay } from '../model/replay/model';

/** One file, read. */
export interface Recording {
  file: string;
  replay: Replay;
}

export interface Source {
  file: string;
  /** The same for every copy of the file, whatever its name. */
  fingerprint: string;
  /** Null for a server's file. */
  recorder: string | null;
  /** The place of the source that this is a copy or a cut of, and adds nothing to. */
  copyOf: number | null;
  /** Added to the file's first times to give the debrief's. */
  offset: number;
  /** What the tracks say that the offset is; the user may have set another. */
  measuredOffset: number;
  /** The file's time and the debrief's, wherever the difference changes its course. Straight in between. */
  clock: [fileTime: number, time: number][];
  /** How much faster than the debrief's its clock runs: 0.001 is a second in a thousand. */
  drift: number;
  /** When its game hung, in the debrief's time, and how many seconds its clock lost. */
  freezes: { time: number; lost: number }[];
  /** The one-way delay to the server; null if it cannot be told. */
  delay: number | null;
  /** In the debrief's time. */
  start: number;
  end: number;
  /** The sorties that it has, and those that were mainly taken from it. */
  sees: number;
  gives: ObjectId[];
}

export interface LeftOut {
  file: string;
  reason: Message;
  /** It is sound, but of another flight. */
  isOtherMatch?: boolean;
}

/** How a debrief came from its files. */
export interface Match {
  sources: Source[];
  leftOut: LeftOut[];
  /** In time order. */
  claims: Claim[];
}

/** Notes files store this, so it must stay as it is. Two missions, or two flights from one start, may share it. */
export function fingerprintOf({ field, aircraft, events }: Replay): string {
  return [field?.name, aircraft.length, samplesIn({ aircraft }), events.length, aircraft[0]?.track.x[0]].join(':');
}
