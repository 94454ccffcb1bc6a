import { dirname } from 'node:path';
import type { Assets } from '#shared/formats/assets';
import { splitLines } from '#shared/formats/words';
import { DECODERS } from './images';
import type { PathFinder } from './paths';
import { readText, readWhole } from './read-whole';

/** OpenZone keeps `library` beside `scenes`, and its meshes in `library/meshes`. */
const FOLDERS_UP = 3;

/** Finds textures and meshes in a mesh's own folder, and in the OpenZone library that it belongs to. */
export function assetsAround(mesh: string, paths: PathFinder): Assets {
  function libraryFolders(name: string): string[] {
    const found: (string | null)[] = [];
    for (let folder = dirname(mesh), up = 0; up <= FOLDERS_UP; [folder, up] = [dirname(folder), up + 1])
      found.push(paths.find(folder, `library/${name}`), up < 2 ? paths.find(folder, name) : null);
    return [...new Set([...found, dirname(mesh)])].filter((folder) => folder !== null);
  }

  /** References go by the name of the group inside a file. */
  function indexMeshes(): Map<string, string> {
    const index = new Map<string, string>();
    for (const folder of libraryFolders('meshes').reverse()) {
      for (const file of paths.filesIn(folder, folder, (name) => /\.msh$/i.test(name))) {
        try {
          const name = /^\s*group\s*$[^]*?^\s*name[ \t]+(.*)/im.exec(readText(file))?.[1];
          if (name) index.set(name.trim().toLowerCase(), file);
        } catch {
          // A reference to it then gets a warning that it is missing.
        }
      }
    }
    return index;
  }

  let meshes: Map<string, string> | undefined;
  return {
    image(name) {
      const [, stem, given = ''] = /^(.*?)(?:\.(bmp|jpg|tga|png|dds))?$/is.exec(name) ?? [];
      const endings = Object.keys(DECODERS).sort(
        (a, b) => Number(b === given.toLowerCase()) - Number(a === given.toLowerCase()),
      );
      for (const folder of libraryFolders('textures')) {
        for (const ending of endings) {
          const file = paths.find(folder, `${stem}.${ending}`);
          if (file) return DECODERS[ending](readWhole(file));
        }
      }
      return null;
    },
    libraryMesh(name) {
      const file = (meshes ??= indexMeshes()).get(name.toLowerCase());
      return file ? splitLines(readText(file)) : null;
    },
  };
}
