import type { LeftOut, Recording } from '#shared/analysis/merge/match';
import { merge, type Corrections, type Merged } from '#shared/analysis/merge/merge';
import { correctionsIn } from '#shared/notes/entries';
import { Notebook } from '#shared/notes/notebook';
import { NotesPlacer } from '#shared/notes/placement';
import type { Anchor, Entry } from '#shared/notes/schema';
import { causeOf, naming } from './failure';
import { listInputs, type Input, type Inputs, type ListOptions } from './inputs';
import { loadReplay } from './load-replay';
import { backupFolder, findNotes, foldersOf, notesFilesIn, type FoundNotes, type readNotesFile } from './notes-files';
import type { ReadOptions } from './read-replay';

export interface MatchOptions extends ReadOptions, ListOptions {
  /** Where Hotwash keeps its own copies of notes. */
  notesBackup?: string;
  /** What is open already. If the files are of its match, they join it. */
  open?: { paths: string[]; anchor: Anchor };
  readNotes?: typeof readNotesFile;
}

export interface LoadedMatch extends Merged {
  /** As given, with those of the open match if they joined it. */
  paths: string[];
  /** The files that were merged. */
  inputs: Input[];
  placer: NotesPlacer;
  notes: FoundNotes & { entries: Entry[] };
  /** The same files, with other corrections. */
  mergeAgain(corrections: Corrections): Merged;
}

interface Read {
  recordings: (Recording & { input: Input })[];
  unread: LeftOut[];
}

async function readAll({ replays, leftOut }: Inputs, options: MatchOptions): Promise<Read> {
  const { onProgress, onOutline } = options;
  const read: Read = { recordings: [], unread: [...leftOut] };
  for (const [i, input] of replays.entries()) {
    try {
      const progress = (fraction: number): void => onProgress?.((i + fraction) / replays.length);
      const replay = await loadReplay(input, {
        ...options,
        onProgress: progress,
        onOutline: i ? undefined : onOutline,
      });
      read.recordings.push({ file: input.path, input, replay });
    } catch (error) {
      read.unread.push({ file: input.path, reason: causeOf(error) });
    }
  }
  return read;
}

const placerOf = ({ replay, match }: Merged): NotesPlacer =>
  new NotesPlacer(
    replay,
    match.sources.map(({ fingerprint }) => fingerprint),
  );

/** The notes given, those beside the replays, and Hotwash's own copies. */
async function notesFor(
  merged: Merged,
  placer: NotesPlacer,
  replays: Input[],
  given: Input[],
  options: MatchOptions,
): Promise<LoadedMatch['notes']> {
  const { notesBackup, nameOf = (path) => path, readNotes: read } = options;
  // Earlier versions kept theirs in the backup folder itself.
  const backups = notesBackup ? [backupFolder(notesBackup, merged.replay.field?.name), notesBackup] : [];
  const beside = (await Promise.all([...foldersOf(replays), ...backups].map(notesFilesIn))).flat();
  const inputs = [...beside.map((path) => ({ path })), ...given.filter(({ path }) => !beside.includes(path))];
  const found = await findNotes(inputs, placer, { open: replays, nameOf, read });
  if (!found.files.length) return { ...found, entries: [] };
  const notebook = new Notebook(placer.anchor);
  for (const { notes } of found.files) notebook.join(notes);
  return { ...found, entries: notebook.entries };
}

/** Reads one replay, or merges several, with their notes. Among several, a file that cannot be read is left out. */
export async function loadInputs(paths: string[], given: Inputs, options: MatchOptions): Promise<LoadedMatch> {
  const { open, nameOf = (path) => path } = options;
  const { recordings, unread } = await readAll(given, options);
  if (!recordings.length)
    throw new Error(
      unread.length ? `${nameOf(unread[0].file)}: ${unread[0].reason}` : `${nameOf(paths[0])}: it holds no .yfs file`,
    );
  function mergeAgain(corrections?: Corrections): Merged {
    const merged = merge(recordings, corrections);
    merged.match.leftOut.push(...unread);
    return merged;
  }
  let measured = await naming(nameOf(paths[0]), async () => mergeAgain());
  let notesGiven = given.notes;
  if (open && placerOf(measured).isOfMatch(open.anchor)) {
    // Any that has been deleted meanwhile is passed over.
    const lists = await Promise.all(open.paths.map((path) => listInputs([path], options).catch(() => null)));
    const isNew = ({ path }: Input): boolean => !given.replays.some((input) => input.path === path);
    const replays = [
      ...new Map(
        lists.flatMap((list) => list?.replays.filter(isNew) ?? []).map((input) => [input.path, input]),
      ).values(),
    ];
    const more = await readAll({ replays, notes: [], leftOut: [] }, { ...options, onOutline: undefined });
    recordings.push(...more.recordings);
    unread.push(...more.unread);
    notesGiven = [...notesGiven, ...lists.flatMap((list) => list?.notes ?? [])];
    paths = [...new Set([...open.paths.filter((_, i) => lists[i]), ...paths])];
    measured = await naming(nameOf(paths[0]), async () => mergeAgain());
  }
  const files = new Set(measured.match.sources.map(({ file }) => file));
  const inputs = recordings.filter(({ file }) => files.has(file)).map(({ input }) => input);
  const placer = placerOf(measured);
  const notes = await notesFor(measured, placer, inputs, notesGiven, options);
  const corrections = correctionsIn(notes.entries);
  return { ...(corrections.size ? mergeAgain(corrections) : measured), paths, inputs, placer, notes, mergeAgain };
}

/** The same for files, folders and zips. */
export const loadMatch = async (paths: string[], options: MatchOptions = {}): Promise<LoadedMatch> =>
  loadInputs(paths, await listInputs(paths, options), options);
