import type { Corrections } from '../merge/merge';
import { byTime, leastBy } from '../model/collections';
import type { Replay } from '../model/replay/model';
import type { Entry, Note, RulingEntry } from './schema';

/** Joins lists of entries, keeping the latest edit of each. */
export const latestEdits = (...lists: Entry[][]): Entry[] =>
  [...Map.groupBy(lists.flat(), ({ id }) => id).values()].map(
    (edits) => leastBy(edits, ({ edited }) => -edited) ?? edits[0],
  );

/** Whether it is of a moment, and so has to be put on the debrief's clock. */
export const isTimed = (value: Entry['value']): value is Note | RulingEntry => value !== null && 'time' in value;

export function retimedValue(value: Entry['value'], retime: (time: number) => number): Entry['value'] {
  if (!isTimed(value)) return value;
  const end = value.kind === 'note' && value.end !== null && { end: retime(value.end) };
  return { ...value, time: retime(value.time), ...end };
}

export type Bookmark = Note & { id: string };

/** In time order. */
export const notesIn = (entries: Entry[]): Bookmark[] =>
  entries.flatMap(({ id, value }) => (value?.kind === 'note' ? [{ ...value, id }] : [])).sort(byTime);

export const ORDER_ID = 'order';

/** In the order that the lead gave them. Those added since follow, as they are. */
export function inAgendaOrder(bookmarks: Bookmark[], entries: Entry[]): Bookmark[] {
  const order = entries.find(({ id }) => id === ORDER_ID)?.value;
  if (order?.kind !== 'order') return bookmarks;
  const places = new Map(order.ids.map((id, i) => [id, i]));
  const placeOf = ({ id }: Bookmark): number => places.get(id) ?? order.ids.length;
  return bookmarks.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** The files of a match put a moment this far apart at most. */
const SLACK = 0.5;

/** Whether the replay has any of a bookmark's time. A clip, or one pilot's file, may not. */
export const isRecorded = ({ start, end: last }: Pick<Replay, 'start' | 'end'>, { time, end }: Note): boolean =>
  (end ?? time) > start - SLACK && time < last + SLACK;

/** The bookmarks of moments that the replay has. */
export const notesOn = (replay: Pick<Replay, 'start' | 'end'>, entries: Entry[]): Bookmark[] =>
  notesIn(entries).filter((note) => isRecorded(replay, note));

/** In the order that they were made. */
export const rulingsIn = (entries: Entry[]): (RulingEntry & { id: string })[] =>
  entries
    .filter(({ value }) => value?.kind === 'ruling')
    .sort((a, b) => a.edited - b.edited || (a.id < b.id ? -1 : 1))
    .flatMap(({ id, value }) => (value?.kind === 'ruling' ? [{ ...value, id }] : []));

export const correctionsIn = (entries: Entry[]): Corrections =>
  new Map(entries.flatMap(({ value }) => (value?.kind === 'correction' ? [[value.fingerprint, value.seconds]] : [])));
