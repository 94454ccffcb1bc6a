import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron';
import { isReplayName, MESH_ENDINGS } from '#shared/formats/endings';
import { t } from './language';

const fileFilters = (): FileFilter[] => [
  { name: t('fileType.openable'), extensions: ['yfs', 'gz', 'zip', 'json', 'vis', 'dat', ...MESH_ENDINGS] },
  { name: t('fileType.all'), extensions: ['*'] },
];

const visFilters = (): FileFilter[] => [{ name: t('fileType.vis'), extensions: ['vis'] }];

/** The system's dialogs. Each returns nothing if the user cancels. */
export class Dialogs {
  constructor(
    private readonly window: () => BrowserWindow,
    /** Since version 43, Electron would otherwise start each one in Downloads. */
    private readonly lastFolder: () => string | undefined,
  ) {}

  replays(): Promise<string[]> {
    return this.pick({ properties: ['openFile', 'multiSelections'], filters: fileFilters() });
  }

  /** On macOS the game is a bundle, which must count as a folder. */
  async folder(title: string, defaultPath = this.lastFolder()): Promise<string | undefined> {
    return (
      await this.pick({ title, message: title, defaultPath, properties: ['openDirectory', 'treatPackageAsDirectory'] })
    )[0];
  }

  async visToOpen(): Promise<string | undefined> {
    return (await this.pick({ filters: visFilters(), properties: ['openFile'] }))[0];
  }

  async visToSave(): Promise<string | undefined> {
    return (await dialog.showSaveDialog(this.window(), { defaultPath: 'World.vis', filters: visFilters() })).filePath;
  }

  /** Where to save a file with this ending. */
  async saveAs(name: string, ending: string, defaultPath: string): Promise<string | null> {
    const filters = [{ name, extensions: [ending.replace(/.*\./, '')] }];
    const { filePath } = await dialog.showSaveDialog(this.window(), {
      defaultPath,
      filters,
      properties: ['showOverwriteConfirmation'],
    });
    if (!filePath) return null;
    // Not every system's dialog adds the ending, and the ending decides the format.
    const path = filePath.toLowerCase().endsWith(`.${ending}`)
      ? filePath
      : `${filePath.replace(/\.acmi$/i, '')}.${ending}`;
    // The dialog has asked before replacing the name that it returned. Some desktops' do not, so a replay is asked about again.
    if (!existsSync(path) || (path === filePath && !isReplayName(path) && ending !== 'zip')) return path;
    const { response } = await dialog.showMessageBox(this.window(), {
      type: 'question',
      message: t('dialog.exists', { file: basename(path) }),
      buttons: [t('cancel'), t('dialog.replace')],
    });
    return response === 1 ? path : null;
  }

  mayLoseNotes(): boolean {
    return (
      dialog.showMessageBoxSync(this.window(), {
        type: 'warning',
        message: t('dialog.unsavedNotes'),
        detail: t('dialog.makeRoom'),
        buttons: [t('dialog.stay'), t('dialog.quitAnyway')],
      }) === 1
    );
  }

  private async pick(options: OpenDialogOptions): Promise<string[]> {
    return (await dialog.showOpenDialog(this.window(), { defaultPath: this.lastFolder(), ...options })).filePaths;
  }
}
