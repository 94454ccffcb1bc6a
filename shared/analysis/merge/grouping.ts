import { groupBy } from '../../collections';
import type { Replay } from '../../replay/model';
import type { Link } from './clocks';
import { sightingsOf } from './sightings';

/** Sorts items into sets, as pairs of them are said to belong together. */
export class Sets<Item> {
  private readonly parents = new Map<Item, Item>();

  join(a: Item, b: Item): void {
    const [first, second] = [this.root(a), this.root(b)];
    if (first !== second) this.parents.set(second, first);
  }

  /** Each set's items, in the order given. */
  of(items: Item[]): Item[][] {
    return [...groupBy(items, (item) => this.root(item)).values()];
  }

  private root(item: Item): Item {
    for (let parent; (parent = this.parents.get(item)) !== undefined;) item = parent;
    return item;
  }
}

/** Which files are of one match: lists of places in `replays`, and the sorties that each two share. */
export function groupByMatch(replays: Pick<Replay, 'field' | 'aircraft'>[]): { groups: number[][]; links: Link[] } {
  const sets = new Sets<number>();
  const links: Link[] = [];
  replays.forEach((a, first) =>
    replays.forEach((b, second) => {
      const sightings = second > first && a.field?.name === b.field?.name ? sightingsOf(a, b) : [];
      if (!sightings.length) return;
      links.push({ first, second, sightings });
      sets.join(first, second);
    }),
  );
  return { groups: sets.of([...replays.keys()]), links };
}
