import { basename } from 'node:path';
import { Notebook } from '#shared/notes/notebook';
import type { Anchor, Entry } from '#shared/notes/schema';
import { FileInUse } from './atomic-file';
import { causeOf } from './failure';
import type { FoundNotes } from './notes-files';
import { NotesWriter } from './notes-writer';

export interface NotesHome {
  anchor: Anchor;
  /** Beside the replay, unless that is Hotwash's own; and for Hotwash's own copy. */
  folders: string[];
  stem: string;
  /** This installation. */
  author: string;
}

export interface NotesListeners {
  /** Entries that have come from a file. */
  found(entries: Entry[]): void;
  /** Null while the latest changes are not on disk. */
  saved(path: string | null): void;
  failed(message: string): void;
}

const RETRY_MS = 3000;
/** For one file while the other is saved. With neither saved there is no end to it. */
const MOST_RETRIES = 20;
/** Between two saves, so that typing or drawing shares writes. */
const PAUSE_MS = 200;

/** Those whose latest changes are not on disk. They outlive their debrief until they are. */
const unsaved = new Set<NotesKeeper>();

export const hasUnsavedNotes = (): boolean => unsaved.size > 0;

/** False if some still cannot be saved. */
export async function saveAllNotes(): Promise<boolean> {
  await Promise.all([...unsaved].map((keeper) => keeper.save()));
  return !unsaved.size;
}

/**
 * Holds one debrief's notes, and keeps them saved twice: beside the replay, to be shared, and in Hotwash's own folder,
 * where no wingman's older copy of that file can replace them.
 */
export class NotesKeeper {
  readonly notebook: Notebook;
  readonly writers: NotesWriter[];
  /** The first of its files that is up to date. */
  path: string | null = null;
  /** Those that lack the latest changes. */
  private readonly behind = new Set<NotesWriter>();
  private saving: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | null = null;
  private savedAt = -Infinity;
  private hasFailed = false;
  private retriesLeft = 0;

  constructor(
    { anchor, folders, stem, author }: NotesHome,
    private readonly listeners: NotesListeners,
  ) {
    this.notebook = new Notebook(anchor);
    this.writers = folders.map((folder) => new NotesWriter(folder, stem, author));
    for (const earlier of unsaved)
      if (earlier.notebook.own.id === anchor.id) this.notebook.join(earlier.notebook.contents());
  }

  /** Joins files of this match. With `keep`, their entries are saved here too, as when they come from another folder. */
  receive(files: FoundNotes['files'], keep = false): void {
    const found = files.flatMap(({ notes }) => this.notebook.join(notes));
    for (const { path, notes } of files) for (const writer of this.writers) writer.adopt(path, notes);
    this.path ??= this.writers.find(({ path }) => path)?.path ?? null;
    if (found.length) this.listeners.found(found);
    const isStale = ({ path, notes }: (typeof files)[0]): boolean =>
      this.writers.some((writer) => writer.path === path) && this.notebook.isAheadOf(notes);
    if (keep || files.some(isStale) || (this.path && found.length && !files.some(({ path }) => path === this.path)))
      this.edit([]);
  }

  edit(edits: Entry[]): void {
    this.notebook.edit(edits);
    for (const writer of this.writers) this.behind.add(writer);
    unsaved.add(this);
    this.retriesLeft = MOST_RETRIES;
    this.saveIn(this.savedAt + PAUSE_MS - Date.now());
  }

  /** Resolves once all edits so far are on the disk, or have failed to get there. */
  save(): Promise<void> {
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
    return (this.saving = this.saving.then(() => this.write()));
  }

  private saveIn(ms: number): void {
    this.timer ??= setTimeout(() => void this.save(), Math.max(0, ms)).unref();
  }

  private async write(): Promise<void> {
    const due = this.writers.filter((writer) => this.behind.delete(writer));
    if (!due.length) return;
    this.savedAt = Date.now();
    const failures = new Map<NotesWriter, unknown>();
    for (const writer of due)
      await writer
        .save(this.notebook, (entries) => this.listeners.found(entries))
        .catch((error: unknown) => failures.set(writer, error));
    const isEditedMeanwhile = this.behind.size > 0;
    this.path = this.writers.find((writer) => !failures.has(writer))?.path ?? null;
    if (this.path && !isEditedMeanwhile) unsaved.delete(this);
    this.listeners.saved(this.path);
    if (!this.path && !this.hasFailed)
      this.listeners.failed(
        `The notes could not be saved: ${causeOf([...failures.values()][0])}. Hotwash holds them, and keeps trying.`,
      );
    const [held] = [...failures].find(([, error]) => error instanceof FileInUse) ?? [];
    if (this.path && held?.path && !this.hasFailed)
      this.listeners.failed(
        `${basename(held.path)} is in use by another program, so your latest notes are only in ${this.path} for now.`,
      );
    this.hasFailed = !this.path || held !== undefined;
    // A lock on the shared file may pass; a read-only folder stays so.
    if (!failures.size || (this.path && this.retriesLeft-- <= 0)) return;
    for (const writer of failures.keys()) this.behind.add(writer);
    this.saveIn(RETRY_MS);
  }
}
