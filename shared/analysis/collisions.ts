import { leastBy } from '../model/collections';
import { distance, type Vec3 } from '../geometry/vec3';
import type { Explosion, Replay, ReplayObject } from '../model/replay/model';
import { positionAt } from '../model/replay/pose';
import type { Presence } from '../model/replay/presence';
import { lastAtOrBefore } from '../model/replay/track';
import { countSteps } from '../model/step-limit';
import { closestApproach } from './weapons/approach';

export interface Collision {
  time: number;
  /** The first is an aircraft. */
  objects: [ReplayObject, ReplayObject];
}

/** No ship reaches further from its centre. */
const LONGEST_HULL = 400;
/** A fireball is at its object's centre. Samples place that to within this. */
const AT_CENTRE = 25;
/** Credits are written to 0.1 s. */
const SAME_MOMENT = 0.06;

const isFireball = (explosion: Explosion | undefined): explosion is Explosion =>
  explosion?.duration === 10 && explosion.startRadius === 1;

/** In each frame that two objects touch, the game puts a fireball on one and then on the other. */
export const isCollisionPair = (first: Explosion, second: Explosion | undefined): boolean =>
  isFireball(first) &&
  isFireball(second) &&
  first.time === second.time &&
  distance(first.position, second.position) < LONGEST_HULL;

/** In time order; one for each frame of contact. `lag` is how much earlier an object may have been where its fireball is. */
export function collisionsOf({ explosions, kills }: Replay, presence: Presence, lag: number): Collision[] {
  function objectAt(place: Vec3, time: number, isWanted: (object: ReplayObject) => boolean): ReplayObject | undefined {
    const exists = ({ kind, track }: ReplayObject): boolean =>
      kind === 'ground' || (time > track.time[0] - lag - 0.1 && time < track.time[track.time.length - 1] + lag + 0.2);
    const rangeOf = ({ track }: ReplayObject): number =>
      closestApproach(
        () => place,
        (at) => positionAt(track, at),
        time - lag - 0.02,
        time + lag + 0.02,
        0.2,
      ).distance;
    const near = presence.near(place, AT_CENTRE, time).filter((object) => isWanted(object) && exists(object));
    countSteps(50 * near.length);
    const nearest = leastBy(near, rangeOf);
    return nearest && rangeOf(nearest) < AT_CENTRE ? nearest : undefined;
  }
  const killTimes = kills.map(({ time }) => time);
  const collisions: Collision[] = [];
  for (let i = 0; i < explosions.length - 1; i++) {
    const { time, position } = explosions[i];
    if (!isCollisionPair(explosions[i], explosions[i + 1])) continue;
    const first = objectAt(position, time, ({ kind }) => kind === 'aircraft');
    const second = first && objectAt(explosions[i + 1].position, time, (object) => object !== first);
    if (!first || !second) continue;
    // One blast that destroys two things leaves the same fireballs, and credits too.
    const credits = kills.slice(
      lastAtOrBefore(killTimes, time - SAME_MOMENT) + 1,
      lastAtOrBefore(killTimes, time + SAME_MOMENT) + 1,
    );
    countSteps(credits.length);
    const isCredited = ({ id }: ReplayObject): boolean => credits.some(({ victim }) => victim === id);
    if (isCredited(first) && (second.kind === 'ground' || isCredited(second))) continue;
    collisions.push({ time, objects: [first, second] });
    i++;
  }
  return collisions;
}
