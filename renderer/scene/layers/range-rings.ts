import { memoize } from '#shared/model/collections';
import type { Vec3 } from '#shared/geometry/vec3';
import { packId, weaponOf, type Launches } from '#shared/model/replay/model';
import { teamOf } from '#shared/model/replay/teams';
import type { Actor } from './actors';
import type { Stage } from '../gl/stage';
import { drawRing } from './trails';

type Reach = [gun: number, missile: number];

/** The ranges of what each ground object fired: all there is to go by without the game's data files. */
const firedRanges = memoize((launches: Launches): Map<number, Reach> => {
  const ranges = new Map<number, Reach>();
  for (const [i, shooter] of launches.shooter.entries()) {
    if (shooter >= 0) continue;
    const reach = ranges.get(shooter) ?? [0, 0];
    reach[weaponOf(launches.type[i]) === 'GUN' ? 0 : 1] = launches.range[i];
    ranges.set(shooter, reach);
  }
  return ranges;
});

/** A ring on the ground for each live gun and missile site. */
export function drawRangeRings(
  stage: Stage,
  actors: Actor[],
  launches: Launches,
  floorAt: (point: Vec3) => number,
): void {
  for (const { object, pose, vehicle, destroyed } of actors) {
    if (object.kind !== 'ground' || destroyed) continue;
    const { gunRange, missileRange } = vehicle.data;
    const reach = vehicle.isStandIn ? firedRanges(launches).get(packId(object.id)) : [gunRange, missileRange];
    for (const radius of reach ?? [])
      if (radius > 0) drawRing(stage, pose.position, radius, teamOf(object).rgb, 48, floorAt);
  }
}
