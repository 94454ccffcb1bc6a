import { basename } from 'node:path';
import type { NotesFiles, NotesStorage } from '#shared/document/files';
import { causeOf } from '#shared/model/errors';
import { msg, type Message } from '#shared/model/message';
import { Notebook, type NotebookContents } from '#shared/notes/notebook';
import type { PlacedNotes } from '#shared/notes/placement';
import type { Anchor, Entry, StoredEntry } from '#shared/notes/schema';
import { FileInUse } from './atomic-file';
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
  /** It has entries that the document lacks: unsaved ones of an earlier document, or some from its own files. */
  found(contents: NotebookContents): void;
  /** Null while the latest changes are not on disk. */
  saved(path: string | null): void;
  failed(problem: Message): void;
}

const RETRY_MS = 3000;
/** For one file while the other is saved. With neither saved there is no end to it. */
const MOST_RETRIES = 20;
/** Between two saves, so that typing or drawing shares writes. */
const PAUSE_MS = 200;

/** The keepers whose latest changes are not on disk. They outlive their debrief until they are. */
const unsaved = new Set<NotesKeeper>();

export const hasUnsavedNotes = (): boolean => unsaved.size > 0;

/** False if some still cannot be saved. */
export async function saveAllNotes(): Promise<boolean> {
  await Promise.all([...unsaved].map((keeper) => keeper.flush()));
  return !unsaved.size;
}

/**
 * Keeps one document's notes saved twice: beside the replay, to be shared, and in Hotwash's own folder,
 * where no wingman's older copy of that file can replace them.
 */
export class NotesKeeper implements NotesStorage {
  /** What the files are to hold. */
  private readonly notebook: Notebook;
  readonly writers: NotesWriter[];
  /** The first of its files that is up to date. */
  path: string | null = null;
  /** The writers whose files lack the latest changes. */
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
      if (earlier.notebook.own.id === anchor.id && this.notebook.join(earlier.notebook.contents()).length)
        listeners.found(this.notebook.contents());
  }

  receive(files: NotesFiles<PlacedNotes>['files'], keep = false): void {
    const found = files.flatMap(({ notes }) => this.notebook.join(notes));
    for (const { path, notes } of files) for (const writer of this.writers) writer.adopt(path, notes);
    this.path ??= this.writers.find(({ path }) => path)?.path ?? null;
    const isStale = ({ path, notes }: (typeof files)[0]): boolean =>
      this.writers.some((writer) => writer.path === path) && this.notebook.isAheadOf(notes);
    if (keep || files.some(isStale) || (this.path && found.length && !files.some(({ path }) => path === this.path)))
      this.save([]);
  }

  /** Saves edits that the document could not take, such as when its worker has died. */
  rescue(edits: Entry[]): void {
    this.save(this.notebook.edit(edits));
  }

  save(entries: StoredEntry[]): void {
    this.notebook.join({ anchors: [], entries });
    for (const writer of this.writers) this.behind.add(writer);
    unsaved.add(this);
    this.retriesLeft = MOST_RETRIES;
    this.saveIn(this.savedAt + PAUSE_MS - Date.now());
  }

  /** Resolves once all edits so far are on the disk, or have failed to get there. */
  flush(): Promise<void> {
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
    return (this.saving = this.saving.then(() => this.write()));
  }

  private saveIn(ms: number): void {
    this.timer ??= setTimeout(() => void this.flush(), Math.max(0, ms)).unref();
  }

  private async write(): Promise<void> {
    const due = this.writers.filter((writer) => this.behind.delete(writer));
    if (!due.length) return;
    this.savedAt = Date.now();
    const failures = new Map<NotesWriter, unknown>();
    for (const writer of due)
      await writer
        .save(this.notebook, (entries) => entries.length && this.listeners.found(this.notebook.contents()))
        .catch((error: unknown) => failures.set(writer, error));
    const isEditedMeanwhile = this.behind.size > 0;
    this.path = this.writers.find((writer) => !failures.has(writer))?.path ?? null;
    if (this.path && !isEditedMeanwhile) unsaved.delete(this);
    this.listeners.saved(this.path);
    if (!this.path && !this.hasFailed)
      this.listeners.failed(msg('notes.notSaved', { cause: causeOf([...failures.values()][0]) }));
    const [held] = [...failures].find(([, error]) => error instanceof FileInUse) ?? [];
    if (this.path && held?.path && !this.hasFailed)
      this.listeners.failed(msg('notes.inUse', { file: basename(held.path), backup: this.path }));
    this.hasFailed = !this.path || held !== undefined;
    // A lock on the shared file may pass; a read-only folder stays so.
    if (!failures.size || (this.path && this.retriesLeft-- <= 0)) return;
    for (const writer of failures.keys()) this.behind.add(writer);
    this.saveIn(RETRY_MS);
  }
}
