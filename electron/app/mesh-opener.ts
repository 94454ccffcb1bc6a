import { dirname } from 'node:path';
import { causeOf } from '#shared/model/errors';
import { FolderWatcher } from '../game/folder-watcher';
import type { HostContext } from './document-host';

/** A model may take its parts and textures from other files beside it. */
const PART_OF_A_MODEL = /\.(dat|srf|dnm|fld|ter|pc2|msh|scn|srt|bmp|jpg|tga|png|dds)$/i;

/** Sends the page a mesh, and tells it whenever the one last opened has been saved again. */
export class MeshOpener {
  private file = '';
  private readonly watcher = new FolderWatcher(() => {
    this.watch();
    this.context.send({ kind: 'meshSaved', data: this.file });
  }, PART_OF_A_MODEL);
  private folders: string[] = [];

  constructor(private readonly context: Pick<HostContext, 'scenery' | 'send'>) {}

  async open(file: string): Promise<void> {
    try {
      const scenery = await this.context.scenery.remote.readScenery(file);
      this.file = file;
      this.folders = [file, ...(scenery.vehicle?.files ?? [])].map((path) => dirname(path));
      this.watch();
      this.context.send({ kind: 'mesh', data: { ...scenery, file } });
    } catch (error) {
      this.context.send({ kind: 'problem', data: causeOf(error) });
    }
  }

  private watch(): void {
    this.watcher.clear();
    for (const folder of this.folders) this.watcher.add(folder);
  }
}
