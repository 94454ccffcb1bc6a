import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isNotesName, isReplayName, stemOf } from '#shared/formats/endings';
import { causeOf, MessageError } from '#shared/model/errors';
import { msg, type Message } from '#shared/model/message';
import { parseNotes } from '#shared/notes/parse';
import type { NotesFile } from '#shared/notes/schema';
import { onDisk, type Input } from './inputs';
import { MOST_WHOLE_BYTES, readText } from './read-whole';
import { unzip } from './zip-reader';

/** Hotwash's own copies of the notes on one map. Its name comes from a stranger's file. */
export const backupFolder = (root: string, field: string | undefined): string =>
  join(
    root,
    `map-${(field ?? '')
      .toUpperCase()
      .replace(/[^A-Z0-9_-]/g, '')
      .slice(0, 40)}`,
  );

export async function readNotesFile({ path, zipped }: Input): Promise<NotesFile> {
  if (zipped && zipped.entry.uncompressedSize > MOST_WHOLE_BYTES)
    throw new MessageError('file.overMegabytes', { size: MOST_WHOLE_BYTES / 1e6 });
  return parseNotes(readText(path, 'utf-8', zipped && (await buffer(unzip(zipped)))));
}

/** Differs whenever the file has been written or replaced; null if there is none. */
export const versionOf = (path: string): Promise<string | null> =>
  stat(path).then(
    ({ ino, size, mtimeMs }) => `${ino} ${size} ${mtimeMs}`,
    () => null,
  );

const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).then(
    (names) => names.sort(),
    () => [],
  );

/** The paths of the notes files in a folder; none if there is no such folder. */
export const notesFilesIn = async (folder: string): Promise<string[]> =>
  (await namesIn(folder))
    .filter((name) => isNotesName(name) && !name.startsWith('._'))
    .map((name) => join(folder, name));

export const foldersOf = (replays: Input[]): string[] => [...new Set(replays.map((input) => dirname(onDisk(input))))];

/** Whether a notes file is named after a replay in its folder that is not open. */
export async function isOfAnotherReplay(path: string, open: Input[]): Promise<boolean> {
  const isNamedAfter = (replay: string): boolean => basename(path).startsWith(`${stemOf(replay)}.`);
  return (
    !open.some((input) => isNamedAfter(input.path)) &&
    (await namesIn(dirname(path))).filter(isReplayName).some(isNamedAfter)
  );
}

export const unreadNotes = (file: string, error: unknown): Message =>
  msg('notes.unreadable', { file, cause: causeOf(error) });
