import { basename, extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Remote } from 'comlink';
import { MESH_ENDINGS } from '#shared/formats/scenery';
import type { Notice } from '#shared/ipc';
import type { FieldPlacement } from '#shared/replay/model';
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
  private loading: Worker | null = null;
  /** The replay on show, and the worker that holds it for analysis. */
  private current: { path: string; field: FieldPlacement | null; worker: Worker } | null = null;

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
    if (this.current) await this.openReplay(this.current.path);
  }

  /** Has the replay on show analysed, with whatever map the game now has for it. */
  async analyse(): Promise<void> {
    const { field, worker } = this.current ?? {};
    worker?.postMessage(field ? await this.around.scenery.mapData(field) : null);
  }

  cancel(): void {
    if (!this.loading) return;
    void this.loading.terminate();
    this.loading = null;
    if (this.current) void this.around.scenery.lookAround(this.current.path);
    this.around.send({ kind: 'abandoned', data: null });
  }

  private report(problem: string): void {
    this.around.send({ kind: 'problem', data: problem });
  }

  /** Settles once the replay is open, or will not be. */
  private openReplay(path: string): Promise<void> {
    this.cancel();
    void this.around.scenery.lookAround(path);
    const name = basename(path);
    const workerData: ReplayJob = { path, encoding: this.around.encoding() };
    const worker = (this.loading = new Worker(REPLAY_WORKER, { workerData }));
    return new Promise((settle) => {
      const relay = (notice: Notice): void => {
        if (worker !== this.loading && worker !== this.current?.worker) return;
        if (notice.kind === 'problem') {
          if (worker === this.loading) this.cancel();
          return this.report(`${name}: ${notice.data}`);
        }
        this.around.send(notice);
        if (notice.kind !== 'opened') return;
        void this.current?.worker.terminate();
        this.loading = null;
        this.current = { path, field: notice.data.field, worker };
        this.around.onOpened(path);
        void this.analyse();
        settle();
      };
      relay({ kind: 'opening', data: { name } });
      worker.on('message', relay).on('exit', () => settle());
      worker.on('error', (error) => relay({ kind: 'problem', data: causeOf(error) }));
    });
  }
}
