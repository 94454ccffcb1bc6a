import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isNotesName, isReplayName, REPLAY_ENDING } from '#shared/formats/endings';
import { parseNotes } from '#shared/notes/parse';
import type { NotesPlacer, PlacedNotes } from '#shared/notes/placement';
import type { NotesFile } from '#shared/notes/schema';
import { causeOf } from './failure';
import { onDisk, type Input } from './inputs';
import { MOST_WHOLE_BYTES, readText } from './read-whole';
import { unzip } from './zip-reader';

export const stemOf = (replay: string): string =>
  basename(replay)
    .replace(REPLAY_ENDING, '')
    .replace(/\.zip$/i, '');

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
    throw new Error(`it is larger than ${MOST_WHOLE_BYTES / 1e6} MB`);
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

/** Whether a notes file is named after a replay beside it that is not open. What is wrong with it is then that one's affair. */
async function isAnothers(path: string, open: Input[]): Promise<boolean> {
  const isNamedAfter = (replay: string): boolean => basename(path).startsWith(`${stemOf(replay)}.`);
  return (
    !open.some((input) => isNamedAfter(input.path)) &&
    (await namesIn(dirname(path))).filter(isReplayName).some(isNamedAfter)
  );
}

export interface FoundNotes {
  /** Those of this match. */
  files: { path: string; notes: PlacedNotes }[];
  problems: string[];
  /** Of every file that was tried, as it was just before. */
  versions: Map<string, string | null>;
}

export const unreadNotes = (path: string, error: unknown): string =>
  `${path}: ${causeOf(error)}. The file is left as it is.`;

/** Reads notes files, whatever match they are of, and keeps those of this one. */
export async function findNotes(
  inputs: Input[],
  placer: NotesPlacer,
  {
    open = [],
    nameOf = basename,
    read = readNotesFile,
  }: { open?: Input[]; nameOf?: (path: string) => string; read?: typeof readNotesFile },
): Promise<FoundNotes> {
  const problems: string[] = [];
  const files: { path: string; notes: NotesFile }[] = [];
  const versions: FoundNotes['versions'] = new Map();
  for (const input of inputs) {
    versions.set(input.path, await versionOf(input.path));
    try {
      files.push({ path: input.path, notes: await read(input) });
    } catch (error) {
      if (!(await isAnothers(input.path, open))) problems.push(unreadNotes(nameOf(input.path), error));
    }
  }
  try {
    const placed = placer.place(files.map(({ notes }) => notes));
    return { files: placed.flatMap((notes, i) => (notes ? { path: files[i].path, notes } : [])), problems, versions };
  } catch (error) {
    return { files: [], problems: [...problems, `The notes cannot be shown: ${causeOf(error)}.`], versions };
  }
}
