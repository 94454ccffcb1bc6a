import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { GameFolder } from '#shared/ipc';
import type { Model } from '#shared/mesh/model';
import { STAND_INS, type StandIn } from '#shared/mesh/stand-ins';
import type { FieldPlacement } from '#shared/replay/model';
import type { GameData } from '#shared/world/game-data';
import type { Scenery } from '#shared/world/map';
import type { Found, Vehicle, VehicleType } from '#shared/world/vehicle';
import { filesOfArea } from '../files/area-files';
import { naming } from '../files/failure';
import { readSceneryFile } from '../files/read-scenery';
import { FolderWatcher } from '../game/folder-watcher';
import { GameLibrary, type LibraryOptions } from '../game/library';
import { ASSETS } from '../locations';
import { tellHost } from './telling';

let options: LibraryOptions = { folders: [] };
let replay: string | null = null;
let library: GameLibrary | null = null;
const watcher = new FolderWatcher(forget);

/** What was read may no longer hold. */
const onChange = (): void => tellHost('changed');

function forget(): void {
  library = null;
  watcher.clear();
  onChange();
}

/** Asks the library, and watches whatever it looked at, so that a repaired file is read again. */
function consult<T>(ask: (game: GameLibrary) => T): T {
  if (!library) {
    library = new GameLibrary(options);
    if (replay) library.lookAround(replay);
  }
  const answer = ask(library);
  for (const folder of library.dependsOn) watcher.add(folder);
  return answer;
}

/** In order of file name, which is the order of painting. */
function bundledMap(name: string): Scenery[] {
  const maps = join(ASSETS, 'maps');
  const files = readdirSync(maps).includes(name) ? readdirSync(join(maps, name)).sort() : [];
  return files.map((file) => readSceneryFile(join(maps, name, file), { paintFlat: true }));
}

const scenery = {
  /** In place of a worker that died. It tells of no change, or the page would ask again for what that died of. */
  restore(earlier: LibraryOptions, lastReplay: string | null): void {
    [options, replay] = [earlier, lastReplay];
  },

  configure(next: LibraryOptions): void {
    if (JSON.stringify(next) === JSON.stringify(options)) return;
    options = next;
    forget();
    // Indexed now, so that it is ready by the time a replay asks.
    consult(() => {});
  },

  lookAround(path: string): void {
    replay = path;
    if (library?.lookAround(path)) onChange();
  },

  forget,

  areaFiles: filesOfArea,

  readScenery: (path: string): Promise<Scenery> =>
    naming(basename(path), async () => readSceneryFile(path, { paintFlat: true, encoding: options.encoding })),

  standIns: (): Record<StandIn, Model> =>
    Object.fromEntries(
      STAND_INS.map((name) => [name, readSceneryFile(join(ASSETS, 'models', `${name}.srf`)).model]),
    ) as Record<StandIn, Model>,

  folders: (): GameFolder[] => consult((game) => game.folders),

  vehicle: (type: VehicleType): Found<Vehicle> => consult((game) => game.vehicle(type)),

  dataFor: (field: FieldPlacement | null, types: Map<string, VehicleType>): GameData =>
    consult((game) => game.dataFor(field, types)),

  map(field: FieldPlacement): Found<Scenery[]> {
    const bundled = bundledMap(field.name);
    if (bundled.length) return { value: bundled, lacks: [] };
    const { value, lacks } = consult((game) => game.map(field));
    return { value: value && [value], lacks };
  },
};

export type SceneryWorker = typeof scenery;

if (parentPort) expose(scenery, nodeEndpoint(parentPort));
