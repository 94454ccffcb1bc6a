import { changeBetween, type Snapshot, type SnapshotChange } from '../document/snapshot';
import type { ReplayObject } from '../model/replay/model';
import { columnBytes, packedTrack, trackBuffers } from '../model/replay/track';
import type { Notice, Notices } from './notices';

// A snapshot crosses to the page in pieces: its long lists in batches, and then the rest. No message then holds up a thread.

/** Messages of several megabytes cost the main thread twice as much for each byte. */
const BATCH_BYTES = 400_000;
/** What copying one item costs, in bytes of a track. */
const ITEM_BYTES = 1500;
/** The parts of a snapshot whose lists are sent apart. */
const HOLDS_LISTS = new Set(['replay', 'analysis', 'sourceView', 'debrief']);

const holdsTracks = (place: string): boolean => /replay\.(aircraft|ground)$/.test(place);

/** Tracks are copied, so that their buffers may be transferred. */
function* batchesOf(list: unknown[], place: string): Generator<Notice> {
  let items: unknown[] = [];
  let bytes = 0;
  for (const item of list) {
    const object = holdsTracks(place) ? (item as ReplayObject) : null;
    items.push(object ? { ...object, track: packedTrack(object.track) } : item);
    bytes += ITEM_BYTES + (object ? columnBytes(object.track) : 0);
    if (bytes < BATCH_BYTES) continue;
    yield { kind: 'batch', data: { place, items } };
    items = [];
    bytes = 0;
  }
  if (items.length) yield { kind: 'batch', data: { place, items } };
}

export const buffersOf = ({ place, items }: Notices['batch']): ArrayBuffer[] =>
  holdsTracks(place) ? trackBuffers(items as ReplayObject[]) : [];

/** Yields the long lists, and returns the rest. */
function* withoutLists<Whole extends object>(whole: Whole, place: string): Generator<Notice, Whole> {
  const rest: Record<string, unknown> = {};
  for (const [key, part] of Object.entries(whole) as [string, unknown][]) {
    const inner = `${place}.${key}`;
    const isLong = Array.isArray(part) && (holdsTracks(inner) || part.length * ITEM_BYTES > BATCH_BYTES);
    if (isLong) yield* batchesOf(part, inner);
    rest[key] = isLong ? [] : part && HOLDS_LISTS.has(key) ? yield* withoutLists(part, inner) : part;
  }
  return rest as Whole;
}

/** The notices that take the page from one snapshot to the next. `before` is null for a document's first. */
export function* snapshotNotices(before: Snapshot | null, after: Snapshot): Generator<Notice> {
  if (!before) return yield { kind: 'opened', data: yield* withoutLists(after, 'opened') };
  const data = yield* withoutLists(changeBetween(before, after), 'changed');
  if (Object.keys(data).length) yield { kind: 'changed', data };
}

/** Puts the pieces together again. */
export class SnapshotAssembler {
  private readonly batches = new Map<string, unknown[][]>();

  add({ place, items }: Notices['batch']): void {
    if (!this.batches.get(place)?.push(items)) this.batches.set(place, [items]);
  }

  /** Forgets the batches of a load that has come to nothing. */
  abandon(): void {
    for (const place of this.batches.keys()) if (place.startsWith('opened')) this.batches.delete(place);
  }

  opened(snapshot: Snapshot): Snapshot {
    const whole = this.withLists(snapshot, 'opened');
    this.batches.clear();
    return whole;
  }

  changed(change: SnapshotChange): SnapshotChange {
    return this.withLists(change, 'changed');
  }

  private withLists<Whole extends object>(rest: Whole, place: string): Whole {
    const parts = (Object.entries(rest) as [string, unknown][]).map(([key, part]) => {
      const inner = `${place}.${key}`;
      const list = this.batches.get(inner)?.flat();
      this.batches.delete(inner);
      return [key, list ?? (part && HOLDS_LISTS.has(key) ? this.withLists(part, inner) : part)];
    });
    return Object.fromEntries(parts) as Whole;
  }
}
