import type { LeftOut } from '../merge/match';
import type { Message } from '../model/message';
import type { Replay } from '../model/replay/model';
import type { PlacedNotes } from '../notes/placement';
import type { NotesFile, StoredEntry } from '../notes/schema';

/** A file that `list` has found. The document only hands it back, so an implementation may keep more on it. */
export interface InputFile {
  path: string;
}

export interface Inputs<File = InputFile> {
  replays: File[];
  notes: File[];
  leftOut: LeftOut[];
}

export interface ReadListeners {
  /** The share read so far, 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Settings and events, before any track is read. */
  onOutline?: (outline: Replay) => void;
  /** The same with the aircraft's first seconds, while the rest of a large file is read. */
  onPreview?: (preview: Replay) => void;
}

export interface NotesFiles<Content = NotesFile> {
  files: { path: string; notes: Content }[];
  problems: Message[];
}

/** All that a document knows of the disk. */
export interface DocumentFiles {
  /** The replays and notes among some paths, and in the folders and zips among them. */
  list(paths: string[]): Promise<Inputs>;
  /** Told of the replays that are about to be read, in their order. */
  willRead?(files: InputFile[]): void;
  readReplay(file: InputFile, listeners: ReadListeners): Promise<Replay>;
  /** The notes files that may be of these replays, though nobody named them. */
  listNotes(replays: InputFile[], field: string | undefined): Promise<InputFile[]>;
  /** `replays` are those that are open. */
  readNotes(files: InputFile[], replays: InputFile[]): Promise<NotesFiles>;
  /** How a message names a file. */
  nameOf(path: string): string;
}

/** Where a document saves its notes. */
export interface NotesStorage {
  /** Told of notes files of this match that were read. With `keep`, their entries are to be saved here too. */
  receive(files: NotesFiles<PlacedNotes>['files'], keep: boolean): void;
  save(entries: StoredEntry[]): void;
}
