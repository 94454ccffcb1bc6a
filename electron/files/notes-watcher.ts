import { notesFilesIn, versionOf } from './notes-files';
import type { NotesWriter } from './notes-writer';

const POLL_MS = 700;

/** Reports notes files that arrive or change in some folders. It polls, since synced and network folders may report nothing. */
export class NotesWatcher {
  /** By path: each file's version at the last poll, and when it was last reported. */
  private readonly seen = new Map<string, string | null>();
  private readonly reported = new Map<string, string | null>();
  private timer: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(
    private readonly folders: string[],
    private readonly writers: NotesWriter[],
    private readonly onChange: (paths: string[]) => Promise<void>,
  ) {}

  /** `versions` are those of the files that have been read already. */
  start(versions: Map<string, string | null>): void {
    for (const [path, version] of versions) this.reported.set(path, version);
    this.wait();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private wait(): void {
    if (!this.isStopped) this.timer = setTimeout(() => void this.look().finally(() => this.wait()), POLL_MS).unref();
  }

  private async look(): Promise<void> {
    const changed: string[] = [];
    for (const path of (await Promise.all(this.folders.map(notesFilesIn))).flat()) {
      const version = await versionOf(path);
      const isOurs = this.writers.some((writer) => writer.path === path && writer.version === version);
      // One that is still being copied is left until it has stopped changing.
      const isSteady = this.seen.get(path) === version;
      this.seen.set(path, version);
      if (isOurs || !isSteady || this.reported.get(path) === version) continue;
      this.reported.set(path, version);
      changed.push(path);
    }
    if (changed.length && !this.isStopped) await this.onChange(changed);
  }
}
