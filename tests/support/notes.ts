import { dirname, join } from 'node:path';
import { onDisk } from '#electron/files/inputs';
import { backupFolder, notesFilesIn } from '#electron/files/notes-files';
import { NotesKeeper } from '#electron/files/notes-keeper';
import { stemOf } from '#shared/formats/endings';
import { notesOn } from '#shared/notes/entries';
import { openFiles } from './document';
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
    const storage = { receive: (...values) => keeper.receive(...values), save: (entries) => keeper.save(entries) };
    const opened = await openFiles(paths, { notesBackup, storage });
    const { document } = opened;
    const file = onDisk(document.inputs[0]);
    const folders = [dirname(file), backupFolder(notesBackup, opened.replay.field?.name)];
    const listeners = { found: (contents) => document.joinNotes(contents), saved() {}, failed() {} };
    const keeper = new NotesKeeper({ anchor: document.anchor, author, stem: stemOf(file), folders }, listeners);
    keeper.receive(document.notesFiles.files);
    return {
      ...opened,
      keeper,
      edit: (id, value) => document.editNotes([{ id, edited: ++edits, value }]),
      async write(id, value) {
        this.edit(id, value);
        await keeper.flush();
      },
      /** What the watcher does when files arrive. */
      look: async () => document.readNotes(await notesFilesIn(folders[0]), false),
    };
  };
}

/** The time and text of each note that shows on these files, where no Hotwash has run before. */
export async function notesShownOn(...paths) {
  const { replay, notes } = await openFiles(paths);
  return notesOn(replay, notes).map(({ time, text }) => [time, text]);
}
