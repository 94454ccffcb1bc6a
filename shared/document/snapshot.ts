import type { Debrief } from '../analysis/debrief';
import type { Engagement } from '../analysis/story/engagements';
import type { Match } from '../merge/match';
import { memoize } from '../model/collections';
import type { Replay } from '../model/replay/model';
import type { MapData } from '../model/world/map';
import { latestEdits, rulingsIn } from '../notes/entries';
import { withRulings } from '../notes/rulings';
import type { Entry } from '../notes/schema';

/** The match as one of its files saw it. */
export interface SourceView {
  /** Its place among the match's sources. */
  source: number;
  replay: Replay;
  debrief: Debrief;
}

/** A document at one moment. Nothing in it is ever changed, and a part that is the same stays the same object. */
export interface Snapshot {
  /** The files, folders and zips that were opened. */
  paths: string[];
  /** The merged replay. */
  replay: Replay;
  match: Match;
  /** The game's map, or else one that the user has dropped in. */
  map: MapData | null;
  /** Without the rulings; see `debriefOf`. Null until it has been worked out. */
  analysis: Debrief | null;
  /** Without the rulings. The worker sends them, since finding them would hold up the page. If null, the page finds them. */
  engagements: Engagement[] | null;
  /** Bookmarks and their order, rulings, clock corrections, and the match's details. */
  notes: Entry[];
  sourceView: SourceView | null;
}

export const snapshotOf = (paths: string[], replay: Replay): Snapshot => ({
  paths,
  replay,
  match: { sources: [], leftOut: [], claims: [] },
  map: null,
  analysis: null,
  engagements: null,
  notes: [],
  sourceView: null,
});

const latestDebrief = memoize<Debrief, { rulings?: string; debrief?: Debrief }>(() => ({}));

/** The analysis with the rulings applied. It stays the same object until one of those changes. */
export function debriefOf({ replay, match, analysis, notes }: Snapshot): Debrief | null {
  if (!analysis) return null;
  const rulings = rulingsIn(notes);
  const key = JSON.stringify(rulings);
  const latest = latestDebrief(analysis);
  if (!latest.debrief || latest.rulings !== key) {
    latest.rulings = key;
    latest.debrief = withRulings(replay, analysis, match.claims, rulings);
  }
  return latest.debrief;
}

/** The parts of a snapshot that have changed. Of its notes, only the entries that have. */
export type SnapshotChange = Partial<Snapshot>;

export function changeBetween(before: Snapshot, after: Snapshot): SnapshotChange {
  const known = new Set(before.notes);
  const notes = after.notes.filter((entry) => !known.has(entry));
  const parts = Object.entries(after).filter(
    ([key, part]) => key !== 'notes' && part !== before[key as keyof Snapshot],
  );
  return { ...Object.fromEntries(parts), ...(notes.length > 0 && { notes }) };
}

export const withChange = (snapshot: Snapshot, { notes, ...parts }: SnapshotChange): Snapshot => ({
  ...snapshot,
  ...parts,
  notes: notes ? latestEdits(notes, snapshot.notes) : snapshot.notes,
});
