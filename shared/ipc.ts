import type { Match } from './analysis/merge/match';
import type { CsvTable } from './formats/exports/subject';
import type { World } from './formats/vis';
import type { Area, AreaFiles, Library, Placements } from './library/schema';
import type { Entry } from './notes/schema';
import type { Debrief } from './analysis/debrief';
import type { Model } from './mesh/model';
import type { FieldPlacement, Replay, ReplayObject } from './replay/model';
import type { Settings } from './settings';
import type { StandIn } from './mesh/stand-ins';
import type { UnitSystem } from './units';
import type { Scenery } from './world/map';
import type { Found, Vehicle, VehicleType } from './world/vehicle';

/** A folder of the game's, and how many types and maps its lists give. */
export interface GameFolder {
  path: string;
  aircraft: number;
  ground: number;
  scenery: number;
}

/** By file ending. */
export const EXPORT_FORMATS = {
  html: 'Debrief report',
  'zip.acmi': 'Tacview, zipped',
  'txt.acmi': 'Tacview, plain',
  csv: 'Table',
  yfs: 'Trimmed replay',
};

export interface ExportRequest {
  format: keyof typeof EXPORT_FORMATS;
  table: CsvTable;
  from: number;
  to: number;
}

export const PICTURE_ENDINGS = ['png', 'mp4', 'webm'] as const;

export type PictureEnding = (typeof PICTURE_ENDINGS)[number];

/** A path here is refused unless the main process gave it out. */
export interface LibraryRequests {
  library(): Library;
  editLibrary(areas: Area[], world: World): void;
  place(map: string, placements: Placements): void;
  addArea(): void;
  importVis(): void;
  exportVis(): void;
  areaFiles(root: string, path: string): AreaFiles;
  /** The mesh, or why it cannot be read. */
  mesh(file: string): Scenery | string;
}

/** What the page may ask of the main process. */
export interface Requests extends LibraryRequests {
  /** With `adding`, the replays chosen join those already open. */
  chooseFiles(adding: boolean): void;
  openDemo(): void;
  /** Only a path that is among the recent files. */
  openRecent(path: string): void;
  cancelLoad(): void;
  setUnits(units: UnitSystem): void;
  setFullScreen(on: boolean): void;
  /** Answered by a `seen` notice. */
  showSource(source: number): void;
  editNotes(edits: Entry[]): void;
  revealNotes(): void;
  /** Asks where, and tells the file's name once it is written; null if the user cancels. */
  export(request: ExportRequest): string | null;
  cancelExport(): void;
  /** The same for a picture or clip, which the page then sends in pieces. */
  beginPicture(ending: PictureEnding): string | null;
  writePicture(bytes: Uint8Array, position: number): void;
  endPicture(keep: boolean): void;
  standIns(): Record<StandIn, Model>;
  gameFolders(): GameFolder[];
  addGameFolder(): void;
  removeGameFolder(path: string): void;
  readGameAgain(): void;
  vehicle(type: VehicleType): Found<Vehicle>;
  /** The game's map, or the scenery that Hotwash itself has for the demo's. */
  map(field: FieldPlacement): Found<Scenery[]>;
}

/** What the main process tells the page. A replay arrives as `opening`, `outline`, any number of `objects`, `opened`, `debrief`. */
export interface Notices {
  settings: Settings;
  opening: { name: string };
  progress: number;
  /** Settings and events, before any track is read. */
  outline: Replay;
  objects: ReplayObject[];
  /** All but the objects. */
  opened: { replay: Replay; match: Match; name: string };
  /** The same debrief, merged again. Like `seen`, it follows its own `objects`. */
  revised: { replay: Replay; match: Match; debrief: Debrief };
  /** The match as one source saw it. */
  seen: { source: number; replay: Replay; debrief: Debrief };
  /** To be added to those that the page has. */
  notes: Entry[];
  /** Where; null until there is something to save. */
  notesSaved: string | null;
  exporting: number;
  showExport: null;
  /** For the replay last opened. It comes again if the game's map for that changes. */
  debrief: Debrief;
  /** In its place, with the cause. */
  noDebrief: string;
  /** The load was cancelled, or failed. */
  abandoned: null;
  mesh: Scenery & { file: string };
  /** Asks for the library to be shown; with its new content, if that has changed. */
  showLibrary: Library | null;
  /** The game's folders or files have changed, so what was read from them may no longer hold. */
  gameChanged: null;
  problem: string;
  showShortcuts: null;
  showAbout: { version: string; electron: string; notices: string };
}

export type Notice = { [Kind in keyof Notices]: { kind: Kind; data: Notices[Kind] } }[keyof Notices];

/** What the preload script puts on `window.hotwash`. */
export type Bridge<DroppedFile> = {
  [Name in keyof Requests]: (...values: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>;
} & {
  /** Asks for the port on which notices arrive; it comes as a window message. */
  connect(): void;
  openDropped(files: DroppedFile[]): Promise<void>;
};

export const PORT_MESSAGE = 'hotwash-port';
