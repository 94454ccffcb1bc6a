import { join } from 'node:path';
import { readBglHeader } from '#shared/formats/bgl';
import { isMeshName } from '#shared/formats/endings';
import { splitAreaPath } from '#shared/library/areas';
import type { Area, AreaFiles } from '#shared/library/schema';
import { causeOf } from './failure';
import { PathFinder, readWhole } from './paths';

function bglEntry(file: string): AreaFiles['bgls'][0] {
  try {
    return { file, header: readBglHeader(readWhole(file)) };
  } catch (error) {
    return { file, error: causeOf(error) };
  }
}

/** Flight Simulator's areas keep their files in a `Scenery` folder that their paths leave out, so that is searched too. */
export function filesOfArea({ root, path }: Pick<Area, 'root' | 'path'>): AreaFiles {
  const [paths, wanted] = [new PathFinder(), splitAreaPath(path)];
  if (!wanted) return { meshes: [], bgls: [] };
  const { folder: below, names } = wanted;
  const isRoot = below.split('/').every((step) => step === '' || step === '.');
  const folders = [isRoot ? root : paths.find(root, below), paths.find(root, `${below}/Scenery`)];
  const files = folders
    .filter((folder) => folder !== null)
    .flatMap((folder) =>
      paths
        .list(folder)
        .filter((name) => names.test(name))
        .map((name) => join(folder, name)),
    );
  return { meshes: files.filter(isMeshName), bgls: files.filter((file) => /\.bgl$/i.test(file)).map(bglEntry) };
}
