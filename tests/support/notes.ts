import { basename, dirname, join } from 'node:path';
import { loadMatch } from '#electron/files/load-match';
import { backupFolder, findNotes, notesFilesIn, stemOf } from '#electron/files/notes-files';
import { NotesKeeper } from '#electron/files/notes-keeper';
import { notesOn } from '#shared/notes/entries';
import { scratchFolder } from './files';

const camera = {
  mode: 'orbit',
  heading: 0,
  pitch: 0,
  range: 50,
  span: 1,
  margin: 1,
  pan: [0, 0, 0],
  anchor: [0, 0, 0],
  glance: [0, 0],
};

export const note = (time, more) => ({
  kind: 'note',
  time,
  end: null,
  text: 'Break!',
  camera,
  subject: null,
  second: null,
  strokes: [],
  ...more,
});

let edits = 0;

/** One installation. `open` gives a debrief and its notes, as the window has them. */
export function installation(author, notesBackup = join(scratchFolder(), 'notes')) {
  return async function open(...paths) {
    const loaded = await loadMatch(paths, { notesBackup });
    const file = loaded.inputs[0].path;
    const folders = [dirname(file), backupFolder(notesBackup, loaded.replay.field?.name)];
    const listeners = { found() {}, saved() {}, failed() {} };
    const keeper = new NotesKeeper(
      { anchor: loaded.placer.anchor, author, stem: stemOf(basename(file)), folders },
      listeners,
    );
    keeper.receive(loaded.notes.files);
    return {
      ...loaded,
      keeper,
      edit: (id, value) => keeper.edit([{ id, edited: ++edits, value }]),
      async write(id, value) {
        this.edit(id, value);
        await keeper.save();
      },
      /** What the watcher does when files arrive. */
      async look() {
        const inputs = (await notesFilesIn(folders[0])).map((path) => ({ path }));
        keeper.receive((await findNotes(inputs, loaded.placer, {})).files);
      },
    };
  };
}

/** The time and text of each note that shows on these files, where no Hotwash has run before. */
export async function notesShownOn(...paths) {
  const { replay, notes } = await loadMatch(paths);
  return notesOn(replay, notes.entries).map(({ time, text }) => [time, text]);
}
