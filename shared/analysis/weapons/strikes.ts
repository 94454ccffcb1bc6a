import { byTime, leastBy } from '../../model/collections';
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
} from '../../model/replay/model';
import { positionAt } from '../../model/replay/pose';
import type { Presence } from '../../model/replay/presence';
import { AircraftStatus, lastAtOrBefore, statusOf } from '../../model/replay/track';
import { countSteps } from '../../model/step-limit';
import { claimsOf, creditsOf, reportsIn, VANISHING_DELAY } from '../claims';
import { collisionsOf } from '../collisions';
import { resolutionAt } from '../repair-times';
import { closingSample, vanishedAt, healthLossesOf, type HealthLoss } from '../health-losses';

/** A sign in the file that a weapon, or another object, met something. Which launch it was remains to be found. */
export interface Strike {
  time: number;
  /** How much earlier it may have been: a health loss is only known to lie between two samples. */
  earlier: number;
  /** The weapon's own place, from an explosion or a credit; for a bare health loss, the victim's. */
  position: Vec3;
  /** The weapons that leave such a sign. */
  weapons: readonly Weapon[];
  victim: ReplayObject | null;
  /** Null if it did no harm, as to an aircraft that was already falling. */
  healthLoss: HealthLoss | null;
  fatal: boolean;
  credit: KillCredit | null;
  explosion: Explosion | null;
  /** What the victim ran into, or was run into by. */
  collidedWith: ReplayObject | null;
  /** The launch found for it, or −1. */
  launch: number;
}

export const FUSE_RADII: Partial<Record<Weapon, number>> = { AIM9: 18, AIM9X: 23, AIM120: 25 };
const BOMBS: Weapon[] = WEAPONS.filter(isBomb);
const MISSILES: Weapon[] = [...WEAPONS.filter(isMissile), 'RKT'];
const ANY: Weapon[] = ['GUN', ...BOMBS, ...MISSILES];

/** Offline a health loss follows its hit at once. Online it must come from the victim's game, over two links. */
export const healthLossDelay = ({ online }: Replay): number => (online ? 1.2 : 0.12);
const FIREBALL_REACH = 30;
const ONE_FRAME = 0.03;
/** Credits are written to 0.1 s, as are all times past 10,000 s. */
const SAME_MOMENT = 0.16;
/** A credit is of a death this near it. */
const SAME_DEATH = 3;
/** How far an object's centre may be from a hit on it. */
const REACH = { aircraft: 110, ground: 400 };

function weaponsBehind({ duration, startRadius, endRadius }: Explosion): Weapon[] | null {
  if (duration === 5 && startRadius === 3) return ['GUN', ...BOMBS];
  if (duration !== 20 || startRadius !== 5) return null;
  const fused = MISSILES.filter((weapon) => FUSE_RADII[weapon] === endRadius);
  return fused.length ? fused : MISSILES;
}

export const newStrike = (
  known: Pick<Strike, 'time' | 'position' | 'weapons' | 'victim' | 'healthLoss'> & Partial<Strike>,
): Strike => ({
  earlier: 0,
  fatal: false,
  credit: null,
  explosion: null,
  collidedWith: null,
  launch: -1,
  ...known,
});

/** The health loss that a hit at this time left, if it came no more than `longest` after. */
function healthLossAt(object: ReplayObject, time: number, longest: number): HealthLoss | null {
  const healthLosses = healthLossesOf(object);
  countSteps(healthLosses.length / 2);
  const near = healthLosses.filter(({ from, to }) => time > from - longest && time < to + 0.06);
  return near.find(({ to }) => to >= time - 0.02) ?? near.at(-1) ?? null;
}

/** Groups the records of one hit. */
class StrikeFinder {
  readonly strikes: Strike[] = [];
  private readonly delay: number;
  private readonly hitsOn = new Map<HealthLoss, number>();
  /** Of aircraft that vanished as they were struck. */
  private readonly presumed = new Map<ReplayObject, HealthLoss>();

  constructor(
    private readonly replay: Replay,
    private readonly presence: Presence,
  ) {
    this.delay = healthLossDelay(replay);
  }

  addExplosions(): void {
    const exists = ({ kind, track: { time: times } }: ReplayObject, time: number): boolean =>
      kind === 'ground' || (time >= times[0] && time <= times[times.length - 1] + SAME_MOMENT);
    for (const explosion of this.replay.explosions) {
      const weapons = weaponsBehind(explosion);
      if (!weapons) continue;
      const { time, position } = explosion;
      const nearby = this.presence
        .near(position, REACH.ground, time)
        .filter((object) => exists(object, time))
        .map((object) => ({ object, range: distance(positionAt(object.track, time), position) }))
        .filter(({ object, range }) => range < REACH[object.kind])
        .sort((a, b) => a.range - b.range);
      const harmed = (longest: number): (typeof nearby)[0] | undefined =>
        nearby.find(({ object }) => healthLossAt(object, time, longest));
      const victim = (harmed(ONE_FRAME) ?? harmed(this.delay) ?? nearby[0])?.object ?? null;
      const healthLoss = victim && (this.roomFor(victim, time) ?? healthLossAt(victim, time, this.delay));
      if (healthLoss) this.hitsOn.set(healthLoss, (this.hitsOn.get(healthLoss) ?? 0) + 1);
      this.strikes.push(newStrike({ time, position, weapons, victim, healthLoss, explosion }));
    }
  }

  /** Offline, the health loss that this hit is part of. A hit at a sample's own time shows only in the next sample. */
  private roomFor(object: ReplayObject, time: number): HealthLoss | undefined {
    if (this.replay.online) return undefined;
    const error = resolutionAt(time);
    const hasRoom = (healthLoss: HealthLoss): boolean => (this.hitsOn.get(healthLoss) ?? 0) < healthLoss.amount;
    countSteps(healthLossesOf(object).length / 2);
    const near = healthLossesOf(object).filter(({ from, to }) => time > from - 2 * error && time < to + error);
    return near.find((healthLoss) => hasRoom(healthLoss) && (error > 0.001 || healthLoss.to > time)) ?? near.at(-1);
  }

  addCollisions(): void {
    const { replay, presence, delay } = this;
    for (const { time, objects } of collisionsOf(replay, presence, replay.online ? delay : 0))
      objects.forEach((victim, i) => {
        const position = positionAt(victim.track, time);
        const healthLoss = healthLossAt(victim, time, delay);
        this.strikes.push(newStrike({ time, position, weapons: [], victim, healthLoss, collidedWith: objects[1 - i] }));
      });
  }

  /** One death in seven is instant, and may look as if the pilot had left. */
  presumeDeaths(credits: KillCredit[]): void {
    const byVictim = Map.groupBy(this.strikes, ({ victim }) => victim);
    const credited = new Set(credits.map(({ victim }) => victim));
    for (const object of this.replay.aircraft) {
      const to = vanishedAt(object);
      if (to === null) continue;
      const last = closingSample(object) - 1;
      const health = statusOf(object.track, last, AircraftStatus.health);
      const since = object.isRemote ? to - VANISHING_DELAY : object.track.time[last] - ONE_FRAME;
      const hits = (byVictim.get(object) ?? []).filter(({ time }) => time > since);
      const lost = healthLossesOf(object).reduce(
        (sum, healthLoss) => sum + (healthLoss.to > since ? healthLoss.amount : 0),
        0,
      );
      // A hit can count twice in its victim's game: once as seen there, and once as the shooter reports it.
      const couldKill =
        hits.some(({ weapons }) => !weapons.includes('GUN')) || 2 * Math.max(hits.length, lost) >= Math.max(health, 1);
      if (!credited.has(object.id) && !couldKill) continue;
      const healthLoss = { object, from: object.track.time[last], to, amount: health, fatal: true };
      this.presumed.set(object, healthLoss);
      for (const hit of object.isRemote ? [] : hits) hit.healthLoss = healthLoss;
    }
  }

  addCredits(credits: KillCredit[]): void {
    const { replay, delay } = this;
    const byVictim = Map.groupBy(this.strikes, ({ victim }) => victim);
    const fireballs = replay.explosions.filter(({ startRadius }) => startRadius === 1);
    const fireballTimes = fireballs.map(({ time }) => time);
    for (const credit of credits) {
      const victim = findObject(replay, credit.victim);
      if (!victim?.track.time.length || credit.weapon === 'UNKNOWN') continue;
      // The victim's own fireball has the exact time.
      const around = fireballs.slice(
        lastAtOrBefore(fireballTimes, credit.time - SAME_MOMENT) + 1,
        lastAtOrBefore(fireballTimes, credit.time + SAME_MOMENT) + 1,
      );
      const onVictim = byVictim.get(victim) ?? [];
      const healthLosses = this.healthLossesOf(victim);
      countSteps(4 * around.length + onVictim.length + healthLosses.length);
      const fireball = around.find(
        ({ position, time }) => distance(position, positionAt(victim.track, time)) < FIREBALL_REACH,
      );
      const time = fireball?.time ?? credit.time;
      const healthLoss = healthLosses.find(
        ({ fatal, from, to }) => fatal && time > from - SAME_DEATH && time < to + SAME_DEATH,
      );
      const fuses = onVictim.filter(
        (strike) =>
          !strike.credit &&
          strike.weapons.length === 1 &&
          strike.weapons[0] === credit.weapon &&
          Math.abs(strike.time - time) < (replay.online ? delay : fireball ? 0.012 : SAME_MOMENT),
      );
      const known = {
        healthLoss: healthLoss ?? healthLossAt(victim, time, delay),
        fatal: healthLoss !== undefined,
        credit,
      };
      if (fuses.length) Object.assign(fuses[0], known);
      else
        this.strikes.push(
          newStrike({
            time,
            earlier: replay.online ? delay : 0,
            position: credit.position,
            weapons: [credit.weapon],
            victim,
            ...known,
          }),
        );
    }
  }

  /** Gives every health loss a strike, and every death one that is fatal. */
  addHealthLosses(): void {
    const { replay, delay } = this;
    const byHealthLoss = Map.groupBy(this.strikes.sort(byTime), ({ healthLoss }) => healthLoss);
    for (const healthLoss of [...replay.aircraft, ...replay.ground].flatMap((object) => this.healthLossesOf(object))) {
      const { object: victim, from, to, fatal } = healthLoss;
      const known = byHealthLoss.get(healthLoss) ?? [];
      const killing = fatal ? this.killingStrike(known) : undefined;
      // A fuse that goes off after the fatal hit finds an aircraft already falling.
      for (const strike of killing ? known : []) {
        strike.fatal = strike === killing;
        if (killing && strike.time > killing.time + 0.005 && !strike.credit) strike.healthLoss = null;
      }
      // Online, other games go on hitting an aircraft whose health the network keeps resetting. Each real hit takes a point.
      const rounds = replay.online
        ? known.filter((strike) => strike !== killing && strike.explosion && strike.weapons.includes('GUN'))
        : [];
      for (const strike of rounds.slice(0, Math.max(0, known.length - Math.max(1, healthLoss.amount))))
        strike.healthLoss = null;
      if (fatal ? killing : known.length) continue;
      const earlier = Math.min(to - from, 2) + delay;
      const position = positionAt(victim.track, to);
      this.strikes.push(newStrike({ time: to, earlier, position, weapons: ANY, victim, healthLoss, fatal }));
    }
  }

  /** Online a credit may be another game's guess, while a collision counts only if the victim's own game had it. */
  private killingStrike(known: Strike[]): Strike | undefined {
    const credited = known.find(({ fatal }) => fatal);
    const collision = known.find(({ collidedWith }) => collidedWith);
    const { online } = this.replay;
    const isSure = online && !collision?.victim?.isRemote;
    const heaviest = online ? leastBy(known.toReversed(), ({ weapons }) => weapons.length) : undefined;
    return (isSure ? collision : undefined) ?? credited ?? collision ?? heaviest;
  }

  private healthLossesOf(object: ReplayObject): HealthLoss[] {
    const presumed = this.presumed.get(object);
    return presumed ? [...healthLossesOf(object), presumed] : healthLossesOf(object);
  }
}

/** Gathers the explosions, collisions, kill credits and health losses that belong to one hit. In time order. */
export function strikesOf(replay: Replay, presence: Presence): Strike[] {
  // Online, credits repeat and can be false, and the server's messages say more.
  const credits = replay.online ? creditsOf(replay, claimsOf(replay, reportsIn(replay, 0))) : replay.kills;
  const finder = new StrikeFinder(replay, presence);
  finder.addExplosions();
  finder.addCollisions();
  finder.presumeDeaths(credits);
  finder.addCredits(credits);
  finder.addHealthLosses();
  return finder.strikes.sort(byTime);
}
