// What tells whether the game's files are still those that the logbook was worked out with.
import { readdirSync } from 'node:fs';
import { usualFoldersHere, type GameOptions } from '../game/assets';
import { contentsOf } from '../game/folder-watcher';
import { foldersAround } from '../game/folders';
import { digestOf, type Index } from './cache';

const GAME_PART = /^(aircraft|ground|scen[ea]ry)$|^(air|gro|sce).*lst$/i;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

const gamePartsIn = (folder: string): string[] => namesIn(folder).filter((name) => GAME_PART.test(name));

/** Differs when a game is added, removed or found elsewhere. */
export const gameKeyOf = (options: GameOptions): string =>
  JSON.stringify(
    [...options.folders, ...usualFoldersHere(options, namesIn)].map((folder) => [folder, gamePartsIn(folder)]),
  );

export const folderDigest = (folder: string): string => digestOf(contentsOf(folder));

export const isSameGame = ({ key, folders }: Index['game'], wanted: string): boolean =>
  key === wanted && Object.entries(folders).every(([folder, digest]) => folderDigest(folder) === digest);

/** Returns what differs for a replay when a game or an add-on appears around it. */
export function surroundingsStamper(): (file: string) => string {
  const known = new Map<string, string>();
  return (file) =>
    foldersAround(file)
      .map((folder) => known.get(folder) ?? known.set(folder, gamePartsIn(folder).join()).get(folder))
      .join('/');
}
