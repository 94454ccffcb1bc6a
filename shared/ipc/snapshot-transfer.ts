import { changeBetween, type Snapshot, type SnapshotChange } from '../document/snapshot';
import type { Replay, ReplayObject } from '../model/replay/model';
import { columnBytes, packedTrack } from '../model/replay/track';
import type { Notice, Notices, ObjectsOwner } from './notices';

// A snapshot crosses to the page in pieces: its replays' objects in batches, and then the rest.

/** Messages of several megabytes cost the main thread twice as much for each byte. */
const BATCH_BYTES = 400_000;

/** Yields copies of a replay's objects, whose buffers may be transferred, and returns the rest of it. */
function* withoutObjects(replay: Replay, owner: ObjectsOwner): Generator<Notice, Replay> {
  let objects: ReplayObject[] = [];
  let bytes = 0;
  for (const object of [...replay.aircraft, ...replay.ground]) {
    objects.push({ ...object, track: packedTrack(object.track) });
    bytes += columnBytes(object.track);
    if (bytes < BATCH_BYTES) continue;
    yield { kind: 'objects', data: { owner, objects } };
    objects = [];
    bytes = 0;
  }
  yield { kind: 'objects', data: { owner, objects } };
  return { ...replay, aircraft: [], ground: [] };
}

/** The notices that take the page from one snapshot to the next. `before` is null for a document's first. */
export function* snapshotNotices(before: Snapshot | null, after: Snapshot): Generator<Notice> {
  if (!before)
    return yield { kind: 'opened', data: { ...after, replay: yield* withoutObjects(after.replay, 'opened') } };
  const data = changeBetween(before, after);
  const { replay, sourceView } = data;
  if (replay) data.replay = yield* withoutObjects(replay, 'replay');
  if (sourceView) data.sourceView = { ...sourceView, replay: yield* withoutObjects(sourceView.replay, 'sourceView') };
  if (Object.keys(data).length) yield { kind: 'changed', data };
}

/** Puts the pieces together again. */
export class SnapshotAssembler {
  private readonly batches = new Map<ObjectsOwner, ReplayObject[][]>();

  add({ owner, objects }: Notices['objects']): void {
    if (!this.batches.get(owner)?.push(objects)) this.batches.set(owner, [objects]);
  }

  /** Forgets the objects of a load that has come to nothing. */
  abandon(): void {
    this.batches.delete('opened');
  }

  opened(snapshot: Snapshot): Snapshot {
    const replay = this.withObjects(snapshot.replay, 'opened');
    this.batches.clear();
    return { ...snapshot, replay };
  }

  changed(change: SnapshotChange): SnapshotChange {
    const { replay, sourceView } = change;
    return {
      ...change,
      ...(replay && { replay: this.withObjects(replay, 'replay') }),
      ...(sourceView && { sourceView: { ...sourceView, replay: this.withObjects(sourceView.replay, 'sourceView') } }),
    };
  }

  private withObjects(rest: Replay, owner: ObjectsOwner): Replay {
    const objects = this.batches.get(owner)?.flat() ?? [];
    this.batches.delete(owner);
    return {
      ...rest,
      aircraft: objects.filter(({ kind }) => kind === 'aircraft'),
      ground: objects.filter(({ kind }) => kind === 'ground'),
    };
  }
}
