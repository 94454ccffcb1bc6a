import { readdirSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

function leadsInto(link: string, folder: string): boolean {
  try {
    return join(realpathSync(link), sep).startsWith(join(realpathSync(folder), sep));
  } catch {
    return false;
  }
}

/** Finds files as Windows would, on every system: in any letter case, and with either slash. */
export class PathFinder {
  private readonly listings = new Map<string, string[]>();
  private readonly links = new Set<string>();

  /** Besides staying in its own root, a symbolic link may lead into the `trusted` folders. */
  constructor(private readonly trusted: string[] = []) {}

  /** Every folder looked into so far. */
  get folders(): string[] {
    return [...this.listings.keys()];
  }

  /** Sorted; empty for what is no folder, or cannot be read. */
  list(folder: string): string[] {
    let names = this.listings.get(folder);
    if (!names) {
      try {
        const entries = readdirSync(folder, { withFileTypes: true });
        for (const entry of entries) if (entry.isSymbolicLink()) this.links.add(join(folder, entry.name));
        this.listings.set(folder, (names = entries.map(({ name }) => name).sort()));
      } catch {
        return [];
      }
    }
    return names;
  }

  /** The paths of a folder's entries, less the links that lead out of `root`. */
  filesIn(root: string, folder: string, isWanted: (name: string) => boolean): string[] {
    return this.list(folder)
      .filter(isWanted)
      .flatMap((name) => this.find(root, relative(root, join(folder, name))) ?? []);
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
      const step = join(root, ...steps);
      if (this.links.has(step) && ![root, ...this.trusted].some((folder) => leadsInto(step, folder))) return null;
    }
    return steps.length ? join(root, ...steps) : null;
  }
}
