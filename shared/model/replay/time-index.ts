import { extentOf } from '../columns';
import { clamp } from '../../geometry/scalar';

const MOST_SLICES = 1024;
const SHORTEST_SLICE = 3;

/**
 * Returns what finds the items whose span may hold a time: all that do, and a few more, in their given order. A search
 * then costs no more in a long replay than in a short one. An item whose span is null is found at every time.
 */
export function timeIndex<Item>(
  items: Item[],
  spanOf: (item: Item) => [from: number, to: number] | null,
): (time: number) => Item[] {
  const spans = items.map(spanOf);
  const [start, end] = extentOf(Float64Array.from(spans.flatMap((span) => span ?? [])));
  const seconds = Math.max(SHORTEST_SLICE, (end - start) / MOST_SLICES);
  const count = Math.max(1, Math.ceil((end - start) / seconds) || 1);
  const sliceAt = (time: number): number => clamp(Math.floor((time - start) / seconds), 0, count - 1);
  const slices = Array.from({ length: count }, (): Item[] => []);
  spans.forEach((span, i) => {
    const last = span ? sliceAt(span[1]) : count - 1;
    for (let slice = span ? sliceAt(span[0]) : 0; slice <= last; slice++) slices[slice].push(items[i]);
  });
  return (time) => slices[sliceAt(time)] ?? [];
}
