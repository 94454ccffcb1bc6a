import { combined } from '#shared/notes/entries';
import { NOTES_VERSION, type Entry } from '#shared/notes/schema';
import { causeOf } from '../files/failure';
import { saveNotes, stemOf } from '../files/notes-files';
import { DEMO } from '../locations';
import type { Opened } from '../workers/replay-worker';

interface Listeners {
  /** Null while the latest changes are not on disk. */
  saved(path: string | null): void;
  failed(message: string): void;
}

const RETRY_MS = 3000;

/** Those whose latest changes are not on disk. They outlive their debrief until they are. */
const unsaved = new Set<NotesKeeper>();

/** False if some still cannot be saved. */
export function saveAllNotes(): boolean {
  for (const keeper of [...unsaved]) keeper.save();
  return !unsaved.size;
}

/** Holds one debrief's notes, and keeps them saved. */
export class NotesKeeper {
  entries: Entry[];
  path: string | null;
  anchors: Opened['anchors'];
  private readonly replay: string;
  private timer: NodeJS.Timeout | null = null;
  private hasFailed = false;

  constructor(
    { notes, anchors, files }: Opened,
    private readonly spareFolder: string,
    private readonly listeners: Listeners,
  ) {
    [this.entries, this.path, this.anchors, this.replay] = [notes.entries, notes.path, anchors, files[0]];
    for (const earlier of [...unsaved]) {
      if (earlier.anchors.fingerprints.join() !== anchors.fingerprints.join()) continue;
      unsaved.delete(earlier);
      this.edit(earlier.entries);
    }
  }

  /** Edits that are already waiting, such as the points of a stroke, share one write. */
  edit(edits: Entry[]): void {
    this.entries = combined(edits, this.entries);
    unsaved.add(this);
    this.timer ??= setTimeout(() => this.save());
  }

  save(): void {
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
    if (!unsaved.has(this)) return;
    const { anchors, entries, replay } = this;
    try {
      const file = { hotwashNotes: NOTES_VERSION, ...anchors, entries } as const;
      this.path = saveNotes(file, this.path, replay === DEMO ? null : replay, stemOf(replay), this.spareFolder);
      unsaved.delete(this);
      this.hasFailed = false;
      this.listeners.saved(this.path);
    } catch (error) {
      this.timer = setTimeout(() => this.save(), RETRY_MS);
      this.listeners.saved(null);
      if (!this.hasFailed)
        this.listeners.failed(`The notes could not be saved: ${causeOf(error)}. Hotwash holds them, and keeps trying.`);
      this.hasFailed = true;
    }
  }
}
