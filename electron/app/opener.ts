import { basename } from 'node:path';
import { isMeshName } from '#shared/formats/endings';
import type { Notice } from '#shared/ipc';
import { causeOf } from '../files/failure';
import { isNotesPath } from '../files/notes-files';
import { REPLAY_WORKER } from '../locations';
import type { ReplayWorker } from '../workers/replay-worker';
import { WorkerHost } from '../workers/worker-host';
import { DebriefHost, type HostSurroundings } from './debrief-host';

/** Long enough for the window, or a replay, to have settled. */
const SPARE_DELAY_MS = 1000;

const isVisName = (path: string): boolean => /\.vis$/i.test(path);

interface Listeners {
  opened(host: DebriefHost): void;
  openedMesh(file: string): void;
  openVis(file: string): Promise<void>;
}

/** Opens whatever the user gives: replays and folders, which are merged, and meshes and notes, which join them. */
export class Opener {
  private loading: DebriefHost | null = null;
  current: DebriefHost | null = null;
  /** A worker that is ready for the next replay, and what will start one. */
  private spare: WorkerHost<ReplayWorker, Notice> | null = null;
  private sparing: NodeJS.Timeout | undefined;

  constructor(
    private readonly around: HostSurroundings,
    private readonly listeners: Listeners,
  ) {
    this.prepareSpare();
  }

  /** With `adding`, replays join those already open. */
  async open(paths: string[], adding = false): Promise<void> {
    const replays = paths.filter((path) => !isMeshName(path) && !isVisName(path) && !isNotesPath(path));
    if (replays.length)
      await this.openReplays([...new Set([...(adding ? (this.current?.paths ?? []) : []), ...replays])]);
    for (const path of paths.filter(isNotesPath)) {
      if (this.current) await this.current.importNotes(path);
      else this.report(`${basename(path)}: open the replay that these notes are of first`);
    }
    for (const path of paths.filter(isVisName)) await this.listeners.openVis(path);
    for (const path of paths.filter(isMeshName)) {
      this.listeners.openedMesh(path);
      await this.around.scenery.remote.readScenery(path).then(
        (scenery) => this.around.send({ kind: 'mesh', data: { ...scenery, file: path } }),
        (error: unknown) => this.report(causeOf(error)),
      );
    }
  }

  async reopen(): Promise<void> {
    if (this.current) await this.openReplays(this.current.paths);
  }

  cancel(): void {
    if (!this.loading) return;
    this.loading.close();
    this.loading = null;
    if (this.current) this.around.scenery.lookAround(this.current.files[0]);
    this.around.send({ kind: 'abandoned', data: null });
  }

  private prepareSpare(): void {
    clearTimeout(this.sparing);
    this.sparing = setTimeout(() => {
      if (!this.loading) (this.spare ??= new WorkerHost(REPLAY_WORKER)).remote.warmUp().catch(() => {});
    }, SPARE_DELAY_MS);
  }

  private report(problem: string): void {
    this.around.send({ kind: 'problem', data: problem });
  }

  private async openReplays(paths: string[]): Promise<void> {
    this.cancel();
    const worker = this.spare ?? new WorkerHost(REPLAY_WORKER);
    this.spare = null;
    const host = new DebriefHost(
      paths,
      {
        ...this.around,
        // From the moment that the page has the new replay, the old one must fall silent.
        send: (notice) => {
          if (notice.kind === 'opened') {
            this.current?.close();
            [this.current, this.loading] = [host, null];
          }
          this.around.send(notice);
        },
      },
      worker,
    );
    this.loading = host;
    this.around.send({ kind: 'opening', data: { name: host.name } });
    this.around.scenery.lookAround(paths[0]);
    try {
      await host.open();
    } catch (error) {
      if (host === this.loading) this.cancel();
      else if (host !== this.current) return;
      return this.report(causeOf(error));
    }
    this.around.scenery.lookAround(host.files[0]);
    void host.analyse().then(() => this.prepareSpare());
    this.listeners.opened(host);
  }
}
