import { basename } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { analyse } from '#shared/analysis/analyse';
import type { Debrief } from '#shared/analysis/debrief';
import { merge, type Corrections } from '#shared/analysis/merge/merge';
import { repairTimes } from '#shared/analysis/repair-times';
import type { ExportRequest, Notice } from '#shared/ipc';
import { landmarksOf } from '#shared/notes/anchors';
import type { Entry, NotesFile } from '#shared/notes/schema';
import { withVerdicts } from '#shared/notes/verdicts';
import type { FieldPlacement, Replay, ReplayObject } from '#shared/replay/model';
import { columnBytes, packedTrack, trackBuffers } from '#shared/replay/track';
import type { UnitSystem } from '#shared/units';
import type { MapData } from '#shared/world/map';
import { exportFile } from '../exports/export-file';
import { subjectOf } from '../exports/subject';
import { Crew } from '../files/crew';
import { workOutInTime } from '../files/deadline';
import { causeOf, naming } from '../files/failure';
import { entriesFor, loadMatch, type LoadedMatch } from '../files/load-match';
import { readNotesFile } from '../files/notes-files';
import { warmUp } from '../files/replay-runs';
import { RUN_WORKER } from '../locations';
import { tellHost } from './telling';

/** Messages of several megabytes cost the main thread twice as much for each byte. */
const BATCH_BYTES = 400_000;

const PROGRESS_MS = 200;

let loaded: LoadedMatch;
let map: MapData | null = null;
/** Of what is loaded, on that map; kept for exports. */
let analysed: Debrief | null = null;
let exporting = new AbortController();

const crew = new Crew(RUN_WORKER);

const tell = (notice: Notice): void => tellHost(notice);

const debriefOf = (replay: Replay): Debrief => workOutInTime([replay], () => analyse(replay, map));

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
  files: string[];
  field: FieldPlacement | null;
  anchors: Pick<NotesFile, 'fingerprints' | 'landmarks'>;
  notes: LoadedMatch['notes'];
}

function describe(): Opened {
  const { replay, match, notes } = loaded;
  const anchors = { fingerprints: match.sources.map(({ fingerprint }) => fingerprint), landmarks: landmarksOf(replay) };
  return { files: match.sources.map(({ file }) => file).sort(), field: replay.field, anchors, notes };
}

/** Holds one debrief's files for as long as it is on show. */
const holder = {
  warmUp(): void {
    crew.warmUp();
    const demo = warmUp();
    repairTimes(demo);
    analyse(merge([{ file: '', replay: demo }]).replay, null);
  },

  async open(paths: string[], encoding: string, spareNotes: string): Promise<Opened> {
    loaded = await loadMatch(paths, {
      encoding,
      spareNotes,
      nameOf: basename,
      crew,
      onProgress: progressTeller('progress'),
      onOutline: (data) => tell({ kind: 'outline', data }),
    }).finally(() => crew.stop());
    tell({ kind: 'opened', data: { replay: sendObjects(loaded.replay), match: loaded.match } });
    return describe();
  },

  /** As `open`, for a page that has the replay already. */
  async restore(paths: string[], encoding: string, spareNotes: string, gameMap: MapData | null): Promise<void> {
    [loaded, map] = [await loadMatch(paths, { encoding, spareNotes, nameOf: basename }), gameMap];
  },

  analyse(gameMap: MapData | null): void {
    map = gameMap;
    tell({ kind: 'debrief', data: (analysed = debriefOf(loaded.replay)) });
  },

  correct(corrections: Corrections): Opened {
    const { leftOut } = loaded.match;
    loaded = { ...loaded, ...merge(loaded.recordings, corrections) };
    loaded.match.leftOut = leftOut;
    const debrief = (analysed = debriefOf(loaded.replay));
    tell({ kind: 'revised', data: { replay: sendObjects(loaded.replay), match: loaded.match, debrief } });
    return describe();
  },

  showSource(source: number): void {
    if (!loaded.match.sources[source]) return;
    const replay = loaded.asSeenBy(source);
    const debrief = debriefOf(replay);
    tell({ kind: 'seen', data: { source, replay: sendObjects(replay), debrief } });
  },

  readNotes: (path: string): Promise<Entry[]> =>
    naming(basename(path), async () => {
      const entries = entriesFor(loaded, readNotesFile(path));
      if (!entries) throw new Error('these notes are of another match');
      return entries;
    }),

  async export(path: string, request: ExportRequest, entries: Entry[], units: UnitSystem): Promise<void> {
    const { replay, match } = loaded;
    const debrief = withVerdicts(replay, (analysed ??= debriefOf(replay)), match.claims, entries);
    const subject = subjectOf({ replay, match, debrief, map }, entries, { ...request, units });
    const { signal } = (exporting = new AbortController());
    await exportFile(path, subject, { signal, onProgress: progressTeller('exporting') }).catch((error: unknown) => {
      // An error's code does not cross to the main thread, so it is put into words here.
      if (!signal.aborted) throw new Error(causeOf(error));
    });
  },

  cancelExport: (): void => exporting.abort(),
};

export type ReplayWorker = typeof holder;

if (parentPort) expose(holder, nodeEndpoint(parentPort));
