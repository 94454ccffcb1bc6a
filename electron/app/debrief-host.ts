import { basename, dirname } from 'node:path';
import type { ExportRequest, Notice } from '#shared/ipc';
import { correctionsIn } from '#shared/notes/entries';
import type { Entry } from '#shared/notes/schema';
import type { Settings } from '#shared/settings';
import { NO_GAME } from '#shared/world/game-data';
import { sweepPartials } from '../files/atomic-file';
import { causeOf } from '../files/failure';
import { nameOfPaths } from '../files/inputs';
import { backupFolder, stemOf } from '../files/notes-files';
import { NotesKeeper } from '../files/notes-keeper';
import { NotesWatcher } from '../files/notes-watcher';
import { DEMO } from '../locations';
import type { Opened, OpenOptions, ReplayWorker } from '../workers/replay-worker';
import { WorkerHost, type Remote } from '../workers/worker-host';
import type { SceneryHost } from './scenery-host';

export interface HostSurroundings {
  send(notice: Notice): void;
  settings(): Settings;
  scenery: SceneryHost;
  /** Where Hotwash keeps its own copies of notes. */
  notesBackup: string;
  installation: string;
}

/** One debrief on the main side: the worker that holds its files, and its notes. */
export class DebriefHost {
  private readonly remote: Remote<ReplayWorker>;
  private opened: Opened | null = null;
  private notes: NotesKeeper | null = null;
  private watcher: NotesWatcher | null = null;
  /** Those that the worker has merged with; null while the notes are first read. */
  private corrections: string | null = null;
  private game = NO_GAME;
  private exporting: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly given: string[],
    private readonly around: HostSurroundings,
    private readonly worker: WorkerHost<ReplayWorker, Notice>,
  ) {
    this.remote = worker.remote;
    worker.listeners = {
      heard: (notice) => this.send(notice),
      died: () =>
        this.opened &&
        this.report('The replay reader stopped. Your notes are safe; the files are read again when needed.'),
      restore: async (remote) => this.opened && remote.restore(this.paths, this.options, this.game),
    };
  }

  /** As given, with those of the match that they joined. */
  get paths(): string[] {
    return this.opened?.paths ?? this.given;
  }

  get name(): string {
    return nameOfPaths(this.paths);
  }

  /** What lets more files of this match join it. */
  get joinable(): OpenOptions['open'] {
    return this.opened ? { paths: this.paths, anchor: this.opened.anchor } : undefined;
  }

  private get options(): OpenOptions {
    return { encoding: this.around.settings().encoding, notesBackup: this.around.notesBackup };
  }

  /** The files that were merged, or the zips that hold them. */
  get files(): string[] {
    return this.opened?.files ?? [];
  }

  get stem(): string {
    return stemOf(this.files[0] ?? this.paths[0]);
  }

  get notesPath(): string | null {
    return this.notes?.path ?? null;
  }

  async open(open: OpenOptions['open']): Promise<void> {
    const { notesBackup, installation, send } = this.around;
    const {
      anchor,
      files,
      folders,
      field,
      notes: found,
    } = (this.opened = await this.remote.open(this.given, { ...this.options, open }));
    const beside = files[0] === DEMO ? [] : [dirname(files[0])];
    const home = {
      anchor,
      stem: this.stem,
      author: installation,
      folders: [...beside, backupFolder(notesBackup, field?.name)],
    };
    const notes = (this.notes = new NotesKeeper(home, {
      found: (data) => this.showNotes(data),
      saved: (data) => this.send({ kind: 'notesSaved', data }),
      failed: (data) => send({ kind: 'problem', data }),
    }));
    notes.receive(found.files);
    this.corrections = JSON.stringify([...correctionsIn(notes.notebook.entries)]);
    this.send({ kind: 'notes', data: notes.notebook.entries });
    this.send({ kind: 'notesSaved', data: notes.path });
    for (const problem of found.problems) this.report(problem);
    for (const folder of folders) void sweepPartials(folder);
    if (this.isClosed) return;
    this.watcher = new NotesWatcher(folders, notes.writers, (paths) => this.readNotes(paths, false));
    this.watcher.start(found.versions);
  }

  /** Analyses with whatever the game now has. */
  async analyse(): Promise<void> {
    try {
      if (!this.opened) return;
      this.game = await this.around.scenery.dataFor(this.opened.field, this.opened.types);
      await this.remote.analyse(this.game);
    } catch (error) {
      this.send({ kind: 'noDebrief', data: causeOf(error) });
    }
  }

  showSource(source: number): Promise<void> {
    return this.attempt(() => this.remote.showSource(source));
  }

  /** Takes the page's edits, and saves them. */
  edit(edits: Entry[]): void {
    this.notes?.edit(edits);
    this.followCorrections(edits);
  }

  /** Adds a wingman's notes to these. `isGiven` if the user chose them; otherwise they arrived beside the replay. */
  async readNotes(paths: string[], isGiven: boolean): Promise<void> {
    await this.attempt(async () => {
      const { files, problems } = await this.remote.readNotes(paths);
      this.notes?.receive(files, isGiven && files.length > 0);
      for (const problem of problems) this.report(problem);
      if (isGiven && !files.length && !problems.length)
        this.report(`${basename(paths[0])}: these notes are of another match`);
    });
  }

  export(path: string, request: ExportRequest): Promise<void> {
    const { units } = this.around.settings();
    return (this.exporting = this.remote.export(path, request, this.notes?.notebook.entries ?? [], units));
  }

  cancelExport(): Promise<void> {
    return this.attempt(() => this.remote.cancelExport());
  }

  /** An export that is under way is finished first. */
  close(): void {
    this.isClosed = true;
    this.watcher?.stop();
    const stop = (): void => this.worker.stop();
    this.exporting.then(stop, stop);
  }

  private showNotes(entries: Entry[]): void {
    if (this.corrections === null || !entries.length) return;
    this.send({ kind: 'notes', data: entries });
    this.followCorrections(entries);
  }

  /** Merges again if an offset has changed. */
  private followCorrections(changed: Entry[]): void {
    if (!this.notes || changed.every(({ value }) => value && value.kind !== 'correction')) return;
    const corrections = correctionsIn(this.notes.notebook.entries);
    if (this.corrections === JSON.stringify([...corrections])) return;
    this.corrections = JSON.stringify([...corrections]);
    void this.attempt(() => this.remote.correct(corrections));
  }

  private send(notice: Notice): void {
    if (!this.isClosed) this.around.send(notice);
  }

  private report(problem: string): void {
    this.send({ kind: 'problem', data: problem });
  }

  private attempt(work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) => this.report(causeOf(error)));
  }
}
