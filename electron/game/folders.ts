import { dirname, join, posix, resolve, win32 } from 'node:path';

export interface Machine {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
  /** The Documents folder, where the system can tell: Windows lets it be moved. */
  documents?: string;
  list(folder: string): string[];
}

/** Where the game is usually installed, then where it keeps a user's add-ons. They need not exist. */
export function usualFolders({ platform, home, env, documents, list }: Machine): string[] {
  const { join } = platform === 'win32' ? win32 : posix;
  const under = (...parents: (string | undefined)[]): string[] =>
    parents.flatMap((parent) => (parent ? [join(parent, 'YSFLIGHT.COM', 'YSFLIGHT')] : []));
  const named = (parents: string[]): string[] =>
    parents.flatMap((parent) =>
      list(parent)
        .filter((name) => /ysflight|^ysce/i.test(name))
        .map((name) => join(parent, name)),
    );
  const user = under(documents, join(home, 'Documents'), env.OneDrive && join(env.OneDrive, 'Documents'));
  if (platform === 'win32') return [...under(env.ProgramFiles, env['ProgramFiles(x86)']), ...user];
  if (platform !== 'darwin') return [join(home, 'YSFLIGHT.COM', 'ysflight'), ...user];
  const installed = named(['/Applications', join(home, 'Applications')]);
  return [...[...installed, ...named(installed)].map((bundle) => join(bundle, 'Contents', 'Resources')), ...user];
}

/** Where the game offers to save replays: the user's own folder, in Documents. They need not exist. */
export const replayFolders = ({ home, env, documents }: Pick<Machine, 'home' | 'env' | 'documents'>): string[] =>
  [documents, join(home, 'Documents'), env.OneDrive && join(env.OneDrive, 'Documents')].flatMap((parent) =>
    parent ? join(parent, 'YSFLIGHT.COM', 'YSFLIGHT') : [],
  );

const MOST_LEVELS = 6;

/** A replay's own folder and those above it, the nearest first: replays are often saved inside the game or an add-on. */
export function foldersAround(file: string): string[] {
  const folders = [dirname(resolve(file))];
  while (folders.length < MOST_LEVELS) folders.push(dirname(folders[folders.length - 1]));
  return [...new Set(folders)];
}
