import { byTime } from '../../model/collections';
import { distance, type Vec3 } from '../../geometry/vec3';
import { isBomb, weaponOf, type Launches, type Replay } from '../../model/replay/model';
import { positionAt } from '../../model/replay/pose';
import type { Presence } from '../../model/replay/presence';
import { countSteps } from '../../model/step-limit';
import { categoryOf, NO_GAME } from '../../model/world/game-data';
import { groundAt } from '../../model/world/ground';
import { healthLossesOf, type HealthLoss } from '../health-losses';
import { flightPosition } from './flight';
import { newStrike, healthLossDelay, type Strike } from './strikes';
import type { WeaponSimulator } from './simulator';

/** 0 for a weapon that has no blast. */
export function blastRadius({ type, power }: Launches, launch: number, isInWater = false): number {
  const weapon = weaponOf(type[launch]);
  if (isBomb(weapon)) return Math.floor(power[launch] * (isInWater ? 0.5 : 2.5));
  return weapon !== 'RKT' ? 0 : isInWater ? 10 : 50;
}

/** A weapon that is flown again lands within this many metres of the true place. */
const LANDING_ERROR = 15;

/** A blast within reach of an object that lost health at the time. */
interface Exposure {
  launch: number;
  time: number;
  healthLoss: HealthLoss;
  /** What the game would take off, before it rounds down. */
  points: number;
}

function exposuresTo(
  replay: Replay,
  presence: Presence,
  simulator: WeaponSimulator,
  launch: number,
  known: Strike[],
): Exposure[] {
  const { launches } = replay;
  const sure = known.find(({ credit }) => credit) ?? known.at(0);
  const { flight, grounded } = simulator.likeliest(launch);
  const time = sure?.time ?? grounded;
  if (time === Infinity) return [];
  const place: Vec3 = sure?.position ?? flightPosition(flight, time);
  const { map } = simulator.range;
  const near = presence.near(place, blastRadius(launches, launch) + LANDING_ERROR, time);
  const isWater = map
    ? groundAt(map.ground, place[0], place[2]).surface === 'water'
    : near.some((object) => ['ship', 'carrier'].includes(categoryOf(NO_GAME, object)));
  const isInWater = isWater && place[1] < 0.5;
  const radius = blastRadius(launches, launch, isInWater);
  const slack = healthLossDelay(replay);
  return near.flatMap((object) => {
    const range = distance(positionAt(object.track, time), place);
    if (range > radius + LANDING_ERROR || known.some(({ victim }) => victim === object)) return [];
    const healthLosses = healthLossesOf(object);
    countSteps(healthLosses.length);
    const then = healthLosses.filter(({ from, to }) => time > from - slack && time < to + slack);
    const healthLoss = then.find(({ to }) => to > time) ?? then.at(-1);
    return healthLoss
      ? [{ launch, time, healthLoss, points: (launches.power[launch] * (radius - range)) / radius }]
      : [];
  });
}

/** Those of the blasts that the health loss has room for, besides the hits that are known. In time order. */
function causesOf({ launches }: Replay, healthLoss: HealthLoss, exposures: Exposure[], known: Strike[]): Exposure[] {
  const killing = known.find(({ fatal }) => fatal);
  const direct = known.filter((strike) => strike !== killing);
  // The fatal blow takes at least the last point.
  let left = direct.reduce(
    (points, { launch, collidedWith }) => points - (collidedWith ? Infinity : (launches.power[launch] ?? 1)),
    healthLoss.amount - (killing ? 1 : 0),
  );
  const causes: Exposure[] = [];
  for (const exposure of exposures.toSorted(healthLoss.fatal ? byTime : (a, b) => b.points - a.points)) {
    // A fatal loss has health to spare, but that is no evidence for a blast that was too far off.
    const isTooWeak = healthLoss.fatal && exposure.points < 1;
    if (left <= 0 || isTooWeak || exposure.time > (killing?.time ?? Infinity)) continue;
    causes.push(exposure);
    left -= Math.max(1, Math.floor(exposure.points));
  }
  return causes.sort(byTime);
}

/**
 * Adds a strike for everything that a bomb or a rocket harmed by its blast, of which the file shows only the lost
 * health. A ground object is sampled once a second, so one health loss may be the work of a whole salvo.
 */
export function addBlasts(replay: Replay, presence: Presence, simulator: WeaponSimulator, strikes: Strike[]): void {
  const { launches } = replay;
  const byLaunch = Map.groupBy(strikes, ({ launch }) => launch);
  const byHealthLoss = Map.groupBy(strikes, ({ healthLoss }) => healthLoss);
  const exposures = [...launches.type.keys()]
    .filter((launch) => blastRadius(launches, launch))
    .flatMap((launch) => exposuresTo(replay, presence, simulator, launch, byLaunch.get(launch) ?? []));
  for (const [healthLoss, near] of Map.groupBy(exposures, (exposure) => exposure.healthLoss)) {
    const sharing = byHealthLoss.get(healthLoss) ?? [];
    const bare = sharing.find(({ explosion, credit, collidedWith }) => !explosion && !credit && !collidedWith);
    const known = sharing.filter((strike) => strike !== bare);
    const causes = causesOf(replay, healthLoss, near, known);
    for (const { launch, time } of causes) {
      const found = { time, earlier: 0, launch, position: positionAt(healthLoss.object.track, time) };
      if (bare && launch === causes.at(-1)?.launch) Object.assign(bare, found);
      else
        strikes.push(
          newStrike({ ...found, weapons: [weaponOf(launches.type[launch])], victim: healthLoss.object, healthLoss }),
        );
    }
  }
}
