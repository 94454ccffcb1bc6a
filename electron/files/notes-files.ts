import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { REPLAY_ENDING } from '#shared/formats/endings';
import { FormatError } from '#shared/formats/problems';
import { NOTES_ENDING, NOTES_VERSION, NotesFileSchema, type NotesFile } from '#shared/notes/schema';
import { writeAtomically } from './atomic-file';
import { causeOf } from './failure';
import { PathFinder } from './paths';
import { readText } from './read-whole';

export const isNotesPath = (path: string): boolean => /\.json$/i.test(path);

export const stemOf = (replay: string): string => basename(replay).replace(REPLAY_ENDING, '');

export function readNotesFile(path: string): NotesFile {
  const text = readText(path);
  const json: unknown = v.parse(v.fallback(v.pipe(v.string(), v.parseJson()), null), text);
  if (v.is(v.object({ hotwashNotes: v.pipe(v.number(), v.gtValue(NOTES_VERSION)) }), json))
    throw new FormatError('these notes are from a newer Hotwash');
  const result = v.safeParse(NotesFileSchema, json);
  if (!result.success) throw new FormatError('these notes are damaged, or are not Hotwash notes');
  return result.output;
}

export interface FoundNotes {
  files: { path: string; notes: NotesFile }[];
  problems: string[];
}

/** Every notes file beside the replays and in the spare folder, whatever match it is of. */
export function findNotes(replays: string[], spare?: string): FoundNotes {
  const found: FoundNotes = { files: [], problems: [] };
  const paths = new PathFinder();
  for (const folder of new Set([...replays.map((path) => dirname(path)), ...(spare ? [spare] : [])])) {
    for (const name of paths.list(folder).filter((file) => file.toLowerCase().endsWith(NOTES_ENDING))) {
      try {
        found.files.push({ path: join(folder, name), notes: readNotesFile(join(folder, name)) });
      } catch (error) {
        if (replays.some((path) => name.startsWith(stemOf(path))))
          found.problems.push(`${name}: ${causeOf(error)}. The file is left as it is.`);
      }
    }
  }
  return found;
}

function freeName(folder: string, stem: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `${stem}${number > 1 ? `-${number}` : ''}${NOTES_ENDING}`);
    if (!existsSync(path)) return path;
  }
}

/** Whether a file is gone, or is still notes that this version can read, and so may be written. */
function isOurs(path: string): boolean {
  try {
    return !existsSync(path) || Boolean(readNotesFile(path));
  } catch {
    return false;
  }
}

/**
 * Saves atomically, and at once, to the first place that takes it: the notes' own file, a new one beside the replay,
 * or a new one in the spare folder. Tells where.
 */
export function saveNotes(
  notes: NotesFile,
  own: string | null,
  replay: string | null,
  stem: string,
  spare: string,
): string {
  const text = JSON.stringify(notes);
  const places = [
    () => own && isOurs(own) && own,
    () => replay && freeName(dirname(replay), stem),
    () => (mkdirSync(spare, { recursive: true }), freeName(spare, stem)),
  ];
  let failure: unknown;
  for (const place of places) {
    try {
      const path = place();
      if (!path) continue;
      writeAtomically(path, text);
      return path;
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}
