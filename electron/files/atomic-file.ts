import { randomUUID } from 'node:crypto';
import { open, rename, rm, type FileHandle } from 'node:fs/promises';

/** A file that takes its name only once it is whole, so a failure leaves nothing half written and replaces nothing. */
export class AtomicFile {
  private constructor(
    private readonly path: string,
    private readonly partial: string,
    readonly handle: FileHandle,
  ) {}

  static async create(path: string): Promise<AtomicFile> {
    const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
    return new AtomicFile(path, partial, await open(partial, 'wx'));
  }

  async finish(): Promise<void> {
    try {
      await this.handle.close();
      await rename(this.partial, this.path);
    } catch (error) {
      await this.abandon();
      throw error;
    }
  }

  async abandon(): Promise<void> {
    await this.handle.close().catch(() => {});
    await rm(this.partial, { force: true });
  }
}
