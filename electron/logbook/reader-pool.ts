import { availableParallelism } from 'node:os';
import { range } from 'd3-array';
import { clamp } from '#shared/geometry/scalar';
import { leastBy } from '#shared/model/collections';
import { causeOf } from '#shared/model/errors';
import type { Message } from '#shared/model/message';
import type { GameOptions } from '../game/assets';
import { MATCH_WORKER } from '../locations';
import { WorkerHost, type Remote } from '../workers/worker-host';
import type { ListedFile, ListedNotes } from './listing';
import type { MatchReader, Results } from './match-reader';

export interface Job {
  method: 'readNew' | 'readGroup';
  files: ListedFile[];
}

type Reader = Pick<Remote<MatchReader>, Job['method']>;

/** A thread takes longer to start than so many bytes take to read. */
const BYTES_A_THREAD = 12e6;

const threadsFor = (files: ListedFile[]): number =>
  Math.min(
    availableParallelism(),
    files.length,
    Math.ceil(files.reduce((sum, { size }) => sum + size, 0) / BYTES_A_THREAD),
  );

/** The most new files in one job, and the fewest at the end of a long list. */
const RUN = { longest: 32, shortest: 8 };

function sharedLetters(a: string, b = ''): number {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

/**
 * New files in their order, cut into jobs that grow shorter, so that the threads end together. A match's files lie together
 * under like names, so each job ends where two neighbours' paths differ soonest.
 */
export function runsOf(files: ListedFile[]): Job[] {
  const threads = threadsFor(files);
  const shortest = Math.min(RUN.shortest, Math.ceil(files.length / threads));
  const jobs: Job[] = [];
  for (let from = 0; from < files.length;) {
    const share = threads > 1 ? Math.ceil((files.length - from) / (2 * threads)) : Infinity;
    const most = Math.min(clamp(share, shortest, RUN.longest), files.length - from);
    const ends = range(from + most, from + most / 4, -1);
    const end = leastBy(ends, (i) => sharedLetters(files[i - 1].path, files[i]?.path)) as number;
    jobs.push({ method: 'readNew', files: files.slice(from, end) });
    from = end;
  }
  return jobs;
}

/** Reads matches on all cores, or on this thread if there is little to read. */
export class ReaderPool {
  private readonly hosts: WorkerHost<MatchReader, never>[] = [];
  private local: MatchReader | undefined;

  constructor(
    private readonly game: GameOptions,
    private readonly notes: ListedNotes[],
    private readonly signal?: AbortSignal,
  ) {
    signal?.addEventListener('abort', () => this.stop());
  }

  /** A job whose thread dies is tried again file by file. A file that it still dies on goes to `failed`. */
  async run(
    jobs: Job[],
    done: (results: Results, job: Job) => void,
    failed: (job: Job, reason: Message) => void,
  ): Promise<void> {
    const waiting = [...jobs];
    const threads = Math.min(jobs.length, threadsFor(jobs.flatMap(({ files }) => files)));
    const work = async (reader: Reader): Promise<void> => {
      for (let job; !this.signal?.aborted && (job = waiting.shift());) {
        const { method, files } = job;
        try {
          done(await reader[method](files), job);
        } catch (error) {
          if (method === 'readNew' && files.length > 1)
            waiting.push(...files.map((file) => ({ method, files: [file] })));
          else if (!this.signal?.aborted) failed(job, causeOf(error));
        }
      }
    };
    if (threads > 1 || this.hosts.length)
      await Promise.all(Array.from({ length: threads }, (_, i) => work(this.hostAt(i))));
    else if (jobs.length) await work(await this.here());
  }

  stop(): void {
    for (const host of this.hosts) host.stop();
  }

  private async here(): Promise<MatchReader> {
    if (!this.local) (this.local = new (await import('./match-reader')).MatchReader()).configure(this.game, this.notes);
    return this.local;
  }

  private hostAt(place: number): Reader {
    if (!this.hosts[place]) {
      const restore = (remote: Remote<MatchReader>): Promise<void> => remote.configure(this.game, this.notes);
      this.hosts[place] = new WorkerHost<MatchReader, never>(MATCH_WORKER, {
        onMessage() {},
        onDeath() {},
        restore,
      });
      restore(this.hosts[place].remote).catch(() => {});
    }
    return this.hosts[place].remote;
  }
}
