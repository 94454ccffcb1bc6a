import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { LeftOut } from '#shared/merge/match';
import { causeOf } from '#shared/model/errors';
import type { Message } from '#shared/model/message';
import { listInputs, onDisk, type Input } from '../files/inputs';
import { readNotesFile, unreadNotes } from '../files/notes-files';

/** A file in the logbook's folders. It is plain data, so it can go to another thread. */
export interface ListedFile {
  path: string;
  /** The file itself, or the zip that holds it. */
  onDisk: string;
  /** Differs whenever the file has been written, even if its size and date were kept. */
  stamp: string;
  /** Roughly, once unpacked. */
  size: number;
  /** In milliseconds since 1970. */
  saved: number;
}

/** What a notes file says of the matches that it is about. */
export interface NotesSubject {
  stamp: string;
  anchors: string[];
  fields: (string | null)[];
  problem?: Message;
}

export interface ListedNotes extends ListedFile, NotesSubject {
  /** It is Hotwash's own copy, and so counts for a replay in any folder. */
  isBackup: boolean;
}

const GZIP_RATIO = 5;

/** Nothing, for a file that has just gone. */
function listed(input: Input): ListedFile[] {
  const { path, zipped } = input;
  const stats = statSync(onDisk(input), { throwIfNoEntry: false });
  if (!stats?.isFile()) return [];
  const size = (zipped?.entry.uncompressedSize ?? stats.size) * (/\.gz$/i.test(path) ? GZIP_RATIO : 1);
  const saved = zipped?.entry.getLastModDate().getTime() ?? stats.mtimeMs;
  return [{ path, onDisk: onDisk(input), stamp: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`, size, saved }];
}

async function subjectOf(input: Input, stamp: string): Promise<NotesSubject> {
  try {
    const { anchors } = await readNotesFile(input);
    return { stamp, anchors: anchors.map(({ id }) => id), fields: anchors.map(({ sketch }) => sketch.field) };
  } catch (error) {
    return { stamp, anchors: [], fields: [], problem: unreadNotes(input.path, error) };
  }
}

export interface Listing {
  replays: ListedFile[];
  notes: ListedNotes[];
  leftOut: LeftOut[];
}

/** All that is in some folders and below them. A notes file that is in `known`, and has not changed, is not read again. */
export async function listFolders(
  folders: string[],
  { encoding, notesBackup }: { encoding?: string; notesBackup?: string },
  known: Record<string, NotesSubject | undefined>,
): Promise<Listing> {
  const listing: Listing = { replays: [], notes: [], leftOut: [] };
  const seen = new Set<string>();
  const isNew = ({ path }: Input): boolean => seen.size < seen.add(path).size;
  for (const folder of [...folders, ...(notesBackup ? [notesBackup] : [])]) {
    const isBackup = folder === notesBackup;
    const found = await listInputs([folder], { recursive: true, encoding }).catch((error: unknown) => {
      if (!isBackup) listing.leftOut.push({ file: folder, reason: causeOf((error as Error).cause ?? error) });
    });
    if (!found) continue;
    listing.replays.push(...found.replays.filter(isNew).flatMap(listed));
    listing.leftOut.push(...found.leftOut.filter(({ file }) => isNew({ path: file })));
    for (const input of found.notes.filter(isNew))
      for (const file of listed(input)) {
        const subject = known[file.path];
        listing.notes.push({
          ...(subject?.stamp === file.stamp ? subject : await subjectOf(input, file.stamp)),
          ...file,
          isBackup,
        });
      }
  }
  return listing;
}

/** The notes that opening these replays would read, and that are on their map. */
export function notesNear(notes: ListedNotes[], replays: ListedFile[], field: string | null): ListedNotes[] {
  const places = new Set(replays.flatMap((replay) => [replay.onDisk, dirname(replay.onDisk)]));
  const map = field?.toUpperCase() ?? null;
  return notes.filter(
    ({ path, onDisk: holder, isBackup, fields }) =>
      fields.includes(map) && (isBackup || places.has(holder === path ? dirname(path) : holder)),
  );
}
