import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { isReplayName, MESH_ENDINGS } from '#shared/formats/endings';

const FILE_FILTERS = [
  { name: 'Replays, notes and scenery', extensions: ['yfs', 'gz', 'zip', 'json', 'vis', ...MESH_ENDINGS] },
  { name: 'All files', extensions: ['*'] },
];

const VIS_FILTERS = [{ name: 'Flight Simulator scenery library', extensions: ['vis'] }];

/** The system's dialogs. Each gives nothing if the user thinks better of it. */
export class Dialogs {
  constructor(
    private readonly window: () => BrowserWindow,
    /** Since version 43, Electron would otherwise start each one in Downloads. */
    private readonly lastFolder: () => string | undefined,
  ) {}

  replays(): Promise<string[]> {
    return this.pick({ properties: ['openFile', 'multiSelections'], filters: FILE_FILTERS });
  }

  /** On macOS the game is a bundle, which must count as a folder. */
  async folder(title: string, defaultPath = this.lastFolder()): Promise<string | undefined> {
    return (
      await this.pick({ title, message: title, defaultPath, properties: ['openDirectory', 'treatPackageAsDirectory'] })
    )[0];
  }

  async visToOpen(): Promise<string | undefined> {
    return (await this.pick({ filters: VIS_FILTERS, properties: ['openFile'] }))[0];
  }

  async visToSave(): Promise<string | undefined> {
    return (await dialog.showSaveDialog(this.window(), { defaultPath: 'World.vis', filters: VIS_FILTERS })).filePath;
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
    // The dialog has asked about the name that it gave, unless this desktop's does not. A replay is too precious to trust that.
    if (!existsSync(path) || (path === filePath && !isReplayName(path))) return path;
    const { response } = await dialog.showMessageBox(this.window(), {
      type: 'question',
      message: `${basename(path)} exists. Replace it?`,
      buttons: ['Cancel', 'Replace'],
    });
    return response === 1 ? path : null;
  }

  mayLoseNotes(): boolean {
    return (
      dialog.showMessageBoxSync(this.window(), {
        type: 'warning',
        message: 'Your latest notes are not saved.',
        detail: 'Hotwash keeps trying for as long as it is open. Make some room on the disk.',
        buttons: ['Stay open', 'Quit and lose them'],
      }) === 1
    );
  }

  private async pick(options: OpenDialogOptions): Promise<string[]> {
    return (await dialog.showOpenDialog(this.window(), { defaultPath: this.lastFolder(), ...options })).filePaths;
  }
}
