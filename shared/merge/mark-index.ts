import { memoize } from '../model/collections';

export interface RouteMarks {
  field: string | null;
  online: boolean;
  /** Hashes, each with its `MarkKind` in its two lowest bits. */
  marks: Int32Array;
}

/**
 * A `sample` is shared by every copy or cut of a recording, and a piece of `route` by every game's file of a match. An
 * `early` sample is from the ground or from before the pilot first turned, so another flight from the same spawn point may have it too.
 */
export const MarkKind = { sample: 0, route: 1, early: 2 } as const;

export const markOf = (hash: number, kind: number): number => (hash & ~3) | kind;

/** Files may be of one match if they share so many telling marks, or half of the samples that the smaller has. */
export const LEAST_SHARED = 3;

/**
 * Without the `early` bit, since a cut that begins in straight flight takes for early what its original does not.
 * The other 31 bits are closed up, which keeps the key a small integer in Electron's V8.
 */
const keyOf = (mark: number): number => ((mark >> 2) << 1) | (mark & MarkKind.route);

/** Less those that stand for the whole file. */
const samplesOf = memoize(({ marks }: RouteMarks): number =>
  marks.reduce((sum, mark) => sum + 1 - (mark & MarkKind.route), -LEAST_SHARED),
);

/** Finds, for any other file, those of some files that may be of its match. */
export class MarkIndex<Item extends RouteMarks> {
  private readonly items: Item[] = [];
  /** By a mark's key, the latest entry with it. An entry is two numbers in `entries`: its item's place with the mark's kind, and the entry before. */
  private readonly latest = new Map<number, number>();
  private readonly entries: number[] = [];

  add(item: Item): void {
    const place = this.items.push(item) - 1;
    for (let i = 0; i < item.marks.length; i++) {
      const mark = item.marks[i];
      const end = this.entries.push(markOf(place << 2, mark & 3), this.latest.get(keyOf(mark)) ?? -1);
      this.latest.set(keyOf(mark), end - 2);
    }
  }

  candidatesFor(other: RouteMarks): Item[] {
    const { entries } = this;
    const counts = this.items.map((item) => ({ item, all: 0, telling: 0 }));
    for (let i = 0; i < other.marks.length; i++) {
      const mark = other.marks[i];
      for (let at = this.latest.get(keyOf(mark)) ?? -1; at >= 0; at = entries[at + 1]) {
        const count = counts[entries[at] >> 2];
        const { item } = count;
        // Offline, only one game has recorded a flight.
        if (item.field !== other.field || (mark & MarkKind.route && !item.online && !other.online)) continue;
        count.all++;
        count.telling += Number(!(entries[at] & mark & MarkKind.early));
      }
    }
    return counts.flatMap(({ item, all, telling }) =>
      all && (telling >= LEAST_SHARED || 2 * all >= Math.min(samplesOf(item), samplesOf(other))) ? item : [],
    );
  }
}
