import { byTime, groupBy } from '../../collections';
import { distance, type Vec3 } from '../../geometry/vec3';
import { isBomb, weaponOf, type Launches, type Replay } from '../../replay/model';
import { positionAt } from '../../replay/pose';
import type { Presence } from '../../replay/presence';
import { countSteps } from '../../work';
import { categoryOf, NO_GAME } from '../../world/game-data';
import { groundAt } from '../../world/ground';
import { woundsOf, type Wound } from '../wounds';
import { flightPosition } from './flight';
import { newStrike, woundDelay, type Strike } from './strikes';
import type { Trials } from './trials';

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
  wound: Wound;
  /** What the game would take off, before it rounds down. */
  points: number;
}

function exposuresTo(replay: Replay, presence: Presence, trials: Trials, launch: number, known: Strike[]): Exposure[] {
  const { launches } = replay;
  const sure = known.find(({ credit }) => credit) ?? known.at(0);
  const { flight, grounded } = trials.likeliest(launch);
  const time = sure?.time ?? grounded;
  if (time === Infinity) return [];
  const place: Vec3 = sure?.position ?? flightPosition(flight, time);
  const { map } = trials.range;
  const near = presence.near(place, blastRadius(launches, launch) + LANDING_ERROR, time);
  const isWater = map
    ? groundAt(map.ground, place[0], place[2]).surface === 'water'
    : near.some((object) => ['ship', 'carrier'].includes(categoryOf(NO_GAME, object)));
  const isInWater = isWater && place[1] < 0.5;
  const radius = blastRadius(launches, launch, isInWater);
  const slack = woundDelay(replay);
  return near.flatMap((object) => {
    const range = distance(positionAt(object.track, time), place);
    if (range > radius + LANDING_ERROR || known.some(({ victim }) => victim === object)) return [];
    const wounds = woundsOf(object);
    countSteps(wounds.length);
    const then = wounds.filter(({ from, to }) => time > from - slack && time < to + slack);
    const wound = then.find(({ to }) => to > time) ?? then.at(-1);
    return wound ? [{ launch, time, wound, points: (launches.power[launch] * (radius - range)) / radius }] : [];
  });
}

/** Those of the blasts that the wound has room for, besides the hits that are known. In time order. */
function causesOf({ launches }: Replay, wound: Wound, exposures: Exposure[], known: Strike[]): Exposure[] {
  const killing = known.find(({ fatal }) => fatal);
  const direct = known.filter((strike) => strike !== killing);
  // The fatal blow takes at least the last point.
  let left = direct.reduce(
    (points, { launch, collidedWith }) => points - (collidedWith ? Infinity : (launches.power[launch] ?? 1)),
    wound.amount - (killing ? 1 : 0),
  );
  const causes: Exposure[] = [];
  for (const exposure of exposures.toSorted(wound.fatal ? byTime : (a, b) => b.points - a.points)) {
    // What a fatal wound has to spare says nothing for a blast that was too far off.
    const isTooWeak = wound.fatal && exposure.points < 1;
    if (left <= 0 || isTooWeak || exposure.time > (killing?.time ?? Infinity)) continue;
    causes.push(exposure);
    left -= Math.max(1, Math.floor(exposure.points));
  }
  return causes.sort(byTime);
}

/**
 * Adds a strike for everything that a bomb or a rocket harmed by its blast, of which the file shows only the lost
 * health. A ground object is sampled once a second, so one wound may be the work of a whole salvo.
 */
export function addBlasts(replay: Replay, presence: Presence, trials: Trials, strikes: Strike[]): void {
  const { launches } = replay;
  const [byLaunch, byWound] = [groupBy(strikes, ({ launch }) => launch), groupBy(strikes, ({ wound }) => wound)];
  const exposures = [...launches.type.keys()]
    .filter((launch) => blastRadius(launches, launch))
    .flatMap((launch) => exposuresTo(replay, presence, trials, launch, byLaunch.get(launch) ?? []));
  for (const [wound, near] of groupBy(exposures, (exposure) => exposure.wound)) {
    const onWound = byWound.get(wound) ?? [];
    const bare = onWound.find(({ explosion, credit, collidedWith }) => !explosion && !credit && !collidedWith);
    const known = onWound.filter((strike) => strike !== bare);
    const causes = causesOf(replay, wound, near, known);
    for (const { launch, time } of causes) {
      const found = { time, earlier: 0, launch, position: positionAt(wound.object.track, time) };
      if (bare && launch === causes.at(-1)?.launch) Object.assign(bare, found);
      else
        strikes.push(newStrike({ ...found, weapons: [weaponOf(launches.type[launch])], victim: wound.object, wound }));
    }
  }
}
