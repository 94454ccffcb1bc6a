import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { PathFinder } from '../files/paths';
import { usualFolders } from './folders';

/** Where the system keeps these, if it can tell. They may have been moved, or have names in another language. */
export interface UserFolders {
  desktop?: string;
  downloads?: string;
  documents?: string;
}

/** Names that the game's folder, or one around or inside it, is likely to have. Only these are followed deeper. */
const PROMISING = /ys.?flight|ysce|^ys\b|^(games?|runtime|contents|resources)$/i;
const PASSED_OVER = /^([.$].*|AppData|Library|node_modules|Windows|System|System Volume Information|proc|sys|dev|net)$/;
const MOST_LEVELS = 5;
const MOST_FOLDERS_A_PLACE = 400;
/** A network drive that is gone can take a minute to say so. */
const PATIENCE_MS = 2000;

async function foldersIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => !entry.isFile() && !PASSED_OVER.test(entry.name)).map(({ name }) => name);
}

/** An add-on has the first three too, but only the game has its weapons in `misc`. */
const holdsGame = (names: string[]): boolean =>
  ['aircraft', 'ground', 'scenery', 'misc'].every((wanted) => names.some((name) => name.toLowerCase() === wanted));

async function gamesIn(folder: string, level: number, wasPromising: boolean): Promise<string[]> {
  const names = await foldersIn(folder);
  if (holdsGame(names)) return [folder];
  if (level === MOST_LEVELS) return [];
  const promising = names.filter((name) => PROMISING.test(name));
  // Any folder of a place may be the game, and so may any inside one that is named after it.
  const others = level === 0 || wasPromising ? names.filter((name) => !PROMISING.test(name)) : [];
  const found = [...promising.sort(), ...others.sort()]
    .slice(0, MOST_FOLDERS_A_PLACE)
    .map((name) => gamesIn(join(folder, name), level + 1, PROMISING.test(name)));
  return (await Promise.all(found)).flat();
}

async function gamesAt(places: string[]): Promise<string[]> {
  const late = new Promise<string[]>((give) => setTimeout(give, PATIENCE_MS, []).unref());
  const found = await Promise.all([...new Set(places)].map((place) => Promise.race([gamesIn(place, 0, false), late])));
  return [...new Set(found.flat())];
}

async function driveRoots(): Promise<string[]> {
  if (process.platform === 'win32') return [...'CDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:\\`);
  const inside = async (folders: string[]): Promise<string[]> =>
    (
      await Promise.all(folders.map(async (folder) => (await foldersIn(folder)).map((name) => join(folder, name))))
    ).flat();
  if (process.platform === 'darwin') return ['/', ...(await inside(['/Volumes']))];
  return ['/', '/opt', ...(await inside(['/mnt', ...(await inside(['/media', '/run/media']))]))];
}

/**
 * The game has no installer, so it may be unpacked anywhere. Looks a few levels into the user's own places, and failing
 * that into the drives' roots. Finds nothing more if one of the `known` folders, or a usual one, is the game already.
 */
export async function searchForGame(known: string[], moved: UserFolders = {}): Promise<string[]> {
  const { platform, env } = process;
  const home = homedir();
  const usual = usualFolders({
    platform,
    home,
    env,
    documents: moved.documents,
    list: (folder) => new PathFinder().list(folder),
  });
  const listings = await Promise.all([...known, ...usual].map(foldersIn));
  if (listings.some(holdsGame)) return [];
  const homes = [home, env.OneDrive ?? home];
  const named = homes.flatMap((parent) => ['Desktop', 'Downloads', 'Documents'].map((name) => join(parent, name)));
  const found = await gamesAt([...Object.values(moved).filter((path) => path !== undefined), ...named, home]);
  return found.length ? found : gamesAt(await driveRoots());
}
