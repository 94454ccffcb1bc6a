import { basename } from 'node:path';
import type { ExportRequest, Notice } from '#shared/ipc';
import { correctionsIn } from '#shared/notes/entries';
import type { Entry } from '#shared/notes/schema';
import type { Settings } from '#shared/settings';
import type { MapData } from '#shared/world/map';
import { causeOf } from '../files/failure';
import { stemOf } from '../files/notes-files';
import type { Opened, ReplayWorker } from '../workers/replay-worker';
import { WorkerHost, type Remote } from '../workers/worker-host';
import { NotesKeeper } from './notes-keeper';
import type { SceneryHost } from './scenery-host';

export interface HostSurroundings {
  send(notice: Notice): void;
  settings(): Settings;
  scenery: SceneryHost;
  /** Where notes are kept that cannot lie beside their replay. */
  spareNotes: string;
}

/** One debrief on the main side: the worker that holds its files, and its notes. */
export class DebriefHost {
  private readonly remote: Remote<ReplayWorker>;
  private opened: Opened | null = null;
  private notes: NotesKeeper | null = null;
  private map: MapData | null = null;
  private exporting: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(
    readonly paths: string[],
    private readonly around: HostSurroundings,
    private readonly worker: WorkerHost<ReplayWorker, Notice>,
  ) {
    this.remote = worker.remote;
    worker.listeners = {
      heard: (notice) => this.send(notice),
      died: () =>
        this.opened &&
        this.report('The replay reader stopped. Your notes are safe; the files are read again when needed.'),
      restore: async (remote) =>
        this.opened && remote.restore(this.files, around.settings().encoding, around.spareNotes, this.map),
    };
  }

  get name(): string {
    return basename(this.paths[0]) + (this.paths.length > 1 ? ` and ${this.paths.length - 1} more` : '');
  }

  /** The files that were merged. */
  get files(): string[] {
    return this.opened?.files ?? [];
  }

  get stem(): string {
    return stemOf(this.files[0] ?? this.paths[0]);
  }

  get notesPath(): string | null {
    return this.notes?.path ?? null;
  }

  async open(): Promise<void> {
    const { spareNotes, settings, send } = this.around;
    this.opened = await this.remote.open(this.paths, settings().encoding, spareNotes);
    this.notes = new NotesKeeper(this.opened, spareNotes, {
      saved: (data) => this.send({ kind: 'notesSaved', data }),
      failed: (data) => send({ kind: 'problem', data }),
    });
    this.send({ kind: 'notes', data: this.notes.entries });
    this.send({ kind: 'notesSaved', data: this.notes.path });
    for (const problem of this.opened.notes.problems) this.report(problem);
  }

  /** Analyses with whatever map the game now has. */
  async analyse(): Promise<void> {
    try {
      const field = this.opened?.field;
      this.map = field ? await this.around.scenery.mapData(field) : null;
      await this.remote.analyse(this.map);
    } catch (error) {
      this.send({ kind: 'noDebrief', data: causeOf(error) });
    }
  }

  showSource(source: number): Promise<void> {
    return this.attempt(() => this.remote.showSource(source));
  }

  /** Takes the page's edits, saves them, and merges again if an offset has changed. */
  async edit(edits: Entry[]): Promise<void> {
    const { notes } = this;
    if (!notes) return;
    const before = JSON.stringify([...correctionsIn(notes.entries)]);
    notes.edit(edits);
    const corrections = correctionsIn(notes.entries);
    if (JSON.stringify([...corrections]) === before) return;
    await this.attempt(async () => {
      notes.anchors = (await this.remote.correct(corrections)).anchors;
      notes.edit([]);
    });
  }

  /** Adds a wingman's notes to these. */
  importNotes(path: string): Promise<void> {
    return this.attempt(async () => {
      const entries = await this.remote.readNotes(path);
      this.send({ kind: 'notes', data: entries });
      await this.edit(entries);
    });
  }

  export(path: string, request: ExportRequest): Promise<void> {
    const { units } = this.around.settings();
    return (this.exporting = this.remote.export(path, request, this.notes?.entries ?? [], units));
  }

  cancelExport(): Promise<void> {
    return this.attempt(() => this.remote.cancelExport());
  }

  /** An export that is under way is finished first. */
  close(): void {
    this.isClosed = true;
    const stop = (): void => this.worker.stop();
    this.exporting.then(stop, stop);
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
