import { shallowRef } from 'vue';
import type { Entry } from '#shared/notes/schema';
import { useHost } from '../host/host';
import { defineViewStore } from './define';
import { useDocument } from './document';

interface Step {
  id: string;
  /** What to put back. */
  value: Entry['value'];
  /** Edits in a row with the same one, such as typing, are undone together. */
  run?: string;
}

/** Edits the notes, rulings and corrections. Each edit is saved at once, and can be undone. */
export const useNoteEdits = defineViewStore('noteEdits', () => {
  const doc = useDocument();
  const undoable = shallowRef<Step[]>([]);
  const redoable = shallowRef<Step[]>([]);

  /** Returns the step that would undo it. */
  function write(id: string, value: Entry['value']): Step {
    const before = doc.notes.find((entry) => entry.id === id);
    // Later than the edit it replaces, even if that came from a computer whose clock is ahead.
    const entry = { id, value, edited: Math.max(Date.now(), (before?.edited ?? 0) + 1) };
    // Shown at once, since the document may be busy.
    doc.apply({ notes: [entry] });
    void useHost().document?.editNotes([entry]);
    return { id, value: before?.value ?? null };
  }

  function edit(id: string, value: Entry['value'], run?: string): void {
    const step = write(id, value);
    const last = undoable.value.at(-1);
    if (!run || last?.run !== run || last.id !== id) undoable.value = [...undoable.value, { ...step, run }];
    redoable.value = [];
  }

  function move(from: typeof undoable, to: typeof undoable): void {
    const step = from.value.at(-1);
    if (!step) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, write(step.id, step.value)];
  }

  return { undoable, redoable, edit, undo: () => move(undoable, redoable), redo: () => move(redoable, undoable) };
});
