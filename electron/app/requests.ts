import { ipcMain } from 'electron';
import * as v from 'valibot';
import { CSV_TABLES } from '#shared/formats/exports/subject';
import { EXPORT_FORMATS, PICTURE_ENDINGS, type ExportRequest, type Requests } from '#shared/ipc';
import { WorldSchema } from '#shared/formats/vis';
import { AreaSchema, PlacementsSchema } from '#shared/library/schema';
import { EntrySchema } from '#shared/notes/schema';
import { UnitsSchema } from '#shared/settings';
import { PAGE_URL } from './page-protocol';

/** The page's requests, and the two that only the preload script can make. */
interface AllRequests extends Requests {
  connect(): void;
  openDropped(paths: string[]): void;
}

export type Handlers = {
  [Name in keyof AllRequests]: (
    ...values: Parameters<AllRequests[Name]>
  ) => ReturnType<AllRequests[Name]> | Promise<ReturnType<AllRequests[Name]>>;
};

const NOTHING = v.strictTuple([]);
const YES_OR_NO = v.strictTuple([v.boolean()]);
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const TIME = v.pipe(v.number(), v.finite());
const VECTOR = v.strictTuple([v.number(), v.number(), v.number()]);

const ARGUMENTS: { [Name in keyof AllRequests]: v.GenericSchema<Parameters<AllRequests[Name]>> } = {
  connect: NOTHING,
  openDropped: v.strictTuple([v.array(v.string())]),
  chooseFiles: YES_OR_NO,
  openDemo: NOTHING,
  openRecent: v.strictTuple([v.string()]),
  cancelLoad: NOTHING,
  setUnits: v.strictTuple([UnitsSchema]),
  setFullScreen: YES_OR_NO,
  showSource: v.strictTuple([COUNT]),
  editNotes: v.strictTuple([v.array(EntrySchema)]),
  revealNotes: NOTHING,
  export: v.strictTuple([
    v.object({
      format: v.picklist(Object.keys(EXPORT_FORMATS) as ExportRequest['format'][]),
      table: v.picklist(CSV_TABLES),
      from: TIME,
      to: TIME,
    }),
  ]),
  cancelExport: NOTHING,
  beginPicture: v.strictTuple([v.picklist(PICTURE_ENDINGS)]),
  writePicture: v.strictTuple([v.instance(Uint8Array), COUNT]),
  endPicture: YES_OR_NO,
  library: NOTHING,
  editLibrary: v.strictTuple([v.array(AreaSchema), WorldSchema]),
  place: v.strictTuple([v.string(), PlacementsSchema]),
  addArea: NOTHING,
  importVis: NOTHING,
  exportVis: NOTHING,
  areaFiles: v.strictTuple([v.string(), v.string()]),
  mesh: v.strictTuple([v.string()]),
  standIns: NOTHING,
  gameFolders: NOTHING,
  addGameFolder: NOTHING,
  removeGameFolder: v.strictTuple([v.string()]),
  readGameAgain: NOTHING,
  vehicle: v.strictTuple([
    v.object({ kind: v.picklist(['aircraft', 'ground']), type: v.string(), substitutes: v.array(v.string()) }),
  ]),
  map: v.strictTuple([
    v.object({
      name: v.string(),
      position: VECTOR,
      attitude: VECTOR,
      addsGround: v.boolean(),
      addsAircraft: v.boolean(),
      teams: v.nullable(v.array(v.number())),
    }),
  ]),
};

/** Answers requests, but only our own page's, and only with arguments of the right shape. */
export function answerRequests(handlers: Handlers): void {
  for (const name of Object.keys(ARGUMENTS) as (keyof AllRequests)[]) {
    const handler = handlers[name] as (...values: unknown[]) => unknown;
    ipcMain.handle(name, (event, ...values: unknown[]) => {
      if (event.senderFrame?.url !== PAGE_URL) throw new Error('Refused: not the Hotwash page');
      return handler(...v.parse(ARGUMENTS[name], values));
    });
  }
}
