import type { Debrief } from '../analysis/debrief';
import type { Match } from '../merge/match';
import type { Replay } from '../model/replay/model';
import type { GameData } from '../model/world/game-data';
import type { MatchDetails } from '../notes/details';
import type { Note } from '../notes/schema';
import type { Locale } from '../text/locale';
import { TextBytes } from './text-bytes';

export const CSV_TABLES = ['events', 'telemetry', 'shots', 'kills', 'scores'] as const;

export type CsvTable = (typeof CSV_TABLES)[number];

/** What an export is made from. */
export interface ExportSubject {
  /** The lead's, or else the file's own. */
  title: string;
  details: MatchDetails;
  replay: Replay;
  match: Match;
  debrief: Debrief;
  game: GameData;
  /** In the agenda's order. */
  notes: Note[];
  from: number;
  to: number;
  /** Its units are for the report only; the other formats are SI. */
  locale: Locale;
  table: CsvTable;
}

/** Adds a file's text to `out`, and pauses now and then with the share done so far. */
export type Writer = (subject: ExportSubject, out: TextBytes) => Generator<number, void, void>;
