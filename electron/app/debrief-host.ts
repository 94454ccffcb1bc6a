import { basename } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { ExportRequest, Notice } from '#shared/ipc';
import { combined, correctionsIn } from '#shared/notes/entries';
import { NOTES_VERSION, type Entry } from '#shared/notes/schema';
import type { Settings } from '#shared/settings';
import { causeOf } from '../files/failure';
import { saveNotes, stemOf } from '../files/notes-files';
import { DEMO, REPLAY_WORKER } from '../locations';
import type { Opened, ReplayWorker } from '../workers/replay-worker';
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
  private readonly worker = new Worker(REPLAY_WORKER);
  private readonly remote = wrap<ReplayWorker>(nodeEndpoint(this.worker));
  /** Rejects when the worker ends, so that no call waits on it for ever. */
  private readonly ended = new Promise<never>((_, reject) =>
    this.worker.once('error', reject).once('exit', () => reject(new Error('its reader stopped'))),
  );
  private opened: Opened | null = null;
  private exporting: Promise<void> = Promise.resolve();
  private saving: NodeJS.Immediate | null = null;
  private isClosed = false;

  constructor(
    readonly paths: string[],
    private readonly around: HostSurroundings,
  ) {
    this.ended.catch(() => {});
    this.worker.on('message', ({ notice }: { notice?: Notice }) => notice && !this.isClosed && around.send(notice));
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

  async open(): Promise<void> {
    this.opened = await this.call(
      this.remote.open(this.paths, this.around.settings().encoding, this.around.spareNotes),
    );
    const { entries, path, problems } = this.opened.notes;
    this.around.send({ kind: 'notes', data: entries });
    this.around.send({ kind: 'notesSaved', data: path });
    for (const data of problems) this.around.send({ kind: 'problem', data });
  }

  /** Analyses with whatever map the game now has. */
  async analyse(): Promise<void> {
    const field = this.opened?.field;
    await this.report(async () => this.remote.analyse(field ? await this.around.scenery.mapData(field) : null));
  }

  showSource(source: number): Promise<void> {
    return this.report(() => this.remote.showSource(source));
  }

  /** Takes the page's edits, saves them, and merges again if an offset has changed. */
  async edit(edits: Entry[]): Promise<void> {
    const { opened } = this;
    if (!opened) return;
    const { notes } = opened;
    const before = JSON.stringify([...correctionsIn(notes.entries)]);
    notes.entries = combined(edits, notes.entries);
    // Edits that are already waiting, such as the points of a stroke, share one write.
    this.saving ??= setImmediate(() => this.save(opened));
    const corrections = correctionsIn(notes.entries);
    if (JSON.stringify([...corrections]) === before) return;
    await this.report(async () => {
      opened.anchors = (await this.remote.correct(corrections)).anchors;
      this.save(opened);
    });
  }

  /** Adds a wingman's notes to these. */
  importNotes(path: string): Promise<void> {
    return this.report(async () => {
      const entries = await this.remote.readNotes(path);
      this.around.send({ kind: 'notes', data: entries });
      await this.edit(entries);
    });
  }

  export(path: string, request: ExportRequest): Promise<void> {
    const entries = this.opened?.notes.entries ?? [];
    return (this.exporting = this.call(
      this.remote.export(path, request, entries, this.stem, this.around.settings().units),
    ));
  }

  cancelExport(): void {
    void this.remote.cancelExport();
  }

  /** An export that is under way is finished first. */
  close(): void {
    this.isClosed = true;
    const stop = (): unknown => this.worker.terminate();
    this.exporting.then(stop, stop);
  }

  get notesPath(): string | null {
    return this.opened?.notes.path ?? null;
  }

  private save({ notes, anchors, files }: Opened): void {
    this.saving = null;
    try {
      const file = { hotwashNotes: NOTES_VERSION, ...anchors, entries: notes.entries } as const;
      notes.path = saveNotes(file, notes.path, files[0] === DEMO ? null : files[0], this.stem, this.around.spareNotes);
      if (!this.isClosed) this.around.send({ kind: 'notesSaved', data: notes.path });
    } catch (error) {
      this.around.send({
        kind: 'problem',
        data: `The notes could not be saved: ${causeOf(error)}. They will be tried again at the next change.`,
      });
    }
  }

  private call<T>(reply: Promise<T>): Promise<T> {
    return Promise.race([reply, this.ended]);
  }

  private async report(work: () => Promise<void>): Promise<void> {
    await this.call(work()).catch(
      (error: unknown) => this.isClosed || this.around.send({ kind: 'problem', data: causeOf(error) }),
    );
  }
}
