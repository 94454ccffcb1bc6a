import * as v from 'valibot';
import type { DeathReport } from '../analysis/coach/death-report';
import type { LandingReport } from '../analysis/coach/landing-report';
import type { ShotReport } from '../analysis/coach/shot-report';
import type { FlightList } from '../analysis/comparison';
import { AreaSchema, PlacementsSchema, type AreaFiles, type Library } from '../formats/library/schema';
import { WorldSchema } from '../formats/vis';
import { PilotNamesSchema } from '../logbook/logbook';
import type { Model } from '../model/mesh/model';
import type { StandIn } from '../model/mesh/stand-ins';
import type { ReplayObject } from '../model/replay/model';
import type { Scenery } from '../model/world/map';
import type { AssetResult, GameFolder, Vehicle } from '../model/world/vehicle';
import { EntrySchema } from '../notes/schema';
import { DisplaySchema } from './display';
import { ExportRequestSchema, PICTURE_ENDINGS } from './exports';

/** The schemas of a request's arguments. `Result` exists only as a type. */
interface Request<Items extends v.TupleItems, Result> {
  items: Items;
  result?: Result;
}

function takes<const Items extends v.TupleItems>(
  ...items: Items
): Request<Items, void> & { returns<Result>(): Request<Items, Result> } {
  return { items, returns: () => ({ items }) };
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const vector = v.strictTuple([v.number(), v.number(), v.number()]);

/**
 * Everything that the page may ask, by the capability that a host may have or lack. The bridge, the checks of arguments
 * and all types follow from this table. A path is refused unless the host gave it out.
 */
export const REQUESTS = {
  view: {
    setFullScreen: takes(v.boolean()),
    standIns: takes().returns<Record<StandIn, Model>>(),
    vehicle: takes(
      v.object({ kind: v.picklist(['aircraft', 'ground']), type: v.string(), substitutes: v.array(v.string()) }),
    ).returns<AssetResult<Vehicle>>(),
    /** The game's map, or the scenery that Hotwash itself has for the demo's. */
    mapModels: takes(
      v.object({
        name: v.string(),
        position: vector,
        attitude: vector,
        addsGround: v.boolean(),
        addsAircraft: v.boolean(),
        teams: v.nullable(v.array(v.number())),
      }),
    ).returns<AssetResult<Model[]>>(),
  },
  settings: {
    setDisplay: takes(DisplaySchema),
  },
  files: {
    /** With true, the replays chosen join those already open. */
    chooseFiles: takes(v.boolean()),
    openDemo: takes(),
    openRecent: takes(v.string()),
    cancelLoad: takes(),
  },
  /** Commands to the open document. They are answered by `changed` notices. */
  document: {
    editNotes: takes(v.array(EntrySchema)),
    showSource: takes(count),
    /** By its file; null for none. */
    setDroppedMap: takes(v.nullable(v.string())),
    revealNotes: takes(),
  },
  /** Worked out when asked for. The last argument is true while a source's own view is on show. */
  coach: {
    coachShot: takes(count, v.boolean()).returns<ShotReport | null>(),
    coachDeath: takes(v.string(), v.boolean()).returns<DeathReport | null>(),
    coachLanding: takes(v.string(), v.number(), v.boolean()).returns<LandingReport | null>(),
  },
  /** Another flight, to lay over the open one. */
  compare: {
    /** A file that was left out of the match; with null, asks for any. Returns null if the user cancels. */
    openOther: takes(v.nullable(v.string())).returns<FlightList | null>(),
    otherObject: takes(v.string()).returns<ReplayObject | null>(),
    otherLanding: takes(v.string(), v.number()).returns<LandingReport | null>(),
  },
  logbook: {
    /** Its folders are read, and watched, only while it is on show. */
    watchLogbook: takes(v.boolean()),
    addLogbookFolder: takes(),
    removeLogbookFolder: takes(v.string()),
    /** By its first file. */
    openMatch: takes(v.string()),
    setPilotNames: takes(PilotNamesSchema),
    /** Asks where, and returns the file's name; null if the user cancels. */
    exportLogbook: takes(v.picklist(['csv', 'html'])).returns<string | null>(),
  },
  exports: {
    /** Asks where, and returns the file's name once it is written; null if the user cancels. */
    export: takes(ExportRequestSchema).returns<string | null>(),
    cancelExport: takes(),
    /** The same for a picture or clip, which the page then sends in pieces, each with its position. */
    beginPicture: takes(v.picklist(PICTURE_ENDINGS)).returns<string | null>(),
    writePicture: takes(v.instance(Uint8Array), count),
    /** With false, it is thrown away. */
    endPicture: takes(v.boolean()),
  },
  game: {
    gameFolders: takes().returns<GameFolder[]>(),
    addGameFolder: takes(),
    removeGameFolder: takes(v.string()),
    readGameAgain: takes(),
  },
  library: {
    library: takes().returns<Library>(),
    editLibrary: takes(v.array(AreaSchema), WorldSchema),
    /** By the map's name. */
    place: takes(v.string(), PlacementsSchema),
    addArea: takes(),
    importVis: takes(),
    exportVis: takes(),
    /** By the area's root and path. */
    areaFiles: takes(v.string(), v.string()).returns<AreaFiles>(),
    mesh: takes(v.string()).returns<Scenery>(),
  },
};

export type Capability = keyof typeof REQUESTS;

/** The requests of one capability, as functions. */
export type Calls<Group extends Capability> = {
  [Name in keyof (typeof REQUESTS)[Group]]: (typeof REQUESTS)[Group][Name] extends Request<infer Items, infer Result>
    ? (...values: v.InferOutput<v.StrictTupleSchema<Items, undefined>>) => Promise<Result>
    : never;
};

/** Each request's name, and the schemas of its arguments. */
export const REQUEST_LIST = Object.values(REQUESTS).flatMap((group) =>
  Object.entries<Request<v.TupleItems, unknown>>(group).map(([name, { items }]) => ({ name, items })),
);
