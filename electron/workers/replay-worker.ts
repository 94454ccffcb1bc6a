import { basename } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { analyse } from '#shared/analysis/analyse';
import type { Debrief } from '#shared/analysis/debrief';
import { merge, type Corrections } from '#shared/analysis/merge/merge';
import { repairTimes } from '#shared/analysis/repair-times';
import type { ExportRequest, Notice } from '#shared/ipc';
import { rulingsIn } from '#shared/notes/entries';
import { withRulings } from '#shared/notes/rulings';
import type { Anchor, Entry } from '#shared/notes/schema';
import type { FieldPlacement, Replay, ReplayObject } from '#shared/replay/model';
import { columnBytes, packedTrack, trackBuffers } from '#shared/replay/track';
import type { UnitSystem } from '#shared/units';
import { NO_GAME, typesIn, type GameData } from '#shared/world/game-data';
import type { VehicleType } from '#shared/world/vehicle';
import { exportFile } from '../exports/export-file';
import { subjectOf } from '../exports/subject';
import { Crew } from '../files/crew';
import { causeOf } from '../files/failure';
import { listInputs, nameOfPaths, onDisk } from '../files/inputs';
import { loadMatch, type LoadedMatch, type MatchOptions } from '../files/load-match';
import { findNotes, foldersOf, type FoundNotes } from '../files/notes-files';
import { warmUp } from '../files/replay-runs';
import { RUN_WORKER } from '../locations';
import { tellHost } from './telling';

/** Messages of several megabytes cost the main thread twice as much for each byte. */
const BATCH_BYTES = 400_000;

const PROGRESS_MS = 200;

let loaded: LoadedMatch;
let game = NO_GAME;
/** Of what is loaded, with that game; kept for exports. */
let analysed: Debrief | null = null;
let exporting = new AbortController();

const crew = new Crew(RUN_WORKER);

const tell = (notice: Notice): void => tellHost(notice);

/** Each notice has the page draw again, which takes time from the work itself. */
function progressTeller(kind: 'progress' | 'exporting'): (fraction: number) => void {
  let last = performance.now();
  return (data) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    tell({ kind, data });
  };
}

function sendBatch(batch: ReplayObject[]): void {
  const data = batch.map((object) => ({ ...object, track: packedTrack(object.track) }));
  tellHost<Notice>({ kind: 'objects', data }, trackBuffers(data));
}

/** Sends a replay's objects in batches, and returns the rest of it. */
function sendObjects(replay: Replay): Replay {
  let batch: ReplayObject[] = [];
  let bytes = 0;
  for (const object of [...replay.aircraft, ...replay.ground]) {
    batch.push(object);
    bytes += columnBytes(object.track);
    if (bytes < BATCH_BYTES) continue;
    sendBatch(batch);
    [batch, bytes] = [[], 0];
  }
  sendBatch(batch);
  return { ...replay, aircraft: [], ground: [] };
}

/** What the main thread keeps of the debrief on show. */
export interface Opened {
  paths: string[];
  /** The files that were merged, or the zips that hold them, and their folders. */
  files: string[];
  folders: string[];
  field: FieldPlacement | null;
  types: Map<string, VehicleType>;
  anchor: Anchor;
  notes: FoundNotes;
}

export type OpenOptions = Pick<MatchOptions, 'encoding' | 'notesBackup' | 'open'>;

/** Holds one debrief's files for as long as it is on show. */
const holder = {
  warmUp(): void {
    crew.warmUp();
    const demo = warmUp();
    repairTimes(demo);
    analyse(merge([{ file: '', replay: demo }]).replay);
  },

  async open(given: string[], options: OpenOptions): Promise<Opened> {
    loaded = await loadMatch(given, {
      ...options,
      nameOf: basename,
      crew,
      onProgress: progressTeller('progress'),
      onOutline: (data) => tell({ kind: 'outline', data }),
    }).finally(() => crew.stop());
    const { paths, inputs, replay, match, placer, notes } = loaded;
    tell({ kind: 'opened', data: { replay: sendObjects(replay), match, name: nameOfPaths(paths) } });
    const { files, problems, versions } = notes;
    return {
      ...{ paths, field: replay.field, anchor: placer.anchor, notes: { files, problems, versions } },
      types: typesIn(replay),
      files: [...new Set(inputs.map(onDisk))].sort(),
      folders: foldersOf(inputs),
    };
  },

  /** As `open`, for a page that has the replay already. */
  async restore(paths: string[], options: OpenOptions, installed: GameData): Promise<void> {
    [loaded, game] = [await loadMatch(paths, { ...options, nameOf: basename }), installed];
  },

  analyse(installed: GameData): void {
    game = installed;
    tell({ kind: 'debrief', data: (analysed = analyse(loaded.replay, game)) });
  },

  correct(corrections: Corrections): void {
    loaded = { ...loaded, ...loaded.mergeAgain(corrections) };
    const debrief = (analysed = analyse(loaded.replay, game));
    tell({ kind: 'revised', data: { replay: sendObjects(loaded.replay), match: loaded.match, debrief } });
  },

  showSource(source: number): void {
    if (!loaded.match.sources[source]) return;
    const replay = loaded.asSeenBy(source);
    const debrief = analyse(replay, game);
    tell({ kind: 'seen', data: { source, replay: sendObjects(replay), debrief } });
  },

  /** From notes files, or zips of them. */
  async readNotes(paths: string[]): Promise<FoundNotes> {
    const { replays, notes } = await listInputs(paths, { nameOf: basename });
    return findNotes([...notes, ...replays], loaded.placer, { open: loaded.inputs });
  },

  /** The user has agreed to replace whatever has that name. */
  async export(path: string, request: ExportRequest, entries: Entry[], units: UnitSystem): Promise<void> {
    const { replay, match } = loaded;
    const debrief = withRulings(replay, (analysed ??= analyse(replay, game)), match.claims, rulingsIn(entries));
    const subject = subjectOf({ replay, match, debrief, game }, entries, { ...request, units });
    const { signal } = (exporting = new AbortController());
    await exportFile(path, subject, { signal, replace: true, onProgress: progressTeller('exporting') }).catch(
      (error: unknown) => {
        // An error's code does not cross to the main thread, so it is put into words here.
        if (!signal.aborted) throw new Error(causeOf(error));
      },
    );
  },

  cancelExport: (): void => exporting.abort(),
};

export type ReplayWorker = typeof holder;

if (parentPort) expose(holder, nodeEndpoint(parentPort));
