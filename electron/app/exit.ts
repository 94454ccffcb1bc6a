import { setImmediate } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { app } from 'electron';

const workers = new Set<Worker>();
process.on('worker', (worker) => workers.add(worker.once('exit', () => workers.delete(worker))));

/** Until its message loop runs, Electron exits without stopping threads, and one that is starting then crashes the process. */
export async function exit(code: number): Promise<void> {
  // Node announces a new worker on the next tick.
  await setImmediate();
  await Promise.all([...workers].map((worker) => worker.terminate()));
  app.exit(code);
}
