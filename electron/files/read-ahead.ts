import { once } from 'node:events';
import { statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { adoptObjects } from '#shared/model/replay/empty';
import type { Replay } from '#shared/model/replay/model';

export interface WholeJob {
  path: string;
  encoding: string | undefined;
}

/** Below this size, a gzipped replay is read before another thread has warmed up. */
const LEAST_BYTES = 4e6;

/**
 * A gzipped replay cannot be read in pieces, so several are read side by side. Helpers work from the end of the list,
 * while the caller reads from its start.
 */
export class ReadAhead {
  private readonly waiting: string[];
  private readonly started = new Map<string, Promise<Replay | null>>();
  private readonly workers: Worker[];

  constructor(script: string, threads: number, paths: string[], encoding?: string, leastBytes = LEAST_BYTES) {
    const isLarge = (path: string): boolean => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) >= leastBytes;
    this.waiting = paths.slice(1).filter((path) => /\.gz$/i.test(path) && isLarge(path));
    this.workers = Array.from({ length: Math.min(threads - 1, this.waiting.length) }, () =>
      new Worker(script, { execArgv: [] }).on('error', () => {}),
    );
    for (const worker of this.workers) void this.work(worker, encoding);
  }

  /** Null if the caller must read it: no helper has begun it, or one has failed at it. */
  async take(path: string): Promise<Replay | null> {
    if (this.waiting.includes(path)) this.waiting.splice(this.waiting.indexOf(path), 1);
    const reading = this.started.get(path);
    this.started.delete(path);
    const replay = await reading;
    return replay ? { ...replay, aircraft: adoptObjects(replay.aircraft), ground: adoptObjects(replay.ground) } : null;
  }

  stop(): void {
    for (const worker of this.workers) void worker.terminate();
  }

  private async work(worker: Worker, encoding: string | undefined): Promise<void> {
    const death = new Promise<null[]>((resolve) => worker.once('exit', () => resolve([null])));
    for (let path; (path = this.waiting.pop());) {
      worker.postMessage({ path, encoding } satisfies WholeJob);
      const reading = Promise.race([once(worker, 'message'), death]).then(
        ([replay]) => replay as Replay | null,
        () => null,
      );
      this.started.set(path, reading);
      await reading;
    }
    await worker.terminate();
  }
}
