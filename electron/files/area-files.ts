import { BGL_HEADER_SIZE, readBglHeader } from '#shared/formats/bgl';
import { isMeshName } from '#shared/formats/endings';
import { splitAreaPath } from '#shared/formats/library/areas';
import type { Area, AreaFiles } from '#shared/formats/library/schema';
import { causeOf } from '#shared/model/errors';
import { PathFinder } from './paths';
import { readOpening } from './read-whole';

function bglEntry(file: string): AreaFiles['bgls'][0] {
  try {
    return { file, header: readBglHeader(readOpening(file, BGL_HEADER_SIZE)) };
  } catch (error) {
    return { file, error: causeOf(error) };
  }
}

/** Flight Simulator's areas keep their files in a `Scenery` folder that their paths leave out, so that is searched too. */
export function filesOfArea({ root, path }: Pick<Area, 'root' | 'path'>): AreaFiles {
  const paths = new PathFinder();
  const wanted = splitAreaPath(path);
  if (!wanted) return { meshes: [], bgls: [] };
  const { folder: below, names } = wanted;
  const isRoot = below.split('/').every((step) => step === '' || step === '.');
  const folders = [isRoot ? root : paths.find(root, below), paths.find(root, `${below}/Scenery`)];
  const files = folders
    .filter((folder) => folder !== null)
    .flatMap((folder) => paths.filesIn(root, folder, (name) => names.test(name)));
  return { meshes: files.filter(isMeshName), bgls: files.filter((file) => /\.bgl$/i.test(file)).map(bglEntry) };
}
