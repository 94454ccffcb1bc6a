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

const NONE: never[] = [];

/** A cut that begins in straight flight takes for early what its original does not. */
const keyOf = (mark: number): number => mark & ~MarkKind.early;

/** Less those that stand for the whole file. */
const samplesOf = memoize(({ marks }: RouteMarks): number =>
  marks.reduce((sum, mark) => sum + 1 - (mark & MarkKind.route), -LEAST_SHARED),
);

/** Finds, for any other file, those of some files that may be of its match. */
export class MarkIndex<Item extends RouteMarks> {
  private readonly holders = new Map<number, { item: Item; isEarly: boolean }[]>();

  add(item: Item): void {
    for (const mark of item.marks) {
      const holder = { item, isEarly: (mark & MarkKind.early) > 0 };
      if (!this.holders.get(keyOf(mark))?.push(holder)) this.holders.set(keyOf(mark), [holder]);
    }
  }

  candidatesFor(other: RouteMarks): Item[] {
    const shared = new Map<Item, { all: number; telling: number }>();
    for (const mark of other.marks)
      for (const { item, isEarly } of this.holders.get(keyOf(mark)) ?? NONE) {
        // Offline, only one game has recorded a flight.
        if (item.field !== other.field || (mark & MarkKind.route && !item.online && !other.online)) continue;
        const count = shared.get(item) ?? { all: 0, telling: 0 };
        count.all++;
        count.telling += Number(!(isEarly && mark & MarkKind.early));
        shared.set(item, count);
      }
    return [...shared].flatMap(([item, { all, telling }]) =>
      telling >= LEAST_SHARED || 2 * all >= Math.min(samplesOf(item), samplesOf(other)) ? item : [],
    );
  }
}
