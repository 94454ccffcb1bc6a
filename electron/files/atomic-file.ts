import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { open, readdir, rename, rm, stat, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MessageError } from '#shared/model/errors';

/** The same in every thread, so that one can clear up after another. */
const partialOf = (path: string): string => `${path}.${process.pid}.partial`;
/** Of the kinds of file that Hotwash writes. Browsers and others use the ending too. */
const PARTIAL = /^(.+\.(?:json|acmi|csv|html?|yfs|png|mp4|webm|vis))\.(\d+)\.partial$/i;
/** A partial file that has not grown for this long is abandoned, even if it is another computer's in a synced folder. */
const ABANDONED_MS = 10 * 60_000;

/** Windows refuses to replace a file that anyone has open, and a virus scanner or OneDrive opens each one for a moment. */
const RETRY_PAUSES_MS = [20, 50, 100, 200, 400, 700];
const isHeld = (error: unknown): boolean => /^(EPERM|EACCES|EBUSY)$/.test((error as NodeJS.ErrnoException).code ?? '');

export class FileInUse extends MessageError {
  constructor(cause: unknown) {
    super('file.inUse', undefined, { cause });
  }
}

/** Removes what has been written toward `path`, if anything. One that is held open is left to `sweepPartials`. */
export function removePartial(path: string): void {
  try {
    rmSync(partialOf(path), { force: true });
  } catch (error) {
    if (!isHeld(error)) throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes what a crash or a power cut has left in a folder. `target` is the name of a file that is about to be written. */
export async function sweepPartials(folder: string, target?: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const [, of, pid] = PARTIAL.exec(name) ?? [];
    const stats = of ? await stat(join(folder, name)).catch(() => null) : null;
    if (stats && ((of === target && !isRunning(Number(pid))) || Date.now() - stats.mtimeMs > ABANDONED_MS))
      await rm(join(folder, name)).catch(() => {});
  }
}

/** For small files. The write-file-atomic package would take a short write on a full disk for success. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  try {
    removePartial(path);
    writeFileSync(partialOf(path), content, { flag: 'wx', flush: true });
    // This holds up its thread, so it gives up sooner.
    for (const pause of [...RETRY_PAUSES_MS.slice(0, 4), null]) {
      try {
        return renameSync(partialOf(path), path);
      } catch (error) {
        if (!isHeld(error)) throw error;
        if (pause === null) throw new FileInUse(error);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
      }
    }
  } finally {
    removePartial(path);
  }
}

const swept = new Set<string>();

/** A file that takes its name only once it is whole, so a failure leaves nothing half written and replaces nothing. */
export class AtomicFile {
  private constructor(
    private readonly path: string,
    readonly handle: FileHandle,
  ) {}

  static async create(path: string): Promise<AtomicFile> {
    if (!swept.has(path)) await sweepPartials(dirname(path), basename(path));
    swept.add(path);
    removePartial(path);
    return new AtomicFile(path, await open(partialOf(path), 'wx'));
  }

  async finish(): Promise<void> {
    try {
      await this.handle.close();
      for (const pause of [...RETRY_PAUSES_MS, null]) {
        try {
          return await rename(partialOf(this.path), this.path);
        } catch (error) {
          if (!isHeld(error)) throw error;
          if (pause === null) throw new FileInUse(error);
          await setTimeout(pause);
        }
      }
    } finally {
      removePartial(this.path);
    }
  }

  async abandon(): Promise<void> {
    await this.handle.close().catch(() => {});
    removePartial(this.path);
  }
}
