import { readdirSync, statSync, watch, type FSWatcher } from 'node:fs';
import { join } from 'node:path';

/** Long enough for an editor or an unpacker to finish with a file. */
const SETTLE_MS = 400;
const GAME_FILE = /^[^.]*$|\.(lst|dat|srf|dnm|fld|stp|acp|ter|pc2)$/i;

/** The same for as long as no game file in the folder is added, removed or written. */
export function contentsOf(folder: string, names = GAME_FILE): string {
  const stampOf = (name: string): string => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? `${name} ${stats.size} ${stats.mtimeMs}` : name;
  };
  try {
    return readdirSync(folder)
      .filter((name) => names.test(name))
      .map(stampOf)
      .join('/');
  } catch {
    return '';
  }
}

/** Reports when files change, by default the game's. Windows also reports a file that is only read, so each report is checked. */
export class FolderWatcher {
  private readonly watched = new Map<string, { watcher: FSWatcher; contents: string }>();
  private readonly reported = new Set<string>();
  private settling: NodeJS.Timeout | undefined;

  constructor(
    private readonly onChange: () => void,
    private readonly names = GAME_FILE,
  ) {}

  add(folder: string): void {
    if (this.watched.has(folder)) return;
    try {
      const watcher = watch(folder, (_change, name) => {
        if (name && !this.names.test(name)) return;
        this.reported.add(folder);
        clearTimeout(this.settling);
        this.settling = setTimeout(() => this.check(), SETTLE_MS);
      });
      watcher.on('error', () => watcher.close());
      this.watched.set(folder, { watcher, contents: contentsOf(folder, this.names) });
    } catch {
      // Some drives cannot be watched. "Look again" still reads them afresh.
    }
  }

  clear(): void {
    for (const { watcher } of this.watched.values()) watcher.close();
    this.watched.clear();
    this.reported.clear();
  }

  private check(): void {
    const hasChanged = [...this.reported].some(
      (folder) => contentsOf(folder, this.names) !== this.watched.get(folder)?.contents,
    );
    this.reported.clear();
    if (hasChanged) this.onChange();
  }
}
