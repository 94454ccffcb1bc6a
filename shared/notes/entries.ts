import type { Corrections } from '../analysis/merge/merge';
import { byTime, groupBy, leastBy } from '../collections';
import type { Entry, Note } from './schema';

/** Of each entry, the latest edit. */
export const combined = (...lists: Entry[][]): Entry[] =>
  [...groupBy(lists.flat(), ({ id }) => id).values()].map(
    (edits) => leastBy(edits, ({ edited }) => -edited) ?? edits[0],
  );

export function shiftedEntries(entries: Entry[], seconds: number): Entry[] {
  return entries.map((entry) => {
    const { value } = entry;
    if (!value || value.kind === 'correction') return entry;
    const end = value.kind === 'note' && value.end !== null && { end: value.end + seconds };
    return { ...entry, value: { ...value, time: value.time + seconds, ...end } };
  });
}

/** In time order. */
export const notesIn = (entries: Entry[]): (Note & { id: string })[] =>
  entries.flatMap(({ id, value }) => (value?.kind === 'note' ? [{ ...value, id }] : [])).sort(byTime);

export const correctionsIn = (entries: Entry[]): Corrections =>
  new Map(entries.flatMap(({ value }) => (value?.kind === 'correction' ? [[value.fingerprint, value.seconds]] : [])));
