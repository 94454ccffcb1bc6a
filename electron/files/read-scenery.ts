import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { readScenery, type SceneryOptions } from '#shared/formats/scenery';
import type { Source } from '#shared/formats/source';
import { splitLines } from '#shared/formats/words';
import type { Scenery } from '#shared/world/map';
import { PathFinder } from './paths';

interface Whereabouts {
  /** Files that this one names must lie under here. By default its own folder. */
  within?: string;
  paths?: PathFinder;
  encoding?: string;
}

export const readText = (path: string, encoding?: string): string =>
  new TextDecoder(encoding).decode(readFileSync(path));

export function sourceOf(
  path: string,
  { within = dirname(path), paths = new PathFinder(), encoding }: Whereabouts = {},
): Source {
  return {
    lines: splitLines(readText(path, encoding)),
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
export const readSceneryFile = (path: string, options: SceneryOptions & Whereabouts = {}): Scenery =>
  readScenery(sourceOf(resolve(path), options), options);
