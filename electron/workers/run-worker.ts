import { parentPort } from 'node:worker_threads';
import { trackBuffers } from '#shared/model/replay/track';
import { readRuns, warmUp, type RunJob } from '../files/replay-runs';

parentPort?.on('message', (job: RunJob | 'warm up') => {
  if (job === 'warm up') return void warmUp();
  for (const result of readRuns(job)) parentPort?.postMessage(result, trackBuffers(result[1]?.objects ?? []));
  parentPort?.postMessage(null);
});
