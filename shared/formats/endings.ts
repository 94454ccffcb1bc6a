export const MESH_ENDINGS = ['srf', 'dnm', 'fld', 'msh', 'scn', 'srt'];

/** The ending says only which files to offer or try. What a file is, its content says. */
export const isMeshName = (name: string): boolean =>
  MESH_ENDINGS.includes(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '');

export const REPLAY_ENDING = /\.yfs(\.gz)?$/i;

export const isReplayName = (name: string): boolean => REPLAY_ENDING.test(name);
