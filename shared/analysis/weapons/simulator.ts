import { DEGREE } from '../../geometry/scalar';
import { dot, length, subtract } from '../../geometry/vec3';
import { findObject, unpackId, weaponOf, type Replay, type ReplayObject } from '../../model/replay/model';
import { between, isPresent, positionAt, sampleAxes } from '../../model/replay/pose';
import { lastAtOrBefore } from '../../model/replay/track';
import type { Flare } from '../debrief';
import { isDownAt } from '../health-losses';
import { aimOf } from './aim';
import { endedAt, FLIGHT_STEP } from './flight';
import { fly, type SimulatedFlight, type WeaponEnvironment } from './motion';
import { FLARE_AFTERLIFE, steersByLock, type Guidance } from './seeker';

/** No missile flies longer, so later flares cannot matter to it. */
const LONGEST_CHASE = 120;
const LONGEST_FLARE = 20;
const LOCK_CONE = Math.cos(30 * DEGREE);
const ALWAYS = (): boolean => true;
const NEVER = (): boolean => false;

/** What a missile was locked on as it left, if the replay has that object's track. */
export function lockedTarget(replay: Replay, launch: number): ReplayObject | undefined {
  const target = findObject(replay, unpackId(replay.launches.target[launch]));
  return target?.track.time.length ? target : undefined;
}

/** Flies each launch when first asked, in each of the ways that the file leaves open. */
export class WeaponSimulator {
  readonly flares: Flare[] = [];
  private readonly flareTimes: number[];
  private readonly flown = new Map<number, SimulatedFlight[]>();

  constructor(
    private readonly replay: Replay,
    readonly range: WeaponEnvironment,
  ) {
    replay.launches.type.forEach((type, launch) => {
      if (weaponOf(type) !== 'FLR') return;
      const { flight } = fly(range, launch, aimOf(replay, range.weather, launch));
      const shooter = unpackId(replay.launches.shooter[launch]);
      const { start, end, origin, points } = endedAt(flight, Math.min(flight.end, flight.start + LONGEST_FLARE));
      this.flares.push({ start, end, origin, points, shooter });
    });
    this.flareTimes = this.flares.sort((a, b) => a.start - b.start).map(({ start }) => start);
  }

  /** The likeliest flight: flares work, and the shooter keeps its lock while it has the target ahead. */
  likeliest(launch: number): SimulatedFlight {
    return this.flown.get(launch)?.[0] ?? this.first(launch, 1)[0];
  }

  /** The likeliest first. */
  all(launch: number): SimulatedFlight[] {
    return this.first(launch, Infinity);
  }

  /** With the lock for as long as the shooter can have had it; and if that makes a difference, with none. */
  byLock(launch: number): SimulatedFlight[] {
    return this.first(launch, this.likeliest(launch).usedLock ? 2 : 1);
  }

  /** The first `count` simulations of a launch. Each is run only once. */
  private first(launch: number, count: number): SimulatedFlight[] {
    const flights = this.flown.get(launch) ?? [];
    if (flights.length >= count) return flights.slice(0, count);
    const guidances = this.guidances(launch);
    while (flights.length < Math.min(count, guidances.length || 1)) {
      const guidance = guidances.at(flights.length);
      const before = flights.at(-1);
      // Taking away a lock that was never used changes nothing.
      const isSame = guidance?.isLocked === NEVER && guidances[flights.length - 1]?.flares === guidance.flares;
      const attitude = aimOf(this.replay, this.range.weather, launch);
      flights.push(isSame && before && !before.usedLock ? before : fly(this.range, launch, attitude, guidance));
    }
    this.flown.set(launch, flights);
    return [...new Set(flights)];
  }

  private guidances(launch: number): Guidance[] {
    const { launches } = this.replay;
    const object = lockedTarget(this.replay, launch);
    if (!object) return [];
    const weapon = weaponOf(launches.type[launch]);
    const after = (seconds: number): number => lastAtOrBefore(this.flareTimes, launches.time[launch] + seconds) + 1;
    const flares = this.flares.slice(
      after(-LONGEST_FLARE - FLARE_AFTERLIFE),
      weapon === 'AGM65' ? 0 : after(LONGEST_CHASE),
    );
    const locks = steersByLock(weapon) ? [this.possibleLock(launch, object), NEVER, ALWAYS] : [NEVER];
    // Whether a flare works can turn on a metre, so a flight that ignores them all is tried as well.
    return (flares.length ? [flares, flares.slice(0, 0)] : [flares]).flatMap((decoys) =>
      locks.map((isLocked) => ({ target: object.track, isLocked, flares: decoys })),
    );
  }

  /** An aircraft can lock only within a cone. Whether it had this enemy, or another, is not recorded. */
  private possibleLock(launch: number, target: ReplayObject): Guidance['isLocked'] {
    const shooter = findObject(this.replay, unpackId(this.replay.launches.shooter[launch]));
    if (shooter?.kind !== 'aircraft' || !shooter.track.time.length) return ALWAYS;
    let isLocked = false;
    let until = -Infinity;
    // A missile asks at each step, which is more often than the answer can matter.
    return (time) => {
      if (time < until && time >= until - FLIGHT_STEP) return isLocked;
      until = time + FLIGHT_STEP;
      if (!isPresent(target, time) || isDownAt(shooter, time)) return (isLocked = false);
      const { forward } = sampleAxes(shooter.track, between(shooter.track, time).before);
      const sight = subtract(positionAt(target.track, time), positionAt(shooter.track, time));
      return (isLocked = dot(forward, sight) > LOCK_CONE * length(sight));
    };
  }
}
