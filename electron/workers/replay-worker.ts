import { parentPort, workerData } from 'node:worker_threads';
import { analyse } from '#shared/analysis/analyse';
import type { Notice } from '#shared/ipc';
import type { ReplayObject } from '#shared/replay/model';
import { columnBytes } from '#shared/replay/track';
import type { MapData } from '#shared/world/map';
import { causeOf } from '../files/failure';
import { loadReplay } from '../files/load-replay';

export interface ReplayJob {
  path: string;
  encoding: string;
}

/** Each message is copied on the main thread and on the page's; this size holds up neither for long. */
const BATCH_BYTES = 4 << 20;

const tell = (notice: Notice): void => parentPort?.postMessage(notice);

function* inBatches(objects: ReplayObject[]): Generator<ReplayObject[]> {
  let batch: ReplayObject[] = [];
  let bytes = 0;
  for (const object of objects) {
    batch.push(object);
    bytes += columnBytes(object.track);
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  yield batch;
}

async function run({ path, encoding }: ReplayJob): Promise<void> {
  const replay = await loadReplay(path, {
    encoding,
    onProgress: (data) => tell({ kind: 'progress', data }),
    onOutline: (data) => tell({ kind: 'outline', data }),
  });
  for (const data of inBatches([...replay.aircraft, ...replay.ground])) tell({ kind: 'objects', data });
  tell({ kind: 'opened', data: { ...replay, aircraft: [], ground: [] } });
  // The worker stays, and analyses the replay for each map that it is sent.
  parentPort?.on('message', (map: MapData | null) => tell({ kind: 'debrief', data: analyse(replay, map) }));
}

run(workerData as ReplayJob).catch((error: unknown) => tell({ kind: 'problem', data: causeOf(error) }));
