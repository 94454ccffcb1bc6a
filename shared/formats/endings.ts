import { fileName } from '../model/file-names';

export const MESH_ENDINGS = ['srf', 'dnm', 'fld', 'msh', 'scn', 'srt'];

/** The ending says only which files to offer or try. What a file is, its content says. */
export const isMeshName = (name: string): boolean =>
  MESH_ENDINGS.includes(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '');

export const isDatName = (name: string): boolean => /\.dat$/i.test(name);

const REPLAY_ENDING = /\.yfs(\.gz)?$/i;

export const isReplayName = (name: string): boolean => REPLAY_ENDING.test(name);

/** Also as browsers and synced folders rename a second copy: `m.hotwash (1).json`, `m.hotwash.sync-conflict-….json`. */
export const isNotesName = (name: string): boolean => /\.hotwash[^\\/]*\.json$/i.test(name);

export const isZipName = (name: string): boolean => /\.zip$/i.test(name);

/** Archives that Hotwash cannot read. */
export const isOtherArchiveName = (name: string): boolean => /\.(7z|rar)$/i.test(name);

/** A replay's or a zip's name, without its folders and its ending. */
export const stemOf = (path: string): string =>
  fileName(path)
    .replace(REPLAY_ENDING, '')
    .replace(/\.zip$/i, '');
