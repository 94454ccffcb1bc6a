import { byTime, groupBy } from '../../collections';
import { distance, type Vec3 } from '../../geometry/vec3';
import {
  findObject,
  isBomb,
  isMissile,
  WEAPONS,
  type Explosion,
  type KillCredit,
  type Replay,
  type ReplayObject,
  type Weapon,
} from '../../replay/model';
import { positionAt } from '../../replay/pose';
import { Presence } from '../../replay/presence';
import { lastAtOrBefore } from '../../replay/track';
import { woundsOf, type Wound } from '../wounds';

/** A sign in the file that a weapon met something. Which launch it was remains to be found. */
export interface Strike {
  time: number;
  /** How much earlier it may have been: a wound is only known to lie between two samples. */
  earlier: number;
  /** The weapon's own place, from an explosion or a credit; for a bare wound, the victim's. */
  position: Vec3;
  /** The weapons that leave such a sign. */
  weapons: readonly Weapon[];
  victim: ReplayObject | null;
  /** Null if it did no harm, as to an aircraft that was already falling. */
  wound: Wound | null;
  fatal: boolean;
  credit: KillCredit | null;
  explosion: Explosion | null;
  /** The launch found for it, or −1. */
  launch: number;
}

export const FUSE_RADII: Partial<Record<Weapon, number>> = { AIM9: 18, AIM9X: 23, AIM120: 25 };
const BOMBS: Weapon[] = WEAPONS.filter(isBomb);
const MISSILES: Weapon[] = [...WEAPONS.filter(isMissile), 'RKT'];
const ANY: Weapon[] = ['GUN', ...BOMBS, ...MISSILES];

/** Offline a wound follows its hit at once. Online it must come from the victim's game, over two links. */
const WOUND_DELAY = { offline: 0.12, online: 1.2 };
const FIREBALL_REACH = 30;
const ONE_FRAME = 0.03;
/** Credits are written to 0.1 s, as are all times past 10,000 s. */
const SAME_MOMENT = 0.16;
/** How far an object's centre may be from a hit on it. */
const REACH = { aircraft: 110, ground: 400 };

function weaponsBehind({ duration, startRadius, endRadius }: Explosion): Weapon[] | null {
  if (duration === 5 && startRadius === 3) return ['GUN', ...BOMBS];
  if (duration !== 20 || startRadius !== 5) return null;
  const fused = MISSILES.filter((weapon) => FUSE_RADII[weapon] === endRadius);
  return fused.length ? fused : MISSILES;
}

/** Gathers explosions, kill credits and wounds that tell of the same hit. In time order. */
export function strikesOf(replay: Replay, presence: Presence): Strike[] {
  const delay = WOUND_DELAY[replay.online ? 'online' : 'offline'];
  const exists = ({ kind, track: { time: times } }: ReplayObject, time: number): boolean =>
    kind === 'ground' || (time >= times[0] && time <= times[times.length - 1] + SAME_MOMENT);
  const woundAt = (object: ReplayObject, time: number, longest = delay): Wound | undefined => {
    const near = woundsOf(object).filter(({ from, to }) => time > from - longest && time < to + 0.06);
    return near.find(({ to }) => to >= time - 0.02) ?? near.at(-1);
  };

  const strikes = replay.explosions.flatMap((explosion): Strike[] => {
    const weapons = weaponsBehind(explosion);
    if (!weapons) return [];
    const { time, position } = explosion;
    const nearby = presence
      .near(position, REACH.ground, time)
      .filter((object) => exists(object, time))
      .map((object) => ({ object, range: distance(positionAt(object.track, time), position) }))
      .filter(({ object, range }) => range < REACH[object.kind])
      .sort((a, b) => a.range - b.range);
    const wounded = (longest: number): (typeof nearby)[0] | undefined =>
      nearby.find(({ object }) => woundAt(object, time, longest));
    const victim = (wounded(ONE_FRAME) ?? wounded(delay) ?? nearby[0])?.object ?? null;
    const wound = (victim && woundAt(victim, time)) ?? null;
    return [{ time, earlier: 0, position, weapons, victim, wound, fatal: false, credit: null, explosion, launch: -1 }];
  });

  const byVictim = groupBy(strikes, ({ victim }) => victim);
  const blastTimes = replay.explosions.map(({ time }) => time);
  for (const credit of replay.kills) {
    const victim = findObject(replay, credit.victim);
    if (!victim?.track.time.length || credit.weapon === 'UNKNOWN') continue;
    // The victim's own fireball has the exact time.
    const around = replay.explosions.slice(
      lastAtOrBefore(blastTimes, credit.time - SAME_MOMENT) + 1,
      lastAtOrBefore(blastTimes, credit.time + SAME_MOMENT) + 1,
    );
    const fireball = around.find(
      ({ startRadius, position, time }) =>
        startRadius === 1 && distance(position, positionAt(victim.track, time)) < FIREBALL_REACH,
    );
    const time = fireball?.time ?? credit.time;
    // With no fatal wound to match, the victim flew on: online, a credit can be false.
    const wound = woundsOf(victim).find(({ fatal, from, to }) => fatal && time > from - 3 && time < to + 3) ?? null;
    const fuse = byVictim
      .get(victim)
      ?.find(
        (strike) =>
          !strike.credit &&
          strike.weapons.length === 1 &&
          strike.weapons[0] === credit.weapon &&
          Math.abs(strike.time - time) < (replay.online ? delay : fireball ? 0.012 : SAME_MOMENT),
      );
    const known = { wound: wound ?? woundAt(victim, time) ?? null, fatal: wound !== null, credit };
    if (fuse) Object.assign(fuse, known);
    else
      strikes.push({
        time,
        earlier: replay.online ? delay : 0,
        position: credit.position,
        weapons: [credit.weapon],
        victim,
        explosion: null,
        launch: -1,
        ...known,
      });
  }
  strikes.sort(byTime);

  const byWound = groupBy(strikes, ({ wound }) => wound);
  for (const wound of [...replay.aircraft, ...replay.ground].flatMap(woundsOf)) {
    const { object, from, to, fatal } = wound;
    const known = byWound.get(wound);
    if (!known) {
      const earlier = Math.min(to - from, 2) + delay;
      strikes.push({
        time: to,
        earlier,
        position: positionAt(object.track, to),
        weapons: ANY,
        victim: object,
        wound,
        fatal,
        credit: null,
        explosion: null,
        launch: -1,
      });
    } else if (fatal) {
      // A fuse that goes off after the fatal hit finds an aircraft already falling.
      const killing = known.find((strike) => strike.fatal);
      if (killing)
        for (const strike of known) if (strike.time > killing.time + 0.005 && !strike.credit) strike.wound = null;
    }
  }
  return strikes.sort(byTime);
}
