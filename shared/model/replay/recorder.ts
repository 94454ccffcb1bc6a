import { findObject, type ObjectId, type Replay, type ReplayObject } from './model';
import type { Keyframes } from './weather';

/** What the recording player controlled, over time. */
export function recorderHistory({ recorder, events }: Replay): Keyframes<ObjectId | null> {
  const changes = events.flatMap((event) => (event.kind === 'camera' && event.object ? [event] : []));
  return {
    times: [-Infinity, ...changes.map(({ time }) => time)],
    values: [recorder, ...changes.map(({ object }) => object)],
  };
}

function controlled(replay: Replay, kind: ReplayObject['kind']): Set<ReplayObject> {
  const entered = recorderHistory(replay).values.flatMap((id) => findObject(replay, id) ?? []);
  const marked = replay[kind].filter(({ isPlayer }) => isPlayer);
  return new Set([...entered.filter((object) => object.kind === kind), ...marked]);
}

/** The aircraft that the recording player flew. */
export const ownAircraft = (replay: Replay): Set<ReplayObject> => controlled(replay, 'aircraft');

/** The ground vehicles and ships that the recording player drove. Online nobody drives: a client only waits in one between flights. */
export const drivenVehicles = (replay: Replay): Set<ReplayObject> =>
  replay.online ? new Set() : controlled(replay, 'ground');

/** Null for a server's file, and for that of a pilot who never flew. */
export const recorderName = (replay: Replay): string | null =>
  [...ownAircraft(replay)][0]?.name ?? findObject(replay, replay.recorder)?.name ?? null;
