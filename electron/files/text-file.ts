import { statSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { TextFile } from '#shared/formats/text-file';
import { splitLines } from '#shared/formats/words';
import { PathFinder } from './paths';
import { readText } from './read-whole';

export interface FileLookup {
  /** Files that this one names must lie under here. By default its own folder. */
  within?: string;
  paths?: PathFinder;
  encoding?: string;
}

/** A text file's lines, and the way to those of the files that it names. */
export function textFileOf(
  path: string,
  { within = dirname(path), paths = new PathFinder(), encoding }: FileLookup = {},
  bytes?: Uint8Array,
): TextFile {
  return {
    lines: splitLines(readText(path, encoding, bytes)),
    firstLine: 1,
    sibling(name) {
      const found = paths.find(within, `${relative(within, dirname(path))}/${name}`);
      return found && statSync(found, { throwIfNoEntry: false })?.isFile()
        ? textFileOf(found, { within, paths, encoding })
        : null;
    },
  };
}
