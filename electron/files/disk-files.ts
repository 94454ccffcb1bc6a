import type { DocumentFiles, Inputs, NotesFiles, ReadListeners } from '#shared/document/files';
import type { Replay } from '#shared/model/replay/model';
import { listInputs, type Input, type ListOptions } from './inputs';
import { loadReplay } from './load-replay';
import {
  backupFolder,
  foldersOf,
  isOfAnotherReplay,
  notesFilesIn,
  readNotesFile,
  unreadNotes,
  versionOf,
} from './notes-files';
import type { ReadAhead } from './read-ahead';
import type { ReadOptions } from './read-replay';

export interface DiskOptions extends Pick<ReadOptions, 'encoding' | 'pool'>, Pick<ListOptions, 'nameOf'> {
  /** Where Hotwash keeps its own copies of notes. */
  notesBackup?: string;
  readNotesFile?: typeof readNotesFile;
}

/** A document's files, on the disk and in zips. */
export class DiskFiles implements DocumentFiles {
  /** Of each notes file that was tried, as it was just before. */
  readonly notesVersions = new Map<string, string | null>();
  private ahead: ReadAhead | undefined;

  constructor(private readonly options: DiskOptions = {}) {}

  list(paths: string[]): Promise<Inputs> {
    return listInputs(paths, this.options);
  }

  willRead(files: Input[]): void {
    const paths = files.flatMap(({ path, zipped }) => (zipped ? [] : path));
    this.ahead = this.options.pool?.readAhead(paths, this.options.encoding);
  }

  async readReplay(file: Input, listeners: ReadListeners): Promise<Replay> {
    const { encoding, pool } = this.options;
    return (await this.ahead?.take(file.path)) ?? loadReplay(file, { encoding, pool, ...listeners });
  }

  /** Those beside the replays, and Hotwash's own copies. */
  async listNotes(replays: Input[], field: string | undefined): Promise<Input[]> {
    const { notesBackup } = this.options;
    // Notes of version 1 are in the backup folder itself.
    const backups = notesBackup ? [backupFolder(notesBackup, field), notesBackup] : [];
    const paths = await Promise.all([...foldersOf(replays), ...backups].map(notesFilesIn));
    return paths.flat().map((path) => ({ path }));
  }

  async readNotes(inputs: Input[], replays: Input[]): Promise<NotesFiles> {
    const read = this.options.readNotesFile ?? readNotesFile;
    const found: NotesFiles = { files: [], problems: [] };
    for (const input of inputs) {
      const { path } = input;
      this.notesVersions.set(path, await versionOf(path));
      try {
        found.files.push({ path, notes: await read(input) });
      } catch (error) {
        if (!(await isOfAnotherReplay(path, replays))) found.problems.push(unreadNotes(this.nameOf(path), error));
      }
    }
    return found;
  }

  nameOf(path: string): string {
    return this.options.nameOf?.(path) ?? path;
  }
}
