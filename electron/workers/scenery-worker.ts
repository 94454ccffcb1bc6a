import { basename } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import type { PageScenery } from '#shared/exports/page/content';
import { isDatName } from '#shared/formats/endings';
import { withFileName } from '#shared/model/errors';
import type { Model } from '#shared/model/mesh/model';
import type { FieldPlacement } from '#shared/model/replay/model';
import type { GameData } from '#shared/model/world/game-data';
import type { Scenery } from '#shared/model/world/map';
import type { AssetResult, GameFolder, Vehicle, VehicleType } from '#shared/model/world/vehicle';
import { filesOfArea } from '../files/area-files';
import { readSceneryFile } from '../files/read-scenery';
import { GameAssets, type GameOptions } from '../game/assets';
import { FolderWatcher } from '../game/folder-watcher';
import { bundledMap, pageScenery, standIns } from '../game/page-scenery';
import { readDatFile } from '../game/read-dat-file';
import { postToHost } from './host-messages';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';

let options: GameOptions = { folders: [] };
let replay: string | null = null;
let assets: GameAssets | null = null;
const watcher = new FolderWatcher(forget);

/** What was read may no longer hold. */
const onChange = (): void => postToHost('changed');

function forget(): void {
  assets = null;
  watcher.clear();
  onChange();
}

/** Reads from the game, and watches the folders that this looked into, so that a repaired file is read again. */
function queryGame<T>(ask: (game: GameAssets) => T): T {
  if (!assets) {
    assets = new GameAssets(options);
    if (replay) assets.lookAround(replay);
  }
  const answer = ask(assets);
  for (const folder of assets.dependsOn) watcher.add(folder);
  return answer;
}

const scenery = {
  /** In place of a worker that died. It reports no change, or the page would ask again for the file that killed the last. */
  restore(earlier: GameOptions, lastReplay: string | null): void {
    options = earlier;
    replay = lastReplay;
  },

  configure(next: GameOptions): void {
    if (JSON.stringify(next) === JSON.stringify(options)) return;
    options = next;
    forget();
    // Indexed now, so that it is ready by the time a replay asks.
    queryGame(() => {});
  },

  lookAround(path: string): void {
    replay = path;
    if (assets?.lookAround(path)) onChange();
  },

  forget,

  areaFiles: filesOfArea,

  readScenery: (path: string): Promise<Scenery> =>
    withFileName(basename(path), async () =>
      isDatName(path)
        ? readDatFile(path, options)
        : readSceneryFile(path, { paintFlat: true, encoding: options.encoding }),
    ),

  standIns,

  pageScenery: (field: FieldPlacement | null, types: Map<string, VehicleType>, withAddOns: boolean): PageScenery =>
    queryGame((game) => pageScenery(game, field, types, withAddOns)),

  folders: (): GameFolder[] => queryGame((game) => game.folders),

  vehicle: (type: VehicleType): AssetResult<Vehicle> => queryGame((game) => game.vehicle(type)),

  dataFor: (field: FieldPlacement | null, types: Map<string, VehicleType>): GameData =>
    queryGame((game) => {
      // The page will want the map's models too, so it is read whole, once.
      if (field) game.map(field);
      return game.dataFor(field, types);
    }),

  mapModels(field: FieldPlacement): AssetResult<Model[]> {
    const bundled = bundledMap(field.name);
    if (bundled.length) return { value: bundled, missing: [] };
    const { value, missing } = queryGame((game) => game.map(field));
    return { value: value && [value.model], missing };
  },
};

export type SceneryWorker = typeof scenery;

if (parentPort) expose(scenery, nodeEndpoint(parentPort));
