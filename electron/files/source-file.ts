import { statSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { Source } from '#shared/formats/source';
import { splitLines } from '#shared/formats/words';
import { PathFinder } from './paths';
import { readText } from './read-whole';

export interface Whereabouts {
  /** Files that this one names must lie under here. By default its own folder. */
  within?: string;
  paths?: PathFinder;
  encoding?: string;
}

/** A text file's lines, and the way to those of the files that it names. */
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
