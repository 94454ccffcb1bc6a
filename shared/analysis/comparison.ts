import { toLocal } from '../geometry/attitude';
import { DEGREE } from '../geometry/scalar';
import { compose, intoFrame, transformOf, type Transform } from '../geometry/transform';
import type { Vec3 } from '../geometry/vec3';
import type { Replay, ReplayObject } from '../model/replay/model';
import { lifetime, trackPose } from '../model/replay/pose';
import type { Debrief } from './debrief';
import type { Surroundings } from './flight-data';
import { thresholdAt } from './movements/glide-path';
import type { Landing, Movement } from './movements/types';

/** A sortie without its track. */
export type ListedSortie = Pick<ReplayObject, 'id' | 'name' | 'type' | 'identity'> & { start: number; end: number };

/** What a flight has that can be laid over another. */
export interface FlightList {
  name: string;
  /** The map's name. */
  field: string | null;
  sorties: ListedSortie[];
  movements: Movement[];
  surroundings: Surroundings;
}

export const flightListOf = (
  name: string,
  replay: Replay,
  { movements }: Debrief,
  surroundings: Surroundings,
): FlightList => ({
  name,
  field: replay.field?.name ?? null,
  sorties: replay.aircraft.flatMap((sortie) => {
    const span = lifetime(sortie);
    return span
      ? { id: sortie.id, name: sortie.name, type: sortie.type, identity: sortie.identity, start: span[0], end: span[1] }
      : [];
  }),
  movements,
  surroundings,
});

/** The time and the place of one flight that are laid on those of another. The place may move, as a deck does. */
export interface Datum {
  time: number;
  frameAt(time: number): Transform;
}

/** `course` is a true bearing. */
export function datumAt({ time, position, course }: { time: number; position: Vec3; course: number }): Datum {
  const frame = transformOf(position, [-course * DEGREE, 0, 0]);
  return { time, frameAt: () => frame };
}

/** A landing, and the ship that it is on. */
export interface PlacedLanding {
  landing: Landing;
  ship: ReplayObject | undefined;
}

/** At the threshold. If either landing has no lane, or did not cross its threshold, its touchdown stands in for both. */
export function landingDatums(pair: PlacedLanding[]): Datum[] {
  const haveLanes = pair.every(({ landing }) => landing.lane);
  const haveCrossed = pair.every(({ landing }) => landing.thresholdTime !== null);
  return pair.map(({ landing, ship }) => {
    const { lane, thresholdTime, time } = landing;
    if (!lane || !haveLanes) return datumAt(landing);
    return { time: haveCrossed ? Number(thresholdTime) : time, frameAt: (at) => thresholdAt(lane, ship, at) };
  });
}

/** Where a sortie of the other flight stands in this one, at a time of this one. */
export function ghostPose({ track }: ReplayObject, own: Datum, other: Datum, time: number): Transform {
  const theirs = time - own.time + other.time;
  const frame = other.frameAt(theirs);
  const { position, right, up, forward } = trackPose(track, theirs);
  return compose(own.frameAt(time), {
    position: intoFrame(frame, position),
    right: toLocal(frame, right),
    up: toLocal(frame, up),
    forward: toLocal(frame, forward),
  });
}
