import { basename } from 'node:path';
import { isDatName, isMeshName, isZipName } from '#shared/formats/endings';
import { causeOf } from '#shared/model/errors';
import { inFile, msg, type Message } from '#shared/model/message';
import { listInputs } from '../files/inputs';
import { saveAllNotes } from '../files/notes-keeper';
import { DOCUMENT_WORKER } from '../locations';
import type { OpenOptions } from '../workers/document-worker';
import { WorkerHost } from '../workers/worker-host';
import { DocumentHost, type DocumentWorkerHost, type HostContext } from './document-host';
import { MeshOpener } from './mesh-opener';

/** Long enough for the start screen, or a replay's first frames, to have settled. */
const SPARE_DELAY_MS = { atStart: 1000, afterReplay: 4000 };

const isModelName = (path: string): boolean => isMeshName(path) || isDatName(path);
const isVisName = (path: string): boolean => /\.vis$/i.test(path);

/** A notes file by any name, or a zip of nothing else. */
async function holdsOnlyNotes(path: string): Promise<boolean> {
  const inputs = isZipName(path) ? await listInputs([path]).catch(() => null) : null;
  return inputs ? inputs.notes.length > 0 && !inputs.replays.length : /\.json$/i.test(path);
}

/** What becomes of the replays that are open: they stay, they stay if the new ones are of their match, or they go. */
export type OpenMode = 'add' | 'join' | 'replace';

interface Listeners {
  opened(host: DocumentHost): void;
  openedMesh(file: string): void;
  openVis(file: string): Promise<void>;
}

/** Opens whatever the user gives: replays and folders, which are merged, and meshes and notes, which join them. */
export class Opener {
  private readonly meshes: MeshOpener;
  private loading: DocumentHost | null = null;
  current: DocumentHost | null = null;
  private spareTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly context: HostContext,
    private readonly listeners: Listeners,
    /** A worker that is ready for the next replay. */
    private spare: DocumentWorkerHost | null,
  ) {
    this.meshes = new MeshOpener(context);
    this.prepareSpare(spare ? SPARE_DELAY_MS.afterReplay : SPARE_DELAY_MS.atStart);
  }

  async open(paths: string[], mode: OpenMode): Promise<void> {
    const areNotes = await Promise.all(paths.map(holdsOnlyNotes));
    const replays = paths.filter((path, i) => !isModelName(path) && !isVisName(path) && !areNotes[i]);
    const kept = mode === 'add' ? (this.current?.paths ?? []) : [];
    if (replays.length)
      await this.openReplays([...new Set([...kept, ...replays])], mode === 'join' ? this.current?.joinable : undefined);
    for (const path of paths.filter((_, i) => areNotes[i])) {
      if (this.current) await this.current.readNotes([path], true);
      else this.report(inFile(basename(path), msg('notes.noReplay')));
    }
    for (const path of paths.filter(isVisName)) await this.listeners.openVis(path);
    for (const path of paths.filter(isModelName)) {
      this.listeners.openedMesh(path);
      // A map's ground objects may be those of the game that it lies in.
      if (!this.current && !this.loading) this.context.scenery.lookAround(path);
      await this.meshes.open(path);
    }
  }

  async reopen(): Promise<void> {
    if (this.current) await this.openReplays(this.current.paths);
  }

  cancel(): void {
    if (!this.loading) return;
    this.loading.close();
    this.loading = null;
    if (this.current) this.context.scenery.lookAround(this.current.files[0]);
    this.context.send({ kind: 'abandoned', data: null });
  }

  private prepareSpare(delay: number): void {
    clearTimeout(this.spareTimer);
    this.spareTimer = setTimeout(() => {
      if (!this.loading) (this.spare ??= new WorkerHost(DOCUMENT_WORKER)).remote.warmUp().catch(() => {});
    }, delay);
  }

  private report(problem: Message): void {
    this.context.send({ kind: 'problem', data: problem });
  }

  private async openReplays(paths: string[], open?: OpenOptions['open']): Promise<void> {
    this.cancel();
    const worker = this.spare ?? new WorkerHost(DOCUMENT_WORKER);
    this.spare = null;
    const host = new DocumentHost(
      paths,
      {
        ...this.context,
        // Once the page has the new document, the old one must send no more notices.
        send: (notice) => {
          if (notice.kind === 'opened') {
            this.current?.close();
            this.current = host;
            this.loading = null;
          }
          this.context.send(notice);
        },
      },
      worker,
    );
    this.loading = host;
    this.context.send({ kind: 'opening', data: { paths } });
    this.context.scenery.lookAround(paths[0]);
    try {
      // The new debrief reads its notes from the disk.
      this.current?.savePendingEdits();
      await saveAllNotes();
      await host.open(open);
    } catch (error) {
      if (host === this.loading) this.cancel();
      else if (host !== this.current) return;
      return this.report(causeOf(error));
    }
    this.context.scenery.lookAround(host.files[0]);
    void host.analyse().then(() => this.prepareSpare(SPARE_DELAY_MS.afterReplay));
    this.listeners.opened(host);
  }
}
