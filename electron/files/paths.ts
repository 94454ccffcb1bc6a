import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MOST_BYTES = 256e6;

/** For any file but a replay, which is streamed. */
export function readWhole(path: string): Buffer {
  if (statSync(path).size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
  return readFileSync(path);
}

export const readText = (path: string, encoding?: string, bytes: Uint8Array = readWhole(path)): string =>
  new TextDecoder(encoding).decode(bytes);

/** Finds files as Windows would, on every system: in any letter case, and with either slash. */
export class PathFinder {
  private readonly listings = new Map<string, string[]>();

  /** Every folder looked into so far. */
  get folders(): string[] {
    return [...this.listings.keys()];
  }

  /** Sorted; empty for what is no folder, or cannot be read. */
  list(folder: string): string[] {
    let names = this.listings.get(folder);
    if (!names) {
      try {
        this.listings.set(folder, (names = readdirSync(folder).sort()));
      } catch {
        return [];
      }
    }
    return names;
  }

  /** Null if there is no such file. Each step is one of a folder's own entries, so no path can lead out of `root`. */
  find(root: string, path: string): string | null {
    const steps: string[] = [];
    for (const part of path.split(/[\\/]/)) {
      if (part === '' || part === '.') continue;
      if (part === '..') {
        if (steps.pop() === undefined) return null;
        continue;
      }
      const names = this.list(join(root, ...steps));
      const folded = part.toLowerCase();
      const name = names.includes(part) ? part : names.find((candidate) => candidate.toLowerCase() === folded);
      if (name === undefined) return null;
      steps.push(name);
    }
    return steps.length ? join(root, ...steps) : null;
  }
}
