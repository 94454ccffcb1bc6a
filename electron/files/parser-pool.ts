import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { YfsParser, type ObjectRun } from '#shared/formats/yfs/parser';
import type { Replay, ReplayObject } from '#shared/model/replay/model';
import { ReadAhead } from './read-ahead';
import type { ReadOptions } from './read-replay';
import { feed, findCuts, readRuns, type RunJob, type RunResult } from './replay-runs';

/** Below this much for each, a thread takes longer to start than it saves. */
const BYTES_A_THREAD = 40e6;
const MOST_THREADS = 8;

/** Threads that help to read large replays. They stay for the next file, until `stop`. */
export class ParserPool {
  private readonly workers = new Set<Worker>();
  private ahead: ReadAhead | undefined;

  constructor(
    private readonly script: string,
    private readonly threads = Math.min(availableParallelism(), MOST_THREADS),
    /** How long a run is; by default, what suits real files. */
    private readonly runBytes?: number,
  ) {}

  /** Starts one helper ahead of need. */
  warmUp(): void {
    for (const helper of this.helpersFor(2 * BYTES_A_THREAD)) helper.postMessage('warm up');
  }

  /** The workers that are running, and as many more as a file of this size is worth. */
  private helpersFor(size: number): Worker[] {
    const wanted = Math.max(0, Math.min(this.threads, Math.floor(size / (this.runBytes ?? BYTES_A_THREAD))) - 1);
    while (this.workers.size < wanted) {
      const worker: Worker = new Worker(this.script, { execArgv: [] })
        .on('error', () => {})
        .on('exit', () => this.workers.delete(worker));
      this.workers.add(worker);
    }
    return [...this.workers];
  }

  /** Starts on the gzipped ones among several replays. */
  readAhead(paths: string[], encoding: string | undefined): ReadAhead {
    this.ahead?.stop();
    return (this.ahead = new ReadAhead(this.script, this.threads, paths, encoding, this.runBytes));
  }

  stop(): void {
    this.ahead?.stop();
    for (const worker of this.workers) void worker.terminate();
    this.workers.clear();
  }

  /**
   * Reads the file's two ends here, and the objects between them on all threads. Null for a small file, and for one
   * whose damage only reading in order can describe.
   */
  async read(file: number, size: number, options: ReadOptions): Promise<Replay | null> {
    const helpers = this.helpersFor(size);
    const cuts = helpers.length ? findCuts(file, size, this.runBytes) : [];
    if (cuts.length < 3) return null;
    const job: RunJob = { file, encoding: options.encoding, cuts, next: new Int32Array(new SharedArrayBuffer(4)) };
    const giveUp = (): unknown => Atomics.store(job.next, 0, cuts.length);
    const parser = new YfsParser(options);
    const runs: ObjectRun[] = [];
    let count = 0;
    function firstAircraft(): ReplayObject[] {
      const gap = runs.findIndex((run) => !run);
      return runs
        .slice(0, gap < 0 ? undefined : gap)
        .flatMap(({ objects }) => objects.filter(({ kind }) => kind === 'aircraft'));
    }
    function take([place, run]: RunResult): void {
      if (!run || !parser.hasRoomFor(run)) return void giveUp();
      runs[place] = run;
      count++;
      options.onProgress?.(count / cuts.length);
      try {
        parser.offerPreview(firstAircraft);
      } catch {
        // This may be a helper's message, where nothing would catch it. Reading in order reports the same fault.
        giveUp();
      }
    }
    const helping = helpers.map((helper) => helpWith(helper, job, take));
    try {
      feed(parser, file, 0, cuts[0]);
      parser.leaveGap();
      feed(parser, file, cuts[cuts.length - 1], size);
      if (!parser.endTail()) return null;
      for (const result of readRuns(job)) {
        take(result);
        await setImmediate();
      }
    } catch {
      return null;
    } finally {
      giveUp();
      // The file must stay open for as long as any thread reads it.
      await Promise.all(helping);
    }
    return count === cuts.length - 1 ? parser.end(runs) : null;
  }
}

/** Resolves once the helper has no more to do, or has died. */
function helpWith(helper: Worker, job: RunJob, take: (result: RunResult) => void): Promise<void> {
  return new Promise((resolve) => {
    const onMessage = (result: RunResult | null): void => (result ? take(result) : finish());
    function finish(): void {
      helper.off('message', onMessage).off('exit', finish);
      resolve();
    }
    helper.on('message', onMessage).on('exit', finish).postMessage(job);
  });
}
