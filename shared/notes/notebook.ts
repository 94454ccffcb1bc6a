import { roundTo } from '../geometry/scalar';
import { timeOn, type Clock } from '../merge/clock';
import { memoize } from '../model/collections';
import { isTimed, retimedValue } from './entries';
import type { PlacedNotes } from './placement';
import { NOTES_VERSION, type Anchor, type Entry, type StoredEntry } from './schema';

/** Kept for each entry and anchor, so that a save writes out anew only what has changed. */
const jsonOf = memoize((part: StoredEntry | Anchor) => JSON.stringify(part));

const timesOf = (value: Entry['value']): string =>
  !isTimed(value) ? '' : `${value.time} ${value.kind === 'note' && value.end}`;

export type NotebookContents = Pick<PlacedNotes, 'anchors' | 'entries'>;

/**
 * All that is known of one match's notes. Entries stay on the clock that they were made on, and of each the latest edit
 * wins, so files can be joined in any order and any number of times.
 */
export class Notebook {
  private readonly anchors = new Map<string, Anchor>();
  private readonly clocks = new Map<string, Clock>();
  private readonly stored = new Map<string, StoredEntry>();

  /** `own` is the open debrief's. */
  constructor(readonly own: Anchor) {
    this.anchors.set(own.id, own);
  }

  /** The entries that have a place in the open debrief, on its clock. */
  get entries(): Entry[] {
    return [...this.stored.values()].flatMap((entry) => this.placed(entry) ?? []);
  }

  /** Returns the entries that are new to the open debrief. */
  join({ anchors, clocks, entries }: NotebookContents & Partial<PlacedNotes>): Entry[] {
    const found = [...(clocks ?? [])].filter(([id]) => id !== this.own.id && !this.clocks.has(id));
    for (const [id, clock] of found) this.clocks.set(id, clock);
    for (const anchor of anchors) if (!this.anchors.has(anchor.id)) this.anchors.set(anchor.id, anchor);
    const newer = new Set(entries.filter((entry) => this.isNewer(entry) && this.stored.set(entry.id, entry)));
    const isNew = (entry: StoredEntry): boolean => newer.has(entry) || found.some(([id]) => id === entry.anchor);
    return [...this.stored.values()].filter(isNew).flatMap((entry) => this.placed(entry) ?? []);
  }

  /** Takes edits made on the open debrief. One that leaves an entry's times alone keeps it on its first clock. Returns them as stored. */
  edit(edits: Entry[]): StoredEntry[] {
    return edits.map(({ id, edited, value }) => {
      const before = this.stored.get(id);
      const shown = before && this.placed(before);
      const stays = before && shown && (!value || (timesOf(value) && timesOf(value) === timesOf(shown.value)));
      const [anchor, old] = stays ? [before.anchor, before.value] : [this.own.id, null];
      const times = isTimed(old) && { time: old.time, ...(old.kind === 'note' && { end: old.end }) };
      const entry = { id, edited, anchor, value: value && { ...value, ...times } };
      if (this.isNewer(entry)) this.stored.set(id, entry);
      return entry;
    });
  }

  /** Whether a file is of these notes, and not of another match's. */
  sharesAnchorWith({ anchors }: Pick<PlacedNotes, 'anchors'>): boolean {
    return anchors.some(({ id }) => this.anchors.has(id));
  }

  /** Whether a file lacks any of these entries, or has an older edit of one. */
  isAheadOf({ entries }: Pick<PlacedNotes, 'entries'>): boolean {
    const edits = new Map(entries.map(({ id, edited }) => [id, edited]));
    return [...this.stored.values()].some(({ id, edited }) => edited > (edits.get(id) ?? -Infinity));
  }

  /** All of it, for another notebook to join. */
  contents(): NotebookContents {
    const entries = [...this.stored.values()];
    const used = new Set(entries.map(({ anchor }) => anchor));
    return { anchors: [...this.anchors.values()].filter(({ id }) => used.has(id)), entries };
  }

  /** A notes file, in pieces. */
  toJson(author: string): string[] {
    const { anchors, entries } = this.contents();
    const listed = (parts: (StoredEntry | Anchor)[]): string[] =>
      parts.flatMap((part, i) => [i ? ',\n' : '\n', jsonOf(part)]);
    const head = `{"hotwashNotes":${NOTES_VERSION},"author":${JSON.stringify(author)},"entries":[`;
    return [head, ...listed(entries), '],\n"anchors":[', ...listed(anchors), ']}\n'];
  }

  private isNewer(entry: StoredEntry): boolean {
    const known = this.stored.get(entry.id);
    // Two edits of the same millisecond must come out alike on every computer.
    return !known || entry.edited > known.edited || (entry.edited === known.edited && jsonOf(entry) > jsonOf(known));
  }

  private placed({ id, edited, anchor, value }: StoredEntry): Entry | null {
    const clock = this.clocks.get(anchor);
    if (anchor === this.own.id || (!isTimed(value) && value?.kind !== 'correction')) return { id, edited, value };
    return clock ? { id, edited, value: retimedValue(value, (time) => roundTo(timeOn(clock, time), 3)) } : null;
  }
}
