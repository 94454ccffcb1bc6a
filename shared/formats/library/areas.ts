import { fileName } from '../../model/file-names';
import type { Area, AreaFiles } from './schema';

/** As in DOS: in any case, `*.*` is every name, and a `?` at the end of the name or ending may match nothing. */
export function wildcardTest(pattern: string): RegExp {
  const source = (piece: string): string =>
    piece.replace(/[$()+.?[\\\]^{|}]/g, (mark) => (mark === '?' ? '[^.]' : `\\${mark}`));
  const loose = pattern.replace(/\.\*$/, '\0');
  const pieces = loose.split(/\*+/).map((piece) =>
    piece
      .split(/(\?+(?=[.\0]|$))/)
      .map((part, i) => (i % 2 ? `[^.]{0,${part.length}}` : source(part)))
      .join('')
      .replace('\0', '(?:\\..*)?'),
  );
  // Each middle piece takes its first match and never tries another, so that many stars cannot stall it.
  const middle = pieces.slice(1, -1).map((piece, i) => `(?=(.*?${piece}))\\${i + 1}(?:)`);
  return new RegExp(`^${pieces[0]}${pieces.length > 1 ? `${middle.join('')}.*${pieces.at(-1)}` : ''}$`, 'is');
}

/**
 * The folder, below the area's root, and the pattern of names in it. The root stands for the simulator's folder, `=`,
 * and for every drive. Null for a network path.
 */
export function splitAreaPath(path: string): { folder: string; names: RegExp } | null {
  if (/^[\\/]{2}/.test(path)) return null;
  const steps = path
    .replace(/^[a-z=]:/i, '')
    .split(/[\\/]/)
    .filter((step, i) => step !== '=' || i > 1);
  return { names: wildcardTest(steps.pop() || '*'), folder: steps.join('/') };
}

/** For World.vis, where a path stands alone. */
export const fullPathOf = ({ path, root }: Area): string =>
  /^([a-z]:|[=\\/])/i.test(path) ? path : `${root}\\${path}`.replaceAll('/', '\\');

/** The active areas' meshes. Of two with one name, that of the higher layer wins, and then that of the earlier area. */
export function offeredMeshes(areas: (Area & AreaFiles)[]): { file: string; area: string }[] {
  const offered = new Map<string, { file: string; area: string }>();
  for (const { meshes, title } of areas.filter(({ active }) => active).sort((a, b) => b.layer - a.layer)) {
    for (const file of meshes) {
      const name = fileName(file).toLowerCase();
      if (!offered.has(name)) offered.set(name, { file, area: title });
    }
  }
  return [...offered.values()];
}
