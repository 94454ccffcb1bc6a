import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { combined, rulingsIn } from '#shared/notes/entries';
import type { Entry } from '#shared/notes/schema';

interface Step {
  id: string;
  /** What to put back. */
  value: Entry['value'];
  /** Edits in a row with the same one, such as typing, are undone together. */
  run?: string;
}

/** The user's notes, rulings and corrections. Each edit is saved at once, and can be undone. */
export const useEntries = defineStore('entries', () => {
  const all = shallowRef<Entry[]>([]);
  const savedTo = shallowRef<string | null>(null);
  const undoable = shallowRef<Step[]>([]);
  const redoable = shallowRef<Step[]>([]);

  /** The same list until a ruling changes, so that typing a note does not have the debrief worked out again. */
  const rulings = computed((before?: ReturnType<typeof rulingsIn>) => {
    const now = rulingsIn(all.value);
    return before && JSON.stringify(before) === JSON.stringify(now) ? before : now;
  });

  /** Returns the step that would undo it. */
  function write(id: string, value: Entry['value']): Step {
    const before = all.value.find((entry) => entry.id === id);
    // Later than the edit it replaces, even if that came from a computer whose clock is ahead.
    const entry = { id, value, edited: Math.max(Date.now(), (before?.edited ?? 0) + 1) };
    all.value = combined([entry], all.value);
    void window.hotwash.editNotes([entry]);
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

  function receive(entries: Entry[]): void {
    all.value = combined(entries, all.value);
  }

  function reset(): void {
    [all.value, undoable.value, redoable.value, savedTo.value] = [[], [], [], null];
  }

  return {
    all,
    rulings,
    savedTo,
    undoable,
    redoable,
    edit,
    undo: () => move(undoable, redoable),
    redo: () => move(redoable, undoable),
    receive,
    reset,
  };
});
