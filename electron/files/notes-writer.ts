import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Notebook } from '#shared/notes/notebook';
import { NOTES_ENDING, type Entry, type NotesFile } from '#shared/notes/schema';
import { AtomicFile } from './atomic-file';
import { readNotesFile, versionOf } from './notes-files';

/** Writes a match's notes in one folder, to a file that this installation made and that bears its mark in its name. */
export class NotesWriter {
  path: string | null = null;
  /** The file as this left it. While it is so, it holds nothing that the notebook lacks. */
  version: string | null = null;

  constructor(
    private readonly folder: string,
    private readonly stem: string,
    private readonly author: string,
  ) {}

  /** Takes up a file of this match from an earlier day, if it is this installation's own and not a copy of that. */
  adopt(path: string, { author }: NotesFile): void {
    if (dirname(path) === this.folder && author === this.author && path.endsWith(`.${author}${NOTES_ENDING}`))
      this.path ??= path;
  }

  /** Joins what is on the disk to the notebook, and then writes that. `onFound` gets the entries that were only there. */
  async save(notebook: Notebook, onFound: (entries: Entry[]) => void): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    for (let number = 1; !this.path || !(await this.takeOver(this.path, notebook, onFound)); number++)
      this.path = join(this.folder, `${this.stem}${number > 1 ? `-${number}` : ''}.${this.author}${NOTES_ENDING}`);
    const file = await AtomicFile.create(this.path);
    try {
      await writeFile(file.handle, notebook.toJson(this.author).join(''));
      await file.handle.sync();
    } catch (error) {
      await file.abandon();
      throw error;
    }
    await file.finish();
    this.version = await versionOf(this.path);
  }

  /** False for a file that must be left as it is: one that is damaged, or someone else's, or of another match. */
  private async takeOver(path: string, notebook: Notebook, onFound: (entries: Entry[]) => void): Promise<boolean> {
    const version = await versionOf(path);
    if (version === null || version === this.version) return true;
    const notes = await readNotesFile({ path }).catch((error: NodeJS.ErrnoException) => {
      // One that cannot be read just now may still be ours.
      if (error.code) throw error;
    });
    if (notes?.author !== this.author || !notebook.sharesAnchorWith(notes)) return false;
    onFound(notebook.join(notes));
    return true;
  }
}
