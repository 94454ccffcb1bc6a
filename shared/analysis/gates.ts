import { byTime, leastBy } from '../model/collections';
import type { ObjectId, Replay, ReplayObject } from '../model/replay/model';
import { isPresent, positionAt } from '../model/replay/pose';
import type { Presence } from '../model/replay/presence';
import type { GatePass } from './debrief';
import { closestApproach } from './weapons/approach';
import { healthLossesOf } from './health-losses';

/** The gate goes as an aircraft first touches it, so the aircraft may reach its middle this much later. */
const PASSING = 0.3;

/** A gate vanishes when it is touched, so it was passed by whoever came nearest just then. In time order. */
export function gatePasses(replay: Replay, presence: Presence, gates: ReplayObject[]): GatePass[] {
  const passes = gates.flatMap((gate) =>
    healthLossesOf(gate).flatMap(({ from, to, fatal }) => {
      const approaches = presence
        .near(positionAt(gate.track, to), 0, to)
        .filter((object) => fatal && object.kind === 'aircraft' && isPresent(object, from))
        .map(({ id, track }) => ({
          id,
          ...closestApproach(
            (time) => positionAt(gate.track, time),
            (time) => positionAt(track, time),
            from,
            Math.min(to + PASSING, replay.end),
            0.1,
          ),
        }));
      const nearest = leastBy(approaches, ({ distance }) => distance);
      return nearest ? [{ time: nearest.time, gate: gate.id, aircraft: nearest.id }] : [];
    }),
  );
  const latest = new Map<ObjectId, GatePass>();
  return passes.sort(byTime).map((pass) => {
    const before = latest.get(pass.aircraft);
    const counted = { ...pass, number: (before?.number ?? 0) + 1, split: before ? pass.time - before.time : null };
    latest.set(pass.aircraft, counted);
    return counted;
  });
}
