import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'valibot';
import { PilotsFileSchema } from '#shared/logbook/logbook';
import { type PilotNames } from '#shared/model/replay/pilot-names';
import type { Locale } from '#shared/text/locale';
import { readText } from '../files/read-whole';
import type { GameOptions } from '../game/assets';
import { searchForGame } from '../game/search';
import { printError, type CommonOptions } from './output';

/** Where Electron keeps the window's settings. */
export function settingsFolder(): string {
  const { platform, env } = process;
  if (platform === 'win32') return join(env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'Hotwash');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Hotwash');
  return join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'Hotwash');
}

/** The game folders that were added in the window. A settings file that is missing or damaged has none. */
function windowGameFolders(): string[] {
  try {
    const { gameFolders } = JSON.parse(readText(join(settingsFolder(), 'settings.json'))) as { gameFolders: unknown[] };
    return gameFolders.filter((folder) => typeof folder === 'string');
  } catch {
    return [];
  }
}

/** The names that were joined and split in the window. A damaged file is named on standard error. */
export function windowPilotNames({ t }: Locale): PilotNames {
  const file = join(settingsFolder(), 'pilots.json');
  if (!existsSync(file)) return [];
  try {
    return parse(PilotsFileSchema, JSON.parse(readText(file))).pilots;
  } catch {
    printError(t('logbook.namesUnread', { file }));
    return [];
  }
}

/** Those given, those added in the window, and any that are found. */
export async function gameOptions({ game: given = [], encoding }: CommonOptions): Promise<GameOptions> {
  const chosen = [...given, ...windowGameFolders()];
  return { folders: [...chosen, ...(await searchForGame(chosen))], encoding };
}
