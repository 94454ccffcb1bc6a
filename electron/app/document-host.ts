import { basename, dirname } from 'node:path';
import type { FlightList } from '#shared/analysis/comparison';
import type { DebriefDocument } from '#shared/document/document';
import { stemOf } from '#shared/formats/endings';
import type { ExportRequest } from '#shared/ipc/exports';
import type { Notice } from '#shared/ipc/notices';
import type { Settings } from '#shared/ipc/settings';
import { causeOf } from '#shared/model/errors';
import { inFile, msg, type Message } from '#shared/model/message';
import type { PilotNames } from '#shared/model/replay/pilot-names';
import type { Entry } from '#shared/notes/schema';
import { sweepPartials } from '../files/atomic-file';
import { backupFolder } from '../files/notes-files';
import { NotesKeeper, saveAllNotes } from '../files/notes-keeper';
import { NotesWatcher } from '../files/notes-watcher';
import { DEMO } from '../locations';
import type { Command, DocumentWorker, Opened, OpenOptions, WorkerMessage } from '../workers/document-worker';
import type { Remote, WorkerHost } from '../workers/worker-host';
import { shownLanguage } from './language';
import type { SceneryHost } from './scenery-host';

export interface HostContext {
  send(notice: Notice): void;
  settings(): Settings;
  pilotNames(): PilotNames;
  scenery: SceneryHost;
  /** Where Hotwash keeps its own copies of notes. */
  notesBackup: string;
  installation: string;
}

type Result<Name extends Command> = Awaited<ReturnType<DebriefDocument[Name]>>;

export type DocumentWorkerHost = WorkerHost<DocumentWorker, WorkerMessage>;

/** Connects a document in a worker to the page, the game's files and the notes' storage, and outlives that worker's death. */
export class DocumentHost {
  private opened: Opened | null = null;
  private keeper: NotesKeeper | null = null;
  private watcher: NotesWatcher | null = null;
  private droppedMapFile: string | null = null;
  /** Edits that the worker has yet to pass to the storage. */
  private readonly pendingEdits = new Set<Entry[]>();
  private exporting: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly given: string[],
    private readonly context: HostContext,
    private readonly worker: DocumentWorkerHost,
  ) {
    worker.listeners = {
      onMessage: (message) => {
        if (message.kind === 'saveNotes') this.keeper?.save(message.data);
        else if (message.kind === 'receiveNotes') this.keeper?.receive(...message.data);
        else this.send(message);
      },
      onDeath: () => this.opened && this.report(msg('app.readerStopped')),
      restore: (remote) => this.restore(remote),
    };
  }

  /** As given, with those of the match that they joined. */
  get paths(): string[] {
    return this.opened?.paths ?? this.given;
  }

  /** What lets more files of this match join it. */
  get joinable(): OpenOptions['open'] {
    return this.opened ? { paths: this.paths, anchor: this.opened.anchor } : undefined;
  }

  /** The files that were merged, or the zips that hold them. */
  get files(): string[] {
    return this.opened?.files ?? [];
  }

  get stem(): string {
    return stemOf(this.files[0] ?? this.paths[0]);
  }

  get notesPath(): string | null {
    return this.keeper?.path ?? null;
  }

  async open(open: OpenOptions['open']): Promise<void> {
    const opened = await this.worker.remote.open(this.given, { ...this.openOptions, open });
    this.keepNotes(opened);
    for (const problem of opened.notes.problems) this.report(problem);
    for (const folder of opened.folders) void sweepPartials(folder);
  }

  /** Analyses with whatever the game now has. */
  async analyse(): Promise<void> {
    if (!this.opened) return;
    try {
      await this.sendScenery(this.worker.remote, this.opened);
      await this.run('analyse');
      this.worker.remote.warmUpCoach().catch(() => {});
    } catch (error) {
      this.send({ kind: 'analysisFailed', data: causeOf(error) });
    }
  }

  setDroppedMap(file: string | null): Promise<void> {
    this.droppedMapFile = file;
    return this.analyse();
  }

  showSource(source: number): Promise<void> {
    return this.reporting(this.run('showSource', source));
  }

  async editNotes(edits: Entry[]): Promise<void> {
    this.pendingEdits.add(edits);
    await this.worker.remote.editNotes(edits).catch((error: unknown) => {
      this.savePendingEdits();
      this.report(causeOf(error));
    });
    this.pendingEdits.delete(edits);
  }

  /** Saves edits without waiting for the worker, which may be busy or dead. */
  savePendingEdits(): void {
    for (const edits of this.pendingEdits) this.keeper?.rescue(edits);
    this.pendingEdits.clear();
  }

  /** Adds a wingman's notes to these. `isGiven` if the user chose them; otherwise they arrived beside the replay. */
  readNotes(paths: string[], isGiven: boolean): Promise<void> {
    return this.reporting(
      this.run('readNotes', paths, isGiven).then(({ files, problems }) => {
        for (const problem of problems) this.report(problem);
        if (isGiven && !files.length && !problems.length)
          this.report(inFile(basename(paths[0]), msg('notes.otherMatch')));
      }),
    );
  }

  export(path: string, request: ExportRequest): Promise<void> {
    const write = async (): Promise<void> => {
      const { opened, context } = this;
      const scenery =
        opened && request.format === 'html'
          ? await context.scenery.remote.pageScenery(opened.field, opened.types, request.page.withAddOns)
          : null;
      return this.worker.remote.export(path, request, shownLanguage(), context.settings().units, scenery);
    };
    return (this.exporting = write());
  }

  cancelExport(): Promise<void> {
    return this.reporting(this.worker.remote.cancelExport());
  }

  /** An export that is under way is finished first. */
  close(): void {
    this.savePendingEdits();
    this.isClosed = true;
    this.watcher?.stop();
    const stop = (): void => this.worker.stop();
    this.exporting.then(stop, stop);
  }

  private get openOptions(): OpenOptions {
    return {
      encoding: this.context.settings().encoding,
      notesBackup: this.context.notesBackup,
      names: this.context.pilotNames(),
    };
  }

  /** One of the document's commands. */
  run<Name extends Command>(name: Name, ...values: Parameters<DebriefDocument[Name]>): Promise<Result<Name>> {
    return this.worker.remote.run(name, values) as Promise<Result<Name>>;
  }

  /** The same, on the flight that it is compared with. */
  runOnOther<Name extends Command>(name: Name, ...values: Parameters<DebriefDocument[Name]>): Promise<Result<Name>> {
    return this.worker.remote.runOnOther(name, values) as Promise<Result<Name>>;
  }

  isOtherMatch(path: string): boolean {
    return this.opened?.otherMatches.includes(path) ?? false;
  }

  /** Reads and analyses a flight to compare with. */
  async openOther(paths: string[]): Promise<FlightList> {
    const { field, types } = await this.worker.remote.openOther(paths);
    await this.runOnOther('setGame', await this.context.scenery.dataFor(field, types));
    return this.runOnOther('flightList');
  }

  private async sendScenery(remote: Remote<DocumentWorker>, { field, types }: Opened): Promise<void> {
    const { scenery } = this.context;
    await remote.run('setGame', [await scenery.dataFor(field, types)]);
    const file = this.droppedMapFile;
    await remote.run('setDroppedMap', [file === null ? null : await scenery.mapIn(file)]);
  }

  /** Opens the files again in a new worker. It does not analyse them, since that may be what the last one died of. */
  private async restore(remote: Remote<DocumentWorker>): Promise<void> {
    if (!this.opened) return;
    this.savePendingEdits();
    await saveAllNotes();
    const opened = await remote.open(this.paths, { ...this.openOptions, isRestoring: true });
    this.keepNotes(opened);
    await this.sendScenery(remote, opened);
  }

  /** Starts saving the notes, and watching for wingmen's. */
  private keepNotes(opened: Opened): void {
    const { anchor, files, folders, field, notes, notesVersions } = (this.opened = opened);
    const { notesBackup, installation: author, send } = this.context;
    const beside = files[0] === DEMO ? [] : [dirname(files[0])];
    const home = { anchor, stem: this.stem, author, folders: [...beside, backupFolder(notesBackup, field?.name)] };
    this.keeper = new NotesKeeper(home, {
      found: (contents) => void this.reporting(this.run('joinNotes', contents)),
      saved: (data) => this.send({ kind: 'notesSaved', data }),
      // Also after this has closed, since the keeper goes on trying.
      failed: (data) => send({ kind: 'problem', data }),
    });
    this.keeper.receive(notes.files);
    this.send({ kind: 'notesSaved', data: this.keeper.path });
    this.watcher?.stop();
    if (this.isClosed) return;
    this.watcher = new NotesWatcher(folders, this.keeper.writers, (paths) => this.readNotes(paths, false));
    this.watcher.start(notesVersions);
  }

  private send(notice: Notice): void {
    if (!this.isClosed) this.context.send(notice);
  }

  private report(problem: Message): void {
    this.send({ kind: 'problem', data: problem });
  }

  private reporting(work: Promise<void>): Promise<void> {
    return work.catch((error: unknown) => this.report(causeOf(error)));
  }
}
