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

/** The aircraft that the recording player flew. */
export function ownAircraft(replay: Replay): Set<ReplayObject> {
  const controlled = recorderHistory(replay).values.flatMap((id) => findObject(replay, id) ?? []);
  return new Set(
    [...controlled, ...replay.aircraft.filter(({ isPlayer }) => isPlayer)].filter(({ kind }) => kind === 'aircraft'),
  );
}

/** Null for a server's file, and for that of a pilot who never flew. */
export const recorderName = (replay: Replay): string | null =>
  [...ownAircraft(replay)][0]?.name ?? findObject(replay, replay.recorder)?.name ?? null;
