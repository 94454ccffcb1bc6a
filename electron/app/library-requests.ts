import { basename, dirname } from 'node:path';
import type { LibraryRequests } from '#shared/ipc';
import { refuseReplays } from '../exports/replay-guard';
import { causeOf } from '../files/failure';
import { Dialogs } from './dialogs';
import type { SceneryHost } from './scenery-host';
import type { LibraryStore } from './library-store';
import type { Handlers } from './requests';

interface Surroundings {
  library: LibraryStore;
  scenery: SceneryHost;
  dialogs: Dialogs;
  report(problem: string): void;
}

/** The scenery library's answers to the page. */
export function libraryRequests({ library, scenery, dialogs, report }: Surroundings): {
  handlers: Pick<Handlers, keyof LibraryRequests>;
  openVis: (file: string) => Promise<void>;
} {
  const reportFor =
    (file: string) =>
    (error: unknown): void =>
      report(`${basename(file)}: ${causeOf(error)}`);
  const openVis = (file: string): Promise<void> =>
    library
      .importVis(file, () =>
        dialogs.folder("Choose the simulator's folder, in which to look for these areas", dirname(dirname(file))),
      )
      .catch(reportFor(file));

  return {
    openVis,
    handlers: {
      library: () => library.current,
      editLibrary: (areas, world) => library.edit(areas, world),
      place: (map, placements) => library.place(map, placements),
      async addArea() {
        const folder = await dialogs.folder('Choose a folder of meshes');
        if (folder) library.addFolder(folder);
      },
      async importVis() {
        const file = await dialogs.visToOpen();
        if (file) await openVis(file);
      },
      async exportVis() {
        const filePath = await dialogs.visToSave();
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
