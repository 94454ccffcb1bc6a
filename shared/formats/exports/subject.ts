import type { Debrief } from '../../analysis/debrief';
import type { Match } from '../../analysis/merge/match';
import type { Note } from '../../notes/schema';
import type { Replay } from '../../replay/model';
import type { UnitSystem } from '../../units';
import type { GameData } from '../../world/game-data';
import { TextBytes } from './text-bytes';

export const CSV_TABLES = ['events', 'telemetry', 'shots', 'kills', 'scores'] as const;

export type CsvTable = (typeof CSV_TABLES)[number];

/** What an export is made from. */
export interface ExportSubject {
  title: string;
  replay: Replay;
  match: Match;
  debrief: Debrief;
  game: GameData;
  notes: Note[];
  from: number;
  to: number;
  /** For the report only; the other formats are SI. */
  units: UnitSystem;
  table: CsvTable;
}

/** Adds a file's text to `out`, and pauses now and then with the share done so far. */
export type Writer = (subject: ExportSubject, out: TextBytes) => Generator<number, void, void>;
