import { basename } from 'node:path';
import { readDat } from '#shared/formats/dat';
import { splitFields, splitLines, splitWords } from '#shared/formats/words';
import type { GameFolder } from '#shared/model/world/vehicle';
import type { PathFinder } from '../files/paths';
import { readText } from '../files/read-whole';

export type ListKind = 'aircraft' | 'ground' | 'scenery';

/** A line of a list. Its paths are relative to `root`. */
export interface ListLine {
  root: string;
  columns: string[];
  /** It is in the game's own list, and its files are in the game's own folders. An add-on brings a list or a folder of its own. */
  isStock: boolean;
}

export interface Search {
  /** In order of precedence. */
  folders: string[];
  /**
   * Also reads lists that lie directly in the folders, with any of the folders as their root: an add-on that is
   * unpacked but not installed has its list beside its models.
   */
  looseLists?: boolean;
  encoding?: string;
}

const STOCK_PATH = /^(aircraft|ground|scenery)[\\/][^\\/]+$/i;
const KINDS: ListKind[] = ['aircraft', 'ground', 'scenery'];

/** As the game compares them: a type by its first 31 bytes in capitals, and a map by its whole name. */
function keyOf(kind: ListKind, name: string): string {
  const joined = name.replace(/[ \t]/g, '_').toUpperCase();
  return `${kind} ${kind === 'scenery' ? joined : Buffer.from(joined).toString('latin1', 0, 31)}`;
}

/** Everything that the lists of the game's folders name, read once. */
export class Catalogue {
  readonly folders: GameFolder[] = [];
  private readonly entries = new Map<string, ListLine>();

  constructor(
    private readonly search: Search,
    private readonly paths: PathFinder,
  ) {
    for (const root of new Set(search.folders)) {
      const folder = { path: root, aircraft: 0, ground: 0, scenery: 0 };
      for (const kind of KINDS) {
        const home = paths.find(root, kind) ?? (kind === 'scenery' ? paths.find(root, 'scenary') : null);
        if (home) folder[kind] += this.addLists(kind, root, home, [root]);
        if (search.looseLists) folder[kind] += this.addLists(kind, root, root, search.folders);
      }
      if (KINDS.some((kind) => folder[kind])) this.folders.push(folder);
    }
  }

  find(kind: ListKind, name: string): ListLine | undefined {
    return this.entries.get(keyOf(kind, name));
  }

  /** A file that cannot be read counts as empty: one bad add-on must not hide the rest. */
  private linesOf(path: string | null): string[] {
    try {
      return path ? splitLines(readText(path, this.search.encoding)) : [];
    } catch {
      return [];
    }
  }

  /** Returns how many new names the folder's lists gave. The first entry with a name wins. */
  private addLists(kind: ListKind, home: string, folder: string, roots: string[]): number {
    const before = this.entries.size;
    const isList = (name: string): boolean => name.toLowerCase().startsWith(kind.slice(0, 3)) && /lst$/i.test(name);
    const lists = this.paths.filesIn(home, folder, isList);
    for (const { list, line } of lists.flatMap((path) =>
      this.linesOf(path).map((text) => ({ list: path, line: text })),
    )) {
      const columns = kind === 'scenery' ? splitFields(line) : splitWords(line);
      if (columns.length < 3) continue;
      const root =
        roots.find((candidate) => this.paths.find(candidate, columns[kind === 'scenery' ? 1 : 0])) ?? roots[0];
      const name =
        kind === 'scenery'
          ? columns[0]
          : readDat(this.linesOf(this.paths.find(root, columns[0])).find((text) => /^\s*IDENTIFY/i.test(text)) ?? '')
              .name;
      const paths = kind === 'scenery' ? columns.slice(1, 2) : columns.filter(Boolean);
      const isStock = basename(list).toLowerCase() === `${kind}.lst` && paths.every((path) => STOCK_PATH.test(path));
      if (name && !this.find(kind, name)) this.entries.set(keyOf(kind, name), { root, columns, isStock });
    }
    return this.entries.size - before;
  }
}
