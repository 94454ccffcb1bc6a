import { statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { readScenery, type SceneryOptions } from '#shared/formats/scenery';
import type { Source } from '#shared/formats/source';
import { isSrt } from '#shared/formats/speedtree/container';
import { readTree } from '#shared/formats/speedtree/tree';
import { splitLines } from '#shared/formats/words';
import type { Scenery } from '#shared/world/map';
import { assetsAround } from './mesh-assets';
import { PathFinder } from './paths';
import { readText, readWhole } from './read-whole';

interface Whereabouts {
  /** Files that this one names must lie under here. By default its own folder. */
  within?: string;
  paths?: PathFinder;
  encoding?: string;
}

export function sourceOf(
  path: string,
  { within = dirname(path), paths = new PathFinder(), encoding }: Whereabouts = {},
  bytes?: Uint8Array,
): Source {
  return {
    lines: splitLines(readText(path, encoding, bytes)),
    firstLine: 1,
    sibling(name) {
      const found = paths.find(within, `${relative(within, dirname(path))}/${name}`);
      return found && statSync(found, { throwIfNoEntry: false })?.isFile()
        ? sourceOf(found, { within, paths, encoding })
        : null;
    },
  };
}

/** Reads at once, so it belongs in a worker or on the command line. */
export function readSceneryFile(
  path: string,
  options: SceneryOptions & Whereabouts = {},
  bytes: Uint8Array = readWhole(path),
): Scenery {
  const assets = assetsAround(resolve(path), options.paths ?? new PathFinder());
  if (isSrt(bytes)) return { model: readTree(bytes, assets), map: null };
  return readScenery(sourceOf(resolve(path), options, bytes), { ...options, assets });
}
