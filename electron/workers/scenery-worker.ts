import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Model } from '#shared/mesh/model';
import { STAND_INS, type StandIn } from '#shared/mesh/stand-ins';
import { naming } from '../files/failure';
import { readMeshFile } from '../files/read-mesh';
import { ASSETS } from '../locations';

const readScenery = (path: string): Promise<Model> =>
  naming(basename(path), () => readMeshFile(path, { paintFlat: true }));

const scenery = {
  readScenery,

  async standIns(): Promise<Record<StandIn, Model>> {
    const models = STAND_INS.map(async (name) => [name, await readMeshFile(join(ASSETS, 'models', `${name}.srf`))]);
    return Object.fromEntries(await Promise.all(models)) as Record<StandIn, Model>;
  },

  /** In order of file name, which is the order of painting. */
  async bundledScenery(map: string): Promise<Model[]> {
    const maps = join(ASSETS, 'maps');
    if (!(await readdir(maps)).includes(map)) return [];
    const files = (await readdir(join(maps, map))).sort();
    return Promise.all(files.map((file) => readScenery(join(maps, map, file))));
  },
};

export type SceneryWorker = typeof scenery;

if (parentPort) expose(scenery, nodeEndpoint(parentPort));
