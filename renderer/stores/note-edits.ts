import { shallowRef } from 'vue';
import type { Entry } from '#shared/notes/schema';
import { useHost } from '../host/host';
import { defineViewStore } from './define';
import { useDocument } from './document';

type Edit = Pick<Entry, 'id' | 'value'>;

interface Step {
  /** What to put back. */
  edits: Edit[];
  /** Edits in a row with the same one, such as typing, are undone together. */
  run?: string;
}

/** Edits the notes, rulings and corrections. Each edit is saved at once, and can be undone. */
export const useNoteEdits = defineViewStore('noteEdits', () => {
  const doc = useDocument();
  const undoable = shallowRef<Step[]>([]);
  const redoable = shallowRef<Step[]>([]);

  /** Returns the step that would undo it. */
  function write(edits: Edit[]): Step {
    const before = edits.map(({ id }) => doc.notes.find((entry) => entry.id === id));
    // Later than the edit it replaces, even if that came from a computer whose clock is ahead.
    const entries = edits.map(({ id, value }, i) => ({
      id,
      value,
      edited: Math.max(Date.now(), (before[i]?.edited ?? 0) + 1),
    }));
    // Shown at once, since the document may be busy.
    doc.apply({ notes: entries });
    void useHost().document?.editNotes(entries);
    return { edits: edits.map(({ id }, i) => ({ id, value: before[i]?.value ?? null })) };
  }

  /** They are undone together. */
  function editAll(edits: Edit[], run?: string): void {
    const step = write(edits);
    const last = undoable.value.at(-1);
    if (!run || last?.run !== run || last.edits[0].id !== edits[0].id)
      undoable.value = [...undoable.value, { ...step, run }];
    redoable.value = [];
  }

  const edit = (id: string, value: Entry['value'], run?: string): void => editAll([{ id, value }], run);

  function move(from: typeof undoable, to: typeof undoable): void {
    const step = from.value.at(-1);
    if (!step) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, write(step.edits)];
  }

  return {
    undoable,
    redoable,
    edit,
    editAll,
    undo: () => move(undoable, redoable),
    redo: () => move(redoable, undoable),
  };
});
