import { basename, dirname } from 'node:path';
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { LibraryRequests } from '#shared/ipc';
import { refuseReplays } from '../exports/export-file';
import { causeOf } from '../files/failure';
import type { SceneryHost } from './scenery-host';
import type { LibraryStore } from './library-store';
import type { Handlers } from './requests';

interface Surroundings {
  library: LibraryStore;
  scenery: SceneryHost;
  window(): BrowserWindow;
  report(problem: string): void;
}

const VIS_FILTERS = [{ name: 'Flight Simulator scenery library', extensions: ['vis'] }];

/** The scenery library's dialogs, and its answers to the page. */
export function libraryRequests({ library, scenery, window, report }: Surroundings): {
  handlers: Pick<Handlers, keyof LibraryRequests>;
  openVis: (file: string) => Promise<void>;
} {
  const pick = async (options: OpenDialogOptions): Promise<string | undefined> =>
    (await dialog.showOpenDialog(window(), options)).filePaths[0];
  const pickFolder = (title: string, defaultPath?: string): Promise<string | undefined> =>
    pick({ title, message: title, defaultPath, properties: ['openDirectory'] });
  const reportFor =
    (file: string) =>
    (error: unknown): void =>
      report(`${basename(file)}: ${causeOf(error)}`);
  const openVis = (file: string): Promise<void> =>
    library
      .importVis(file, () =>
        pickFolder("Choose the simulator's folder, in which to look for these areas", dirname(dirname(file))),
      )
      .catch(reportFor(file));

  return {
    openVis,
    handlers: {
      library: () => library.current,
      editLibrary: (areas, world) => library.edit(areas, world),
      place: (map, placements) => library.place(map, placements),
      async addArea() {
        const folder = await pickFolder('Choose a folder of meshes');
        if (folder) library.addFolder(folder);
      },
      async importVis() {
        const file = await pick({ filters: VIS_FILTERS, properties: ['openFile'] });
        if (file) await openVis(file);
      },
      async exportVis() {
        const { filePath } = await dialog.showSaveDialog(window(), { defaultPath: 'World.vis', filters: VIS_FILTERS });
        if (filePath)
          await refuseReplays(filePath, [])
            .then(() => library.exportVis(filePath))
            .catch(reportFor(filePath));
      },
      async areaFiles(root, path) {
        library.allow((await scenery.remote.folders()).map((folder) => folder.path));
        const files = await scenery.remote.areaFiles({ root: library.checked(root), path });
        library.allow(files.meshes);
        return files;
      },
      mesh: (file) => scenery.remote.readScenery(library.checked(file)).catch((error: unknown) => causeOf(error)),
    },
  };
}
