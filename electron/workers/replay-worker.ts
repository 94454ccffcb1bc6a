import { basename } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { analyse } from '#shared/analysis/analyse';
import { merge, type Corrections } from '#shared/analysis/merge/merge';
import type { ExportRequest, Notice } from '#shared/ipc';
import { landmarksOf } from '#shared/notes/anchors';
import { notesIn } from '#shared/notes/entries';
import type { Entry, NotesFile } from '#shared/notes/schema';
import { withVerdicts } from '#shared/notes/verdicts';
import type { FieldPlacement, Replay, ReplayObject } from '#shared/replay/model';
import { columnBytes } from '#shared/replay/track';
import type { UnitSystem } from '#shared/units';
import type { MapData } from '#shared/world/map';
import { exportFile } from '../exports/export-file';
import { causeOf, naming } from '../files/failure';
import { entriesFor, loadMatch, type LoadedMatch } from '../files/load-match';
import { readNotesFile } from '../files/notes-files';

/** Each message is copied on the main thread and on the page's; this size holds up neither for long. */
const BATCH_BYTES = 4 << 20;

let loaded: LoadedMatch;
let map: MapData | null = null;
let exporting = new AbortController();

const tell = (told: Notice): void => parentPort?.postMessage({ told });

/** Sends a replay's objects in batches, and returns the rest of it. */
function sendObjects(replay: Replay): Replay {
  let batch: ReplayObject[] = [];
  let bytes = 0;
  for (const object of [...replay.aircraft, ...replay.ground]) {
    batch.push(object);
    bytes += columnBytes(object.track);
    if (bytes < BATCH_BYTES) continue;
    tell({ kind: 'objects', data: batch });
    [batch, bytes] = [[], 0];
  }
  tell({ kind: 'objects', data: batch });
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
  async open(paths: string[], encoding: string, spareNotes: string): Promise<Opened> {
    loaded = await loadMatch(paths, {
      encoding,
      spareNotes,
      nameOf: basename,
      onProgress: (data) => tell({ kind: 'progress', data }),
      onOutline: (data) => tell({ kind: 'outline', data }),
    });
    tell({ kind: 'opened', data: { replay: sendObjects(loaded.replay), match: loaded.match } });
    return describe();
  },

  /** As `open`, for a page that has the replay already. */
  async restore(paths: string[], encoding: string, spareNotes: string, gameMap: MapData | null): Promise<void> {
    [loaded, map] = [await loadMatch(paths, { encoding, spareNotes, nameOf: basename }), gameMap];
  },

  analyse(gameMap: MapData | null): void {
    map = gameMap;
    tell({ kind: 'debrief', data: analyse(loaded.replay, map) });
  },

  correct(corrections: Corrections): Opened {
    const { leftOut } = loaded.match;
    loaded = { ...loaded, ...merge(loaded.recordings, corrections) };
    loaded.match.leftOut = leftOut;
    const debrief = analyse(loaded.replay, map);
    tell({ kind: 'revised', data: { replay: sendObjects(loaded.replay), match: loaded.match, debrief } });
    return describe();
  },

  showSource(source: number): void {
    if (!loaded.match.sources[source]) return;
    const replay = loaded.asSeenBy(source);
    const debrief = analyse(replay, map);
    tell({ kind: 'seen', data: { source, replay: sendObjects(replay), debrief } });
  },

  readNotes: (path: string): Promise<Entry[]> =>
    naming(basename(path), async () => {
      const entries = entriesFor(loaded, readNotesFile(path));
      if (!entries) throw new Error('these notes are of another match');
      return entries;
    }),

  async export(
    path: string,
    request: ExportRequest,
    entries: Entry[],
    title: string,
    units: UnitSystem,
  ): Promise<void> {
    const { replay, match } = loaded;
    const debrief = withVerdicts(replay, analyse(replay, map), match.claims, entries);
    const subject = {
      ...request,
      title: replay.title || title,
      replay,
      match,
      debrief,
      map,
      notes: notesIn(entries),
      units,
    };
    const { signal } = (exporting = new AbortController());
    await exportFile(path, subject, { signal, onProgress: (data) => tell({ kind: 'exporting', data }) }).catch(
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
