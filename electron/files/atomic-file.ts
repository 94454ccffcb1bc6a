import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { open, rename, type FileHandle } from 'node:fs/promises';

/** The same in every thread, so that one can clear up after another. */
const partialOf = (path: string): string => `${path}.${process.pid}.partial`;

/** Removes what has been written toward `path`, if anything. */
export const removePartial = (path: string): void => rmSync(partialOf(path), { force: true });

/** For small files. The write-file-atomic package would take a short write on a full disk for success. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  try {
    writeFileSync(partialOf(path), content, { flag: 'wx', flush: true });
    renameSync(partialOf(path), path);
  } finally {
    removePartial(path);
  }
}

/** A file that takes its name only once it is whole, so a failure leaves nothing half written and replaces nothing. */
export class AtomicFile {
  private constructor(
    private readonly path: string,
    readonly handle: FileHandle,
  ) {}

  static async create(path: string): Promise<AtomicFile> {
    return new AtomicFile(path, await open(partialOf(path), 'wx'));
  }

  async finish(): Promise<void> {
    try {
      await this.handle.close();
      await rename(partialOf(this.path), this.path);
    } finally {
      removePartial(this.path);
    }
  }

  async abandon(): Promise<void> {
    await this.handle.close().catch(() => {});
    removePartial(this.path);
  }
}
