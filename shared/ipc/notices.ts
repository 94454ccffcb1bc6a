import type { Snapshot, SnapshotChange } from '../document/snapshot';
import type { PageLink } from '../exports/page/content';
import type { Library } from '../formats/library/schema';
import type { Logbook } from '../logbook/logbook';
import type { PilotNames } from '../model/replay/pilot-names';
import type { Message } from '../model/message';
import type { Replay } from '../model/replay/model';
import type { Scenery } from '../model/world/map';
import type { Language } from '../text/languages';
import type { Settings } from './settings';

export type MeshFile = Scenery & { file: string };

/** What a host tells the page. A document arrives as `opening`, `outline`, any number of `batch`, and `opened`. */
export interface Notices {
  settings: Settings & { shownLanguage: Language };
  opening: { paths: string[] };
  progress: number;
  /** Settings and events, before any track is read. For a large file a second one follows, with the aircraft's first seconds. */
  outline: Replay;
  /** Part of a long list of the next `opened` or `changed`. `place` says which, such as `opened.replay.aircraft`. */
  batch: { place: string; items: unknown[] };
  opened: Snapshot;
  changed: SnapshotChange;
  /** The load was cancelled, or failed. */
  abandoned: null;
  analysisFailed: Message;
  /** Where; null until there is something to save. */
  notesSaved: string | null;
  exporting: number;
  mesh: MeshFile;
  /** This file, or one beside it, has changed. */
  meshSaved: string;
  /** The game's folders or files have changed, so what was read from them may no longer hold. */
  gameChanged: null;
  problem: Message;
  logbook: Logbook;
  /** The share of the logbook's new files that has been read; null once there are no more. */
  indexing: number | null;
  /** The folders that it lists, and the user's word on who is who. */
  logbookSettings: { folders: { path: string; isOwn: boolean }[]; names: PilotNames };
  showLogbook: null;
  /** A link of a shared page was followed. Null if it led out of the player. */
  link: PageLink | null;
  showExport: null;
  /** With the library's new content, if that has changed. */
  showLibrary: Library | null;
  showShortcuts: null;
  showAbout: { version: string; electron: string; notices: string };
}

export type Notice = { [Kind in keyof Notices]: { kind: Kind; data: Notices[Kind] } }[keyof Notices];
