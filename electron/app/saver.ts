import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { app } from 'electron';
import type { ExportRequest, PictureEnding } from '#shared/ipc/exports';
import { withFileName } from '#shared/model/errors';
import { AtomicFile, removePartial } from '../files/atomic-file';
import { refuseReplays } from '../files/replay-guard';
import { DEMO } from '../locations';
import { Dialogs } from './dialogs';
import type { DocumentHost } from './document-host';
import { shownLanguage, t } from './language';
import { userFolders } from './user-folders';

/** Asks where an export should go, and writes it there. The page never names a path. */
export class Saver {
  /** The picture or clip that the page is sending. */
  private receiving: { file: AtomicFile; name: string } | null = null;
  /** Where the latest export was to go. */
  private latest: string | null = null;

  constructor(
    private readonly dialogs: Dialogs,
    private readonly host: () => DocumentHost | null,
  ) {
    app.on('quit', () => this.latest && removePartial(this.latest));
  }

  /** The file's name once it is written; null if the user cancelled. */
  async export(request: ExportRequest): Promise<string | null> {
    const { format, table } = request;
    const path = await this.choose(
      t(`fileType.${format}`),
      format,
      format === 'csv' ? `-${table}` : format === 'yfs' ? '-trimmed' : '',
    );
    if (!path) return null;
    this.latest = path;
    // A worker that dies cannot clear up after itself.
    await withFileName(basename(path), async () => this.host()?.export(path, request)).finally(() =>
      removePartial(path),
    );
    return basename(path);
  }

  async beginPicture(ending: PictureEnding): Promise<string | null> {
    await this.endPicture(false);
    const path = await this.choose(t(ending === 'png' ? 'fileType.picture' : 'fileType.video'), ending, '');
    if (!path) return null;
    this.latest = path;
    const name = basename(path);
    const file = await withFileName(name, () =>
      refuseReplays(path, this.host()?.files ?? []).then(() => AtomicFile.create(path)),
    );
    this.receiving = { file, name };
    return name;
  }

  async writePicture(bytes: Uint8Array, position: number): Promise<void> {
    const { file, name = '' } = this.receiving ?? {};
    await withFileName(name, async () => {
      for (let done = 0; file && done < bytes.length;)
        done += (await file.handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
    });
  }

  async endPicture(keep: boolean): Promise<void> {
    const { file, name = '' } = this.receiving ?? {};
    this.receiving = null;
    await withFileName(name, async () => (keep ? file?.finish() : file?.abandon()));
  }

  private async choose(name: string, ending: string, suffix: string): Promise<string | null> {
    const host = this.host();
    const beside = host?.files[0];
    const folder = beside && beside !== DEMO ? dirname(beside) : (userFolders().documents ?? homedir());
    const stem = (await host?.run('exportName', shownLanguage())) ?? 'scene';
    return this.dialogs.saveAs(name, ending, join(folder, `${stem}${suffix}.${ending}`));
  }
}
