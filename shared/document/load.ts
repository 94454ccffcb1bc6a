import type { LeftOut, Recording } from '../merge/match';
import { merge, type Corrections, type Merged } from '../merge/merge';
import { causeOf, MessageError, withFileName } from '../model/errors';
import { msg } from '../model/message';
import type { Replay } from '../model/replay/model';
import { identifyPilots, type Identity } from '../model/replay/pilot-names';
import { NotesPlacer, type PlacedNotes } from '../notes/placement';
import type { Anchor } from '../notes/schema';
import type { DocumentFiles, InputFile, Inputs, NotesFiles, ReadListeners } from './files';

export interface LoadOptions extends ReadListeners {
  /** What the paths hold, if that is known already. */
  inputs?: Inputs;
  /** Whom each name stands for, where that is not the default. */
  identify?: (name: string) => Identity;
  /** What is open already. If the files are of its match, they join it. */
  open?: { paths: string[]; anchor: Anchor };
}

/** Files as they were read and merged, on the measured clocks. */
export interface LoadedMatch {
  /** As given, with those of the open match if they joined it. */
  paths: string[];
  /** The files that were merged. */
  inputs: InputFile[];
  /** Those left out as being of other matches. */
  otherInputs: InputFile[];
  measured: Merged;
  placer: NotesPlacer;
  notes: NotesFiles<PlacedNotes>;
  mergeWith(corrections: Corrections): Merged;
}

type InputRecording = Recording & { input: InputFile };

async function readAll(
  files: DocumentFiles,
  replays: InputFile[],
  { onProgress, onOutline, onPreview, identify, open }: LoadOptions,
  unread: LeftOut[],
): Promise<InputRecording[]> {
  const recordings: InputRecording[] = [];
  files.willRead?.(replays);
  function showPreview(preview: Replay): void {
    if (identify) identifyPilots(preview, identify);
    onPreview?.(preview);
  }
  for (const [i, input] of replays.entries()) {
    try {
      const replay = await files.readReplay(input, {
        onProgress: (fraction) => onProgress?.((i + fraction) / replays.length),
        onOutline: i ? undefined : onOutline,
        // A merge has another clock, and other ids.
        onPreview: onPreview && replays.length === 1 && !open ? showPreview : undefined,
      });
      if (identify) identifyPilots(replay, identify);
      recordings.push({ file: input.path, input, replay });
    } catch (error) {
      unread.push({ file: input.path, reason: causeOf(error) });
    }
  }
  return recordings;
}

const placerOf = ({ replay, match }: Merged): NotesPlacer =>
  new NotesPlacer(
    replay,
    match.sources.map(({ fingerprint }) => fingerprint),
  );

/** Keeps the notes files that are of the placer's match. */
export function placeNotes({ files, problems }: NotesFiles, placer: NotesPlacer): NotesFiles<PlacedNotes> {
  try {
    const placed = placer.place(files.map(({ notes }) => notes));
    return { files: placed.flatMap((notes, i) => (notes ? { path: files[i].path, notes } : [])), problems };
  } catch (error) {
    return { files: [], problems: [...problems, msg('notes.cannotPlace', { cause: causeOf(error) })] };
  }
}

const withoutRepeats = (inputs: InputFile[]): InputFile[] =>
  [...Map.groupBy(inputs, ({ path }) => path).values()].map(([first]) => first);

/** Reads one replay, or merges several, and finds their notes. Among several, a file that cannot be read is left out. */
export async function loadMatch(files: DocumentFiles, paths: string[], options: LoadOptions): Promise<LoadedMatch> {
  const { open, onProgress } = options;
  const given = options.inputs ?? (await files.list(paths));
  const unread = [...given.leftOut];
  const recordings = await readAll(files, given.replays, options, unread);
  if (!recordings.length) {
    const { file, reason } = unread[0] ?? { file: paths[0], reason: msg('file.noReplay') };
    throw new MessageError('file.named', { file: files.nameOf(file), cause: reason });
  }
  function mergeWith(corrections?: Corrections): Merged {
    const merged = merge(recordings, corrections);
    merged.match.leftOut.push(...unread);
    return merged;
  }
  const measure = (): Promise<Merged> => withFileName(files.nameOf(paths[0]), async () => mergeWith());

  let measured = await measure();
  const notesGiven = [...given.notes];
  if (open && placerOf(measured).isOfMatch(open.anchor)) {
    // Any that has been deleted meanwhile is passed over.
    const lists = await Promise.all(open.paths.map((path) => files.list([path]).catch(() => null)));
    const all = withoutRepeats([...given.replays, ...lists.flatMap((list) => list?.replays ?? [])]);
    const more = all.filter((input) => !given.replays.includes(input));
    recordings.push(...(await readAll(files, more, { onProgress, identify: options.identify }, unread)));
    notesGiven.push(...lists.flatMap((list) => list?.notes ?? []));
    paths = [...new Set([...open.paths.filter((_, i) => lists[i]), ...paths])];
    measured = await measure();
  }

  const merged = new Set(measured.match.sources.map(({ file }) => file));
  const inputs = recordings.filter(({ file }) => merged.has(file)).map(({ input }) => input);
  const placer = placerOf(measured);
  const nearby = await files.listNotes(inputs, measured.replay.field?.name);
  const notes = placeNotes(await files.readNotes(withoutRepeats([...nearby, ...notesGiven]), inputs), placer);
  const others = new Set(measured.others.map(({ file }) => file));
  const otherInputs = recordings.filter(({ file }) => others.has(file)).map(({ input }) => input);
  return { paths, inputs, otherInputs, measured, placer, notes, mergeWith };
}
