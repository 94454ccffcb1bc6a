import { ipcMain } from 'electron';
import * as v from 'valibot';
import type { Requests } from '#shared/ipc';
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
const VECTOR = v.strictTuple([v.number(), v.number(), v.number()]);

const ARGUMENTS: { [Name in keyof AllRequests]: v.GenericSchema<Parameters<AllRequests[Name]>> } = {
  connect: NOTHING,
  openDropped: v.strictTuple([v.array(v.string())]),
  chooseFiles: NOTHING,
  openDemo: NOTHING,
  openRecent: v.strictTuple([v.string()]),
  cancelLoad: NOTHING,
  setUnits: v.strictTuple([UnitsSchema]),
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
