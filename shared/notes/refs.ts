import { leastBy } from '../model/collections';
import { roundTo } from '../geometry/scalar';
import { distance, type Vec3 } from '../geometry/vec3';
import type { Replay, ReplayObject } from '../model/replay/model';
import { isNamesake } from '../model/replay/names';
import { lifetime, poseAt } from '../model/replay/pose';
import type { ObjectRef } from './schema';

/** Being a second outside a sortie's time counts as being this many metres from it, up to a limit: a subject may be long gone. */
const METRES_A_SECOND = 100;
const MOST_METRES = 1000;

export const placeOf = (object: ReplayObject, time: number): Vec3 => poseAt(object, time)?.position ?? [0, 0, 0];

export function refTo(object: ReplayObject, time: number): ObjectRef {
  const { kind, name, type } = object;
  const [x, y, z] = placeOf(object, time).map((metres) => roundTo(metres, 2));
  return { kind, name, type, position: [x, y, z] };
}

/** How many seconds a time lies outside a sortie; 0 for a ground object. */
export function secondsOutside(object: ReplayObject, time: number): number {
  const [start, end] = (object.kind === 'aircraft' && lifetime(object)) || [time, time];
  return Math.max(0, start - time, time - end);
}

/** Of the objects with that name and type, the one that was nearest that place at the time. */
export function findRef(replay: Replay, ref: ObjectRef | null, time: number): ReplayObject | undefined {
  if (!ref) return undefined;
  return leastBy(
    replay[ref.kind].filter((object) => isNamesake(object, ref)),
    (object) =>
      distance(placeOf(object, time), ref.position) +
      Math.min(secondsOutside(object, time) * METRES_A_SECOND, MOST_METRES),
  );
}
