import { distance } from '../geometry/vec3';
import type { Replay, ReplayObject } from '../model/replay/model';
import { positionAt } from '../model/replay/pose';
import { drivenVehicles } from '../model/replay/recorder';
import { GroundStatus, lastAtOrBefore, statusOf } from '../model/replay/track';
import { countSteps } from '../model/step-limit';
import { categoryOf, typeDataOf, type GameData } from '../model/world/game-data';
import { isCollisionPair } from './collisions';
import { healthLossesOf } from './health-losses';

/** Ground objects whose end is nobody's kill and nobody's loss. */
export interface NonCombatants {
  gates: Set<ReplayObject>;
  /** What the game does not count, such as trees. Weapons do hit it. */
  scenery: Set<ReplayObject>;
  /** Vehicles that vanished because their driver left. */
  abandoned: Set<ReplayObject>;
}

/** For a type that is not installed, a whole offline file still shows how the game treated it. */
export function nonCombatantsIn(replay: Replay, game: GameData): NonCombatants {
  const found: NonCombatants = { gates: new Set(), scenery: new Set(), abandoned: new Set() };
  const credited = new Set(replay.kills.map(({ victim }) => victim));
  const driven = drivenVehicles(replay);
  const isComplete = !replay.online && !replay.isCutOff && !replay.isExport;
  const fireballs = Map.groupBy(
    replay.explosions.filter(
      (blast, i, all) =>
        blast.startRadius === 1 && !isCollisionPair(blast, all[i + 1]) && !(i && isCollisionPair(all[i - 1], blast)),
    ),
    ({ time }) => Math.floor(time),
  );
  for (const object of replay.ground) {
    if (!healthLossesOf(object).length) continue;
    const death = healthLossesOf(object).find(({ fatal }) => fatal);
    const category = categoryOf(game, object);
    const { track } = object;
    const isUncredited = death !== undefined && isComplete && !credited.has(object.id);
    // Any weapon or collision that destroys an object takes all its health.
    const isUnharmed = isUncredited && statusOf(track, lastAtOrBefore(track.time, death.to), GroundStatus.health) > 0;
    const isUnknown = !typeDataOf(game, object);
    const wasShot = (to: number): boolean => {
      const near = [0, 1, 2].flatMap((back) => fireballs.get(Math.floor(to) - back) ?? []);
      countSteps(near.length);
      return near.some(({ position, time }) => distance(position, positionAt(track, time)) < 1);
    };
    if (isUnharmed && driven.has(object)) found.abandoned.add(object);
    else if (category === 'gate' || (isUnknown && isUnharmed)) found.gates.add(object);
    else if (category === 'scenery' || (isUnknown && isUncredited && wasShot(death.to))) found.scenery.add(object);
  }
  return found;
}
