import { basename } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { analyse } from '#shared/analysis/analyse';
import { isAirToAirMissile } from '#shared/analysis/coach/intercept';
import { repairTimes } from '#shared/analysis/repair-times';
import { DebriefDocument } from '#shared/document/document';
import type { NotesFiles, NotesStorage, ReadListeners } from '#shared/document/files';
import type { LoadOptions } from '#shared/document/load';
import { withChange, type Snapshot } from '#shared/document/snapshot';
import type { PageScenery } from '#shared/exports/page/content';
import type { ExportRequest } from '#shared/ipc/exports';
import type { Notice } from '#shared/ipc/notices';
import { buffersOf, snapshotNotices } from '#shared/ipc/snapshot-transfer';
import { merge } from '#shared/merge/merge';
import { MessageError } from '#shared/model/errors';
import type { FieldPlacement } from '#shared/model/replay/model';
import { identifier, type PilotNames } from '#shared/model/replay/pilot-names';
import { typesIn } from '#shared/model/world/game-data';
import type { VehicleType } from '#shared/model/world/vehicle';
import type { PlacedNotes } from '#shared/notes/placement';
import type { Anchor, Entry, StoredEntry } from '#shared/notes/schema';
import type { Language } from '#shared/text/languages';
import { localeOf } from '#shared/text/locale';
import type { UnitSystem } from '#shared/text/units';
import { DiskFiles, type DiskOptions } from '../files/disk-files';
import { exportFile, exportPack, isPackName } from '../files/export-file';
import { onDisk } from '../files/inputs';
import { foldersOf } from '../files/notes-files';
import { pageOptions } from '../files/page-options';
import { ParserPool } from '../files/parser-pool';
import { warmUp } from '../files/replay-runs';
import { RUN_WORKER } from '../locations';
import { postToHost } from './host-messages';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';

/** What the worker posts: notices for the page, and calls on the notes' storage, which is on the main thread. */
export type WorkerMessage =
  | Notice
  | { kind: 'receiveNotes'; data: Parameters<NotesStorage['receive']> }
  | { kind: 'saveNotes'; data: StoredEntry[] };

export interface OpenOptions extends Pick<DiskOptions, 'encoding' | 'notesBackup'>, Pick<LoadOptions, 'open'> {
  names: PilotNames;
  /** The page has the document already, from a worker that has died. */
  isRestoring?: boolean;
}

/** What the main thread needs to find the game's files, and to save and watch the notes. */
export interface Opened {
  paths: string[];
  /** The files that were merged, or the zips that hold them, and their folders. */
  files: string[];
  folders: string[];
  /** The files left out as being of other matches. */
  otherMatches: string[];
  field: FieldPlacement | null;
  types: Map<string, VehicleType>;
  anchor: Anchor;
  notes: NotesFiles<PlacedNotes>;
  notesVersions: DiskFiles['notesVersions'];
}

const PROGRESS_MS = 200;

const post = (message: WorkerMessage): void =>
  postToHost(message, message.kind === 'batch' ? buffersOf(message.data) : undefined);

/** Each notice has the page draw again, which takes time from the work itself. */
function throttledProgress(kind: 'progress' | 'exporting'): (fraction: number) => void {
  let last = performance.now();
  return (data) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    post({ kind, data });
  };
}

const storage: NotesStorage = {
  receive: (...data) => post({ kind: 'receiveNotes', data }),
  save: (data) => post({ kind: 'saveNotes', data }),
};

/** Runs one document, and sends its snapshots to the page. */
export class DocumentWorker {
  private readonly pool = new ParserPool(RUN_WORKER);
  private document!: DebriefDocument;
  /** The flight that it is compared with. */
  private other: DebriefDocument | undefined;
  /** The snapshot that the page has. */
  private sent: Snapshot | null = null;
  private exporting = new AbortController();

  /** Has V8 compile the parser and the analysis before the user has picked a file. */
  warmUp(): void {
    this.pool.warmUp();
    const demo = warmUp();
    repairTimes(demo);
    analyse(merge([{ file: '', replay: demo }]).replay);
  }

  /** Has V8 compile what the first death card needs, before the user has picked one. */
  warmUpCoach(): void {
    const kills = this.document.debrief().losses.filter(({ weapon }) => weapon && isAirToAirMissile(weapon));
    // One by each kind of missile, since they take different paths through the code.
    for (const ofKind of Map.groupBy(kills, ({ weapon }) => weapon).values())
      this.document.coachDeath(ofKind[ofKind.length - 1].victim);
  }

  async open(paths: string[], { open, isRestoring, names, ...options }: OpenOptions): Promise<Opened> {
    const files = new DiskFiles({ ...options, nameOf: basename, pool: this.pool });
    const listeners: ReadListeners = {
      onProgress: throttledProgress('progress'),
      onOutline: (data) => post({ kind: 'outline', data }),
      onPreview: (data) => post({ kind: 'outline', data }),
    };
    const document = await DebriefDocument.open(files, paths, {
      open,
      storage,
      identify: identifier(names),
      ...(!isRestoring && listeners),
    }).finally(() => this.pool.stop());
    this.document = document;
    const { snapshot, inputs } = document;
    if (isRestoring) this.sent = snapshot;
    this.send(snapshot);
    document.subscribe((next) => this.send(next));
    return {
      paths: snapshot.paths,
      files: [...new Set(inputs.map(onDisk))].sort(),
      folders: foldersOf(inputs),
      otherMatches: document.otherMatches,
      field: snapshot.replay.field,
      types: typesIn(snapshot.replay),
      anchor: document.anchor,
      notes: document.notesFiles,
      notesVersions: files.notesVersions,
    };
  }

  run<Name extends Command>(name: Name, values: Parameters<DebriefDocument[Name]>): unknown {
    return Reflect.apply(this.document[name], this.document, values);
  }

  async openOther(paths: string[]): Promise<Pick<Opened, 'field' | 'types'>> {
    this.other = await this.document.openOther(paths).finally(() => this.pool.stop());
    const { replay } = this.other.snapshot;
    return { field: replay.field, types: typesIn(replay) };
  }

  /** A worker that has taken over from a dead one has no other flight. */
  runOnOther<Name extends Command>(name: Name, values: Parameters<DebriefDocument[Name]>): unknown {
    if (!this.other) throw new MessageError('compare.gone');
    return Reflect.apply(this.other[name], this.other, values);
  }

  /** The page has applied its own edits already, so they are not sent back. */
  editNotes(edits: Entry[]): void {
    this.sent &&= withChange(this.sent, { notes: edits });
    this.document.editNotes(edits);
  }

  /** The user has agreed to replace whatever has that name. `scenery` is for a page. */
  async export(
    path: string,
    request: ExportRequest,
    language: Language,
    units: UnitSystem,
    scenery: PageScenery | null,
  ): Promise<void> {
    const { signal } = (this.exporting = new AbortController());
    const control = {
      signal,
      replace: true,
      onProgress: throttledProgress('exporting'),
      pageOptions: () => pageOptions(request.page, scenery as PageScenery),
    };
    const writing = isPackName(path)
      ? exportPack(path, this.document, control)
      : exportFile(path, this.document.exportSubject({ ...request, locale: localeOf(language, units) }), control);
    await writing.catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  cancelExport(): void {
    this.exporting.abort();
  }

  private send(snapshot: Snapshot): void {
    for (const notice of snapshotNotices(this.sent, snapshot)) post(notice);
    this.sent = snapshot;
  }
}

/** The names of the document's methods. */
export type Command = {
  [Name in keyof DebriefDocument]: DebriefDocument[Name] extends (...values: never[]) => unknown ? Name : never;
}[keyof DebriefDocument];

if (parentPort) expose(new DocumentWorker(), nodeEndpoint(parentPort));
