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

/** What the page may ask of the main process. */
export interface Requests {
  chooseFiles(): void;
  openDemo(): void;
  /** Only a path that is among the recent files. */
  openRecent(path: string): void;
  cancelLoad(): void;
  setUnits(units: UnitSystem): void;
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
  opened: Replay;
  /** For the replay last opened. It comes again if the game's map for that changes. */
  debrief: Debrief;
  /** The load was cancelled, or failed. */
  abandoned: null;
  mesh: Scenery & { name: string };
  /** The game's folders or files have changed, so what was read from them may no longer hold. */
  gameChanged: null;
  problem: string;
  showShortcuts: null;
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
