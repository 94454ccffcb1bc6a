import { leastBy } from '../../model/collections';
import { distance, vec3At, type Vec3 } from '../../geometry/vec3';
import { isBomb, isMissile, packId, weaponOf, type Launches, type Replay } from '../../model/replay/model';
import { positionAt } from '../../model/replay/pose';
import type { Presence } from '../../model/replay/presence';
import { lastAtOrBefore } from '../../model/replay/track';
import { countSteps } from '../../model/step-limit';
import { resolutionAt } from '../repair-times';
import { AIM_ROUNDING } from './aim';
import { closestApproach, type Approach } from './approach';
import { addBlasts, blastRadius } from './blasts';
import { flightPosition } from './flight';
import { poweredSeconds, roundPath, type SimulatedFlight } from './motion';
import { healthLossDelay, type Strike } from './strikes';
import type { WeaponSimulator } from './simulator';

/** A launch that may have caused a strike. */
interface Candidate {
  strike: Strike;
  launch: number;
  /** How far off the flown weapon is, in metres; more for a match that is unlikely in other ways. */
  cost: number;
  /** When it passed. */
  time: number;
  simulated: SimulatedFlight | null;
}

const LONGEST = { round: 12, other: 300 };
/** A match this close needs no other way of flying tried. */
const CERTAIN = 40;
/** In m/s, and in m/s²: more than any wind, or gravity, takes a round from its line. */
const ROUND_DRIFT = 50;
/** A round's path needs no simulation. */
const UNSIMULATED = [null];
const OTHER_TARGET_COST = 3;
/** A blast goes off as its weapon lands, so each second between that and the strike counts as this many metres. */
const MISTIMED_BLAST_COST = 200;

/** Online, a shooter aims at where its target was up to this many seconds before. */
const LAGS = [0, 0.2, 0.4, 0.6, 0.8];

/**
 * The game finds a hit in the frame after the round has passed, and an aircraft's round starts a frame after its written
 * time. So a hit is written about so many seconds late, give or take `FRAME_SPREAD`.
 */
const WRITTEN_LATE = { aircraft: 0.03, ground: 0.01 };
const FRAME_SPREAD = 0.012;

/** How badly a round fits an explosion, in units of what the file's rounding explains. */
function misfit({ launches }: Replay, launch: number, time: number, passed: Approach): number {
  const late = WRITTEN_LATE[launches.shooter[launch] > 0 ? 'aircraft' : 'ground'];
  const flown = (passed.time - launches.time[launch]) * launches.speed[launch];
  const aside = Math.max(1, passed.distance / (Math.SQRT2 * AIM_ROUNDING * flown + 0.2));
  return Math.hypot(3 * (aside - 1), (time - late - passed.time) / (FRAME_SPREAD + resolutionAt(time)));
}

const isVouchedFor = ({ explosion, credit }: Strike): boolean => explosion !== null || credit !== null;

/** How far from a strike's place a weapon may have ended, in metres. */
const toleranceOf = (strike: Strike): number =>
  isVouchedFor(strike) ? 10 : strike.victim?.kind === 'ground' ? 60 : 25;

const distanceTo = ({ position }: Launches, launch: number, strike: Strike): number =>
  distance(vec3At(position, launch * 3), strike.position);

/** Launches in time order, for finding those in the air at a moment. */
function launchList({ launches }: Replay, wanted: (type: number) => boolean): { order: number[]; times: number[] } {
  const order = [...launches.type.keys()]
    .filter((launch) => wanted(launches.type[launch]))
    .sort((a, b) => launches.time[a] - launches.time[b]);
  return { order, times: order.map((launch) => launches.time[launch]) };
}

/**
 * Finds the launch behind each strike, and fills in its `launch`. Adds the strikes of blasts.
 * Returns the simulated flight that fits each weapon that struck.
 * A weapon flown again is only near its true path, so flying decides which launch it was, never whether there was a hit.
 */
export function matchStrikes(
  replay: Replay,
  presence: Presence,
  strikes: Strike[],
  simulator: WeaponSimulator,
): Map<number, SimulatedFlight> {
  const { launches } = replay;
  const rounds = launchList(replay, (type) => weaponOf(type) === 'GUN');
  const others = launchList(replay, (type) => weaponOf(type) !== 'GUN' && weaponOf(type) !== 'FLR');

  /** Online, each game flies a weapon from when it hears of the launch. */
  const lag = replay.online ? healthLossDelay(replay) : 0;

  const fitting = new Map<number, SimulatedFlight>();
  /** When each launch struck. A blast may harm several things, but all at once. */
  const spent = new Map<number, number>();
  const longestRound = rounds.order.reduce(
    (most, round) => Math.max(most, launches.range[round] / launches.speed[round] || 0),
    0,
  );

  /** More than the seconds by which a strike can be written after its weapon has ended. */
  const lateness = ({ earlier }: Strike): number => earlier + lag + 1;

  /** The launches that may be behind a strike, as far as can be told without flying them. */
  function suspectsOf(strike: Strike): number[] {
    const { time, weapons, victim, credit, explosion } = strike;
    const within = ({ order, times }: typeof rounds, longest: number): number[] =>
      order.slice(lastAtOrBefore(times, time - longest) + 1, lastAtOrBefore(times, time + 0.06 + lag) + 1);
    const own = packId(victim?.id ?? null);
    const killer = packId(credit?.killer ?? null);
    const roundLife = Math.min(longestRound + lateness(strike), LONGEST.round);
    const flying = (weapons.includes('GUN') ? within(rounds, roundLife) : []).concat(within(others, LONGEST.other));
    countSteps(2 * flying.length);
    return flying.filter((launch) => {
      const weapon = weaponOf(launches.type[launch]);
      const shooter = launches.shooter[launch];
      // Only a blast can harm the one who launched it.
      return (
        weapons.includes(weapon) &&
        (killer ? shooter === killer : shooter !== own || (blastRadius(launches, launch) > 0 && !explosion)) &&
        (!isMissile(weapon) || (!spent.has(launch) && couldReach(launch, strike)))
      );
    });
  }

  function couldReach(missile: number, strike: Strike): boolean {
    const age = strike.time - launches.time[missile];
    if (age > poweredSeconds(launches, missile) + lateness(strike)) return false;
    const speed = launches.speed[missile];
    const fastest = Math.min(speed + 25 * age, Math.max(launches.topSpeed[missile], speed)) + 50;
    return distanceTo(launches, missile, strike) < (age + 0.3 + lag) * fastest + toleranceOf(strike);
  }

  /** How near a weapon came to a strike's place; or where only the victim is known, to that. */
  function passOf(
    weaponAt: (time: number) => Vec3,
    { earlier, victim, position }: Strike,
    from: number,
    to: number,
  ): Approach {
    if (!earlier || !victim) return closestApproach(weaponAt, () => position, from, to, 0.25);
    const passes = (lag ? LAGS : [0]).map((late) =>
      closestApproach(weaponAt, (time) => positionAt(victim.track, time - late), from, to, 0.25),
    );
    return leastBy(passes, ({ distance: miss }) => miss) ?? passes[0];
  }

  function candidateOf(strike: Strike, launch: number, simulated: SimulatedFlight | null): Candidate | null {
    const { explosion, victim, credit } = strike;
    const weapon = weaponOf(launches.type[launch]);
    const isSure = isVouchedFor(strike);
    const start = launches.time[launch];
    const end = simulated ? simulated.flight.end : start + launches.range[launch] / launches.speed[launch];
    const slack = Math.max(explosion ? lag : 0, isBomb(weapon) ? 1 : isMissile(weapon) ? 0 : 0.1);
    const from = Math.max(start, strike.time - strike.earlier - slack);
    const to = Math.max(start, strike.time + slack);
    if (from > end + 0.3) return null;
    const flown = distanceTo(launches, launch, strike);
    const blast = blastRadius(launches, launch);
    // A guided weapon that the file vouches for may have gone far from where it is flown again, if it could get there.
    const allowed =
      isMissile(weapon) && isSure
        ? Infinity
        : toleranceOf(strike) + blast + flown * (isSure ? 0.05 : 0.012) + (credit ? 100 : 0);
    // Most rounds of a burst are then too far along their way, or not far enough.
    const leeway = allowed + ROUND_DRIFT * (to - start) * (1 + to - start);
    const speed = launches.speed[launch];
    const couldBeThere =
      simulated || strike.earlier || (flown > speed * (from - start) - leeway && flown < speed * (to - start) + leeway);
    if (!couldBeThere) return null;
    const weaponAt = simulated
      ? (time: number): Vec3 => flightPosition(simulated.flight, time)
      : roundPath(simulator.range, launch);
    const passed = passOf(weaponAt, strike, from, to);
    if (passed.distance > allowed) return null;
    const wasAimedAt = !isMissile(weapon) || launches.target[launch] === packId(victim?.id ?? null);
    const mistimed =
      blast && !explosion
        ? Math.max(0, end - strike.time, strike.time - strike.earlier - end) * MISTIMED_BLAST_COST
        : 0;
    const off = weapon === 'GUN' && explosion && !lag ? misfit(replay, launch, strike.time, passed) : passed.distance;
    return {
      strike,
      launch,
      simulated,
      time: passed.time,
      cost: (off + mistimed + 5) * (wasAimedAt ? 1 : OTHER_TARGET_COST),
    };
  }

  /** Gives each strike that has none the launch that fits it best, of those that cost no more than `limit`. */
  function assign(list: Strike[], ways: (launch: number) => SimulatedFlight[], limit: number): void {
    const candidates: Candidate[] = [];
    for (const strike of list)
      for (const launch of strike.launch >= 0 || strike.collidedWith ? [] : suspectsOf(strike))
        for (const way of weaponOf(launches.type[launch]) === 'GUN' ? UNSIMULATED : ways(launch)) {
          const candidate = candidateOf(strike, launch, way);
          if (candidate && candidate.cost <= limit) candidates.push(candidate);
        }
    for (const { strike, launch, simulated, time } of candidates.sort((a, b) => a.cost - b.cost)) {
      const isAtOnce = blastRadius(launches, launch) > 0 && Math.abs((spent.get(launch) ?? 0) - time) < 1.5;
      const isFree = !spent.has(launch) || isAtOnce;
      if (strike.launch >= 0 || !isFree) continue;
      strike.launch = launch;
      if (strike.earlier)
        Object.assign(strike, {
          time,
          position: strike.victim ? positionAt(strike.victim.track, time) : strike.position,
        });
      if (simulated && !spent.has(launch)) fitting.set(launch, simulated);
      spent.set(launch, time);
    }
  }

  /** Online a hit can count twice: once as the victim's game saw it, and once as the shooter's reported it. */
  function assignRepeats(): void {
    for (const onVictim of Map.groupBy(strikes, ({ victim }) => victim).values()) {
      const hits = onVictim.filter(({ launch, explosion }) => launch >= 0 && explosion);
      for (const strike of onVictim.filter(
        ({ launch, explosion, credit, healthLoss }) => launch < 0 && healthLoss && !explosion && !credit,
      )) {
        countSteps(hits.length);
        const recent = hits.filter(
          ({ time, launch }) =>
            time > strike.time - lag &&
            time < strike.time + 0.3 &&
            strike.weapons.includes(weaponOf(launches.type[launch])),
        );
        const isHeavy = strike.fatal || (strike.healthLoss?.amount ?? 0) > 1;
        strike.launch =
          (recent.findLast(({ weapons }) => weapons.includes('GUN') !== isHeavy) ?? recent.at(-1))?.launch ?? -1;
      }
    }
  }

  // What the file vouches for comes first, and the clear cases among those before the doubtful.
  const sure = strikes.filter(isVouchedFor);
  assign(sure, (launch) => [simulator.likeliest(launch)], CERTAIN);
  assign(sure, (launch) => simulator.all(launch), Infinity);
  addBlasts(replay, presence, simulator, strikes);
  for (const { launch, time } of strikes) if (launch >= 0 && !spent.has(launch)) spent.set(launch, time);
  if (lag) assignRepeats();
  assign(strikes, (launch) => [simulator.likeliest(launch)], Infinity);
  return fitting;
}
