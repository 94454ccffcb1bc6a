import { basename, extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Remote } from 'comlink';
import { MESH_ENDINGS } from '#shared/formats/scenery';
import type { Notice } from '#shared/ipc';
import { causeOf } from '../files/failure';
import { REPLAY_WORKER } from '../locations';
import type { ReplayJob } from '../workers/replay-worker';
import type { SceneryWorker } from '../workers/scenery-worker';

interface Surroundings {
  send(notice: Notice): void;
  encoding(): string;
  onOpened(path: string): void;
  scenery: Remote<SceneryWorker>;
}

const isMeshPath = (path: string): boolean => MESH_ENDINGS.includes(extname(path).slice(1).toLowerCase());

/** Opens the user's files in worker threads, and relays what they read to the page. */
export class Opener {
  private worker: Worker | null = null;
  private current: string | null = null;

  constructor(private readonly around: Surroundings) {}

  /** The replay comes first, so that meshes opened with it land in its scene. */
  async open(paths: string[]): Promise<void> {
    const [replay, ...others] = paths.filter((path) => !isMeshPath(path));
    if (replay) await this.openReplay(replay);
    if (others.length)
      this.report(`One replay shows at a time, so ${others.map((path) => basename(path)).join(', ')} stayed closed.`);
    for (const path of paths.filter(isMeshPath)) {
      await this.around.scenery.readScenery(path).then(
        (scenery) => this.around.send({ kind: 'mesh', data: { ...scenery, name: basename(path) } }),
        (error: unknown) => this.report(causeOf(error)),
      );
    }
  }

  async reopen(): Promise<void> {
    if (this.current) await this.openReplay(this.current);
  }

  cancel(): void {
    if (!this.worker) return;
    void this.worker.terminate();
    this.worker = null;
    if (this.current) void this.around.scenery.lookAround(this.current);
    this.around.send({ kind: 'abandoned', data: null });
  }

  private report(problem: string): void {
    this.around.send({ kind: 'problem', data: problem });
  }

  private openReplay(path: string): Promise<void> {
    this.cancel();
    void this.around.scenery.lookAround(path);
    const name = basename(path);
    const workerData: ReplayJob = { path, encoding: this.around.encoding() };
    const worker = (this.worker = new Worker(REPLAY_WORKER, { workerData }));
    const relay = (notice: Notice): void => {
      if (worker !== this.worker) return;
      if (notice.kind === 'problem') {
        this.cancel();
        return this.report(`${name}: ${notice.data}`);
      }
      this.around.send(notice);
      if (notice.kind !== 'opened') return;
      this.worker = null;
      this.current = path;
      this.around.onOpened(path);
    };
    relay({ kind: 'opening', data: { name } });
    worker.on('message', relay).on('error', (error) => relay({ kind: 'problem', data: causeOf(error) }));
    return new Promise((resolve) => worker.on('exit', () => resolve()));
  }
}
