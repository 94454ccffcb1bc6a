import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fingerprintOf, type Match, type Recording } from '#shared/analysis/merge/match';
import { merge, type Merged } from '#shared/analysis/merge/merge';
import { isReplayName } from '#shared/formats/endings';
import { shiftOnto } from '#shared/notes/anchors';
import { combined, correctionsIn, shiftedEntries } from '#shared/notes/entries';
import type { Entry, NotesFile } from '#shared/notes/schema';
import { workOutInTime } from './deadline';
import { causeOf, naming } from './failure';
import { loadReplay } from './load-replay';
import { findNotes } from './notes-files';
import type { ReadOptions } from './read-replay';

export interface MatchOptions extends ReadOptions {
  /** Where notes are kept that cannot lie beside their replay. */
  spareNotes?: string;
  /** How a failure names its file; by default, as given. */
  nameOf?: (path: string) => string;
}

export interface LoadedMatch extends Merged {
  recordings: Recording[];
  notes: { entries: Entry[]; path: string | null; problems: string[] };
}

/** The files named, and the replays directly in any folder named. */
async function replaysIn(paths: string[], nameOf: (path: string) => string): Promise<string[]> {
  const lists = paths.map((path) =>
    naming(nameOf(path), async () => {
      if (!(await stat(path)).isDirectory()) return [path];
      const names = (await readdir(path)).filter(isReplayName).sort();
      if (!names.length) throw new Error('it is a folder with no .yfs file in it');
      return names.map((name) => join(path, name));
    }),
  );
  return [...new Set((await Promise.all(lists)).flat())];
}

/** The notes' entries on the debrief's clock; null if they are of another match. */
export function entriesFor({ replay, match }: Merged, { fingerprints, landmarks, entries }: NotesFile): Entry[] | null {
  const isSameFiles =
    fingerprints.toSorted().join() ===
    match.sources
      .map(({ fingerprint }) => fingerprint)
      .sort()
      .join();
  const shift = isSameFiles ? 0 : shiftOnto(replay, landmarks);
  return shift === null ? null : shiftedEntries(entries, shift);
}

/** Reads one replay, or merges several, with their notes. Among several, a file that cannot be read is left out. */
export async function loadMatch(paths: string[], options: MatchOptions = {}): Promise<LoadedMatch> {
  const { onProgress, onOutline, nameOf = (path) => path } = options;
  const files = await replaysIn(paths, nameOf);
  const recordings: Recording[] = [];
  const unread: Match['leftOut'] = [];
  for (const [i, file] of files.entries()) {
    try {
      const progress = (fraction: number): void => onProgress?.((i + fraction) / files.length);
      recordings.push({
        file,
        replay: await loadReplay(file, { ...options, onProgress: progress, onOutline: i ? undefined : onOutline }),
      });
    } catch (error) {
      unread.push({ file, reason: causeOf(error) });
    }
  }
  if (!recordings.length) throw new Error(`${nameOf(unread[0].file)}: ${unread[0].reason}`);

  const { files: found, problems } = findNotes(files, options.spareNotes);
  const ours = new Set(recordings.map(({ replay }) => fingerprintOf(replay)));
  const corrections = correctionsIn(
    combined(
      ...found
        .filter(({ notes }) => notes.fingerprints.some((print) => ours.has(print)))
        .map(({ notes }) => notes.entries),
    ),
  );
  const replays = recordings.map(({ replay }) => replay);
  const merged = await naming(nameOf(paths[0]), async () =>
    workOutInTime(replays, () => merge(recordings, corrections)),
  );
  merged.match.leftOut.push(...unread);
  const matching = found.flatMap(({ path, notes }) => {
    const entries = entriesFor(merged, notes);
    return entries ? [{ path, entries }] : [];
  });
  return {
    ...merged,
    recordings,
    notes: { entries: combined(...matching.map(({ entries }) => entries)), path: matching[0]?.path ?? null, problems },
  };
}
