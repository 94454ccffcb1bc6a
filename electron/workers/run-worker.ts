import { parentPort } from 'node:worker_threads';
import { trackBuffers } from '#shared/model/replay/track';
import type { WholeJob } from '../files/read-ahead';
import { readRuns, warmUp, type RunJob } from '../files/replay-runs';

/** Null for a file that cannot be read. The caller then meets the same fault, and reports it. */
async function sendWhole({ path, encoding }: WholeJob): Promise<void> {
  const { loadReplay } = await import('../files/load-replay');
  const replay = await loadReplay(path, { encoding }).catch(() => null);
  parentPort?.postMessage(replay, trackBuffers(replay ? [...replay.aircraft, ...replay.ground] : []));
}

parentPort?.on('message', (job: RunJob | WholeJob | 'warm up') => {
  if (job === 'warm up') return void warmUp();
  if ('path' in job) return void sendWhole(job);
  for (const result of readRuns(job)) parentPort?.postMessage(result, trackBuffers(result[1]?.objects ?? []));
  parentPort?.postMessage(null);
});
