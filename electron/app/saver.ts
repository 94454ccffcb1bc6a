import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { EXPORT_FORMATS, type ExportRequest, type PictureEnding } from '#shared/ipc';
import { refuseReplays } from '../exports/export-file';
import { AtomicFile, removePartial } from '../files/atomic-file';
import { naming } from '../files/failure';
import { DEMO } from '../locations';
import type { DebriefHost } from './debrief-host';

/** Asks where an export should go, and writes it there. The page never names a path. */
export class Saver {
  /** The picture or clip that the page is sending. */
  private receiving: { file: AtomicFile; name: string } | null = null;
  /** Where the latest export was to go. */
  private latest: string | null = null;

  constructor(
    private readonly window: () => BrowserWindow,
    private readonly host: () => DebriefHost | null,
  ) {
    app.on('quit', () => this.latest && removePartial(this.latest));
  }

  /** The file's name once it is written; null if the user thought better of it. */
  async export(request: ExportRequest): Promise<string | null> {
    const { format, table } = request;
    const path = await this.choose(
      EXPORT_FORMATS[format],
      format,
      format === 'csv' ? `-${table}` : format === 'yfs' ? '-trimmed' : '',
    );
    if (!path) return null;
    this.latest = path;
    // A worker that dies cannot clear up after itself.
    await naming(basename(path), async () => this.host()?.export(path, request)).finally(() => removePartial(path));
    return basename(path);
  }

  async beginPicture(ending: PictureEnding): Promise<string | null> {
    await this.endPicture(false);
    const path = await this.choose(ending === 'png' ? 'Picture' : 'Video', ending, '');
    if (!path) return null;
    this.latest = path;
    const name = basename(path);
    const file = await naming(name, () =>
      refuseReplays(path, this.host()?.files ?? []).then(() => AtomicFile.create(path)),
    );
    this.receiving = { file, name };
    return name;
  }

  async writePicture(bytes: Uint8Array, position: number): Promise<void> {
    const { file, name = '' } = this.receiving ?? {};
    await naming(name, async () => {
      for (let done = 0; file && done < bytes.length;)
        done += (await file.handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
    });
  }

  async endPicture(keep: boolean): Promise<void> {
    const { file, name = '' } = this.receiving ?? {};
    this.receiving = null;
    await naming(name, async () => (keep ? file?.finish() : file?.abandon()));
  }

  private async choose(name: string, ending: string, suffix: string): Promise<string | null> {
    const host = this.host();
    const beside = host?.files[0];
    const folder = beside && beside !== DEMO ? dirname(beside) : app.getPath('documents');
    const defaultPath = join(folder, `${host?.stem ?? 'scene'}${suffix}.${ending}`);
    const { filePath } = await dialog.showSaveDialog(this.window(), {
      defaultPath,
      filters: [{ name, extensions: [ending.replace(/.*\./, '')] }],
    });
    if (!filePath) return null;
    // Not every system's dialog adds the ending, and the ending decides the format.
    if (filePath.toLowerCase().endsWith(`.${ending}`)) return filePath;
    const path = `${filePath.replace(/\.acmi$/i, '')}.${ending}`;
    if (!existsSync(path)) return path;
    const question = {
      type: 'question',
      message: `${basename(path)} exists. Replace it?`,
      buttons: ['Cancel', 'Replace'] as string[],
    } as const;
    return (await dialog.showMessageBox(this.window(), question)).response === 1 ? path : null;
  }
}
