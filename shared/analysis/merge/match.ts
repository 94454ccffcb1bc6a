import type { ObjectId, Replay, Weapon } from '../../replay/model';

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
  /** Added to the file's times to give the debrief's. */
  offset: number;
  /** What the tracks say that the offset is; the user may have set another. */
  measuredOffset: number;
  /** The one-way delay to the server; null if it cannot be told. */
  delay: number | null;
  /** In the debrief's time. */
  start: number;
  end: number;
  /** The sorties that it has, and those that were taken from it. */
  sees: number;
  gives: ObjectId[];
}

/** Something that says a kill was made. */
export interface Support {
  source: number;
  how: 'credit' | 'message';
}

/** What the files say of one kill. */
export interface Claim {
  time: number;
  killer: ObjectId | null;
  victim: ObjectId;
  weapon: Weapon | null;
  /** False if the victim's own track shows it flying on. */
  confirmed: boolean;
  support: Support[];
}

/** How a debrief came from its files. */
export interface Match {
  sources: Source[];
  leftOut: { file: string; reason: string }[];
  /** In time order. */
  claims: Claim[];
}

export function fingerprintOf({ field, aircraft, events }: Replay): string {
  const samples = aircraft.reduce((sum, sortie) => sum + sortie.samples, 0);
  return [field?.name, aircraft.length, samples, events.length, aircraft[0]?.track.x[0]].join(':');
}
