import { homedir } from 'node:os';
import { join } from 'node:path';
import { readText } from '../files/read-whole';

/** Where Electron keeps the window's settings. */
function settingsFolder(): string {
  const { platform, env } = process;
  if (platform === 'win32') return join(env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'Hotwash');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Hotwash');
  return join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'Hotwash');
}

/** The game folders that were added in the window. A settings file that is missing or damaged has none. */
export function windowGameFolders(): string[] {
  try {
    const { gameFolders } = JSON.parse(readText(join(settingsFolder(), 'settings.json'))) as { gameFolders: unknown[] };
    return gameFolders.filter((folder) => typeof folder === 'string');
  } catch {
    return [];
  }
}
