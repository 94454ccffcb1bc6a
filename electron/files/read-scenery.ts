import { resolve } from 'node:path';
import { readScenery, type SceneryOptions } from '#shared/formats/scenery';
import { isSrt } from '#shared/formats/speedtree/container';
import { readTree } from '#shared/formats/speedtree/tree';
import type { Scenery } from '#shared/model/world/map';
import { assetsAround } from './mesh-assets';
import { PathFinder } from './paths';
import { readWhole } from './read-whole';
import { textFileOf, type FileLookup } from './text-file';

/** Reads at once, so it belongs in a worker or on the command line. */
export function readSceneryFile(
  path: string,
  options: SceneryOptions & FileLookup = {},
  bytes: Uint8Array = readWhole(path),
): Scenery {
  const assets = assetsAround(resolve(path), options.paths ?? new PathFinder());
  return isSrt(bytes)
    ? { model: readTree(bytes, assets), map: null }
    : readScenery(textFileOf(resolve(path), options, bytes), { ...options, assets });
}
