import { basename, dirname } from 'node:path';
import { causeOf } from '#shared/model/errors';
import { inFile, type Message } from '#shared/model/message';
import { refuseReplays } from '../files/replay-guard';
import { Dialogs } from './dialogs';
import { t } from './language';
import type { LibraryStore } from './library-store';
import type { Handlers } from './requests';
import type { SceneryHost } from './scenery-host';

interface LibraryContext {
  library: LibraryStore;
  scenery: SceneryHost;
  dialogs: Dialogs;
  report(problem: Message): void;
}

/** The scenery library's answers to the page. */
export function libraryRequests({ library, scenery, dialogs, report }: LibraryContext): {
  handlers: Handlers<'library'>;
  openVis: (file: string) => Promise<void>;
} {
  const reportFor =
    (file: string) =>
    (error: unknown): void =>
      report(inFile(basename(file), causeOf(error)));
  const openVis = (file: string): Promise<void> =>
    library
      .importVis(file, () => dialogs.folder(t('dialog.simulatorFolder'), dirname(dirname(file))))
      .catch(reportFor(file));

  return {
    openVis,
    handlers: {
      library: () => library.current,
      editLibrary: (areas, world) => library.edit(areas, world),
      place: (map, placements) => library.place(map, placements),
      async addArea() {
        const folder = await dialogs.folder(t('dialog.meshFolder'));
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
      mesh: (file) => scenery.remote.readScenery(library.checked(file)),
    },
  };
}
