import type { Debrief } from '../analysis/debrief';
import type { Match } from '../merge/match';
import type { Replay } from '../model/replay/model';
import type { GameData } from '../model/world/game-data';
import type { MatchDetails } from '../notes/details';
import type { Bookmark } from '../notes/entries';
import type { Entry } from '../notes/schema';
import type { Locale } from '../text/locale';
import type { PageScenery } from './page/content';
import type { TextBytes } from './text-bytes';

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
  /** The same without the rulings, and all entries of the notes. */
  analysis: Debrief;
  entries: Entry[];
  game: GameData;
  /** In the agenda's order. */
  notes: Bookmark[];
  from: number;
  to: number;
  /** Its units are for the report only; the other formats are SI. */
  locale: Locale;
  table: CsvTable;
}

/** Adds a file's text to `out`, and pauses now and then with the share done so far. */
export type Writer = (subject: ExportSubject, out: TextBytes) => Generator<number, void, void>;

/** What a shared page needs besides the debrief. */
export interface PageOptions {
  withChat: boolean;
  withAddOns: boolean;
  scenery: PageScenery;
  /** By the id of a bookmark, as `data:` URLs. One without a picture gets a map. */
  pictures: Map<string, string>;
  /** Null for a page with no script. `script` is compressed, and `loaderHash` is as a CSP has it. */
  player: { loader: string; loaderHash: string; script: Uint8Array } | null;
  /** Gzip. */
  compress(bytes: Uint8Array): Uint8Array;
}
