import { axesOf } from '../../geometry/attitude';
import { mix } from '../../geometry/scalar';
import { distance, dot, lerp, subtract, vec3At, type Vec3 } from '../../geometry/vec3';
import { findObject, isMissile, weaponOf, type Replay, type ReplayObject } from '../../model/replay/model';
import { isPresent, lifetime, LINGER, positionAt } from '../../model/replay/pose';
import { Presence } from '../../model/replay/presence';
import { FlightState, statusOf } from '../../model/replay/track';
import { countSteps } from '../../model/step-limit';
import type { MissReason, Shot } from '../debrief';
import { pairDataAt } from '../pair';
import { closingSample, isDownAt } from '../health-losses';
import { closestApproach, type Approach } from './approach';
import { endedAt, flightPosition } from './flight';
import type { MatchedShot } from './matched-shots';
import { roundPath, type SimulatedFlight } from './motion';
import { FUSE_RADII, type Strike } from './strikes';
import { lockedTarget, type WeaponSimulator } from './simulator';

/** An unguided weapon that comes no nearer than this to anything had no target to speak of. */
const WIDEST_AIM = 600;
/** A bomb or rocket this near would have done harm. */
const NEAR_ENOUGH = 60;
/** Ground objects are sought along so many parts of a weapon's path. */
const PATH_POINTS = 4;
const AIM_CONE = Math.cos(0.6);

/** Miss distances that differ by less than this many metres, or this share, are the same to a pilot. */
const SAME_MISS = { metres: 100, share: 0.2 };

function missReason(simulated: SimulatedFlight, end: number, passed: Approach, recordingEnd: number): MissReason {
  const wasClosing = passed.time > end - 0.15;
  if (simulated.decoyed <= passed.time) return 'flare';
  if (!wasClosing && passed.time > simulated.flight.start + 0.15) return 'out-turned';
  if (end >= recordingEnd) return 'recording ends';
  if (simulated.grounded <= end) return 'ground';
  return simulated.lost < end ? 'out-turned' : 'outrun';
}

function spreadOf(distances: number[]): Shot['missDistanceRange'] {
  const least = Math.min(...distances);
  const most = Math.max(...distances);
  return most - least > Math.max(SAME_MISS.metres, least * SAME_MISS.share) ? [least, most] : null;
}

/** Works out how each shot flew, what it was meant for, and why it missed. */
export class ShotWriter {
  private readonly killed: Set<ReplayObject | null>;

  constructor(
    private readonly replay: Replay,
    private readonly presence: Presence,
    strikes: Strike[],
    private readonly simulator: WeaponSimulator,
    private readonly fitting: Map<number, SimulatedFlight>,
    private readonly lives: Float32Array,
  ) {
    this.killed = new Set(strikes.filter(({ fatal }) => fatal).map(({ victim }) => victim));
  }

  shot({ shot, launches: group, strikes, worst }: MatchedShot): Shot {
    const { launches } = this.replay;
    const { launch, time, weapon } = shot;
    const shooter = findObject(this.replay, shot.shooter);
    const flown =
      weapon === 'GUN'
        ? this.burst(group, shooter, worst)
        : this.flight(
            launch,
            shooter,
            (worst?.credit ? worst : strikes.find(({ explosion }) => explosion)) ?? worst ?? strikes.at(0),
          );
    const pair =
      shooter?.track.time.length && flown.target ? pairDataAt(shooter, flown.target, this.simulator.range, time) : null;
    return {
      ...shot,
      geometry: pair && {
        range: pair.range,
        aspect: pair.aspect,
        closure: pair.closure,
        targetAltitude: pair.altitude,
      },
      altitude: launches.position[launch * 3 + 1] + (this.simulator.range.map?.baseElevation ?? 0),
      missDistanceRange: null,
      ...flown,
      timeOfFlight: Math.max(0, flown.endTime - launches.time[worst?.launch ?? group[group.length - 1]]),
      target: flown.target?.id ?? null,
      ...(worst && { missDistance: null, reason: null }),
    };
  }

  /** Why the target was no longer there to be hit; null if it was. */
  private absence(target: ReplayObject, time: number): MissReason | null {
    const last = target.kind === 'aircraft' ? (lifetime(target)?.[1] ?? Infinity) : Infinity;
    if (!isDownAt(target, time) && time < last + LINGER) return null;
    const wasLost = this.killed.has(target) || statusOf(target.track, closingSample(target), 0) === FlightState.overrun;
    return wasLost ? 'target already dead' : last < this.replay.end - LINGER ? 'target left' : null;
  }

  /** What an unguided weapon was most likely meant for: whatever it passed nearest, with enemies before friends. */
  private aimedAt(
    launch: number,
    shooter: ReplayObject | undefined,
    path: (time: number) => Vec3,
    end: number,
  ): ReplayObject | undefined {
    const { launches } = this.replay;
    const start = launches.time[launch];
    const origin = path(start);
    const { forward } = axesOf(vec3At(launches.attitude, launch * 3));
    const reach = distance(origin, path(end)) + WIDEST_AIM + 400 * (end - start);
    const points = Array.from({ length: PATH_POINTS + 1 }, (_, i) => path(mix(start, end, i / PATH_POINTS)));
    const ground = points
      .slice(1)
      .flatMap((point, i) =>
        this.presence.groundNear(lerp(points[i], point, 0.5), WIDEST_AIM + distance(points[i], point) / 2),
      );
    const candidates = [...this.presence.aircraftAt(start), ...new Set(ground)];
    countSteps(10 * candidates.length);
    let [best, least]: [ReplayObject | undefined, number] = [undefined, Infinity];
    for (const object of candidates) {
      if (object === shooter || !isPresent(object, start)) continue;
      const sight = subtract(positionAt(object.track, start), origin);
      const range = Math.sqrt(dot(sight, sight));
      if (range > reach || dot(sight, forward) < range * (weaponOf(launches.type[launch]) === 'GUN' ? AIM_CONE : 0))
        continue;
      const missed = closestApproach(
        path,
        (time) => positionAt(object.track, time),
        start,
        end,
        Math.max(0.5, (end - start) / 8),
      ).distance;
      const cost =
        missed + (object.iff === shooter?.iff ? WIDEST_AIM : 0) + (isDownAt(object, start) ? WIDEST_AIM / 4 : 0);
      if (missed < WIDEST_AIM && cost < least) {
        best = object;
        least = cost;
      }
    }
    return best;
  }

  private burst(group: number[], shooter: ReplayObject | undefined, worst: Strike | undefined): Flown {
    const { time } = this.replay.launches;
    const pathOf = (round: number): ((at: number) => Vec3) => roundPath(this.simulator.range, round);
    const endOf = (round: number): number => time[round] + this.lives[round];
    const middle = group[group.length >> 1];
    const last = group[group.length - 1];
    const target = worst?.victim ?? this.aimedAt(middle, shooter, pathOf(middle), endOf(middle));
    if (worst)
      return { target, endTime: worst.time, end: worst.position, missDistance: null, reason: null, flight: null };
    const misses = target
      ? group.map((round) =>
          closestApproach(pathOf(round), (at) => positionAt(target.track, at), time[round], endOf(round), 0.5),
        )
      : [];
    return {
      target,
      endTime: endOf(last),
      end: pathOf(last)(endOf(last)),
      missDistance: target ? misses.reduce((least, miss) => Math.min(least, miss.distance), Infinity) : null,
      reason: (target && this.absence(target, misses[0].time)) ?? 'aim',
      flight: null,
    };
  }

  private flight(launch: number, shooter: ReplayObject | undefined, strike: Strike | undefined): Flown {
    const { launches, end: recordingEnd } = this.replay;
    const weapon = weaponOf(launches.type[launch]);
    const endOf = (simulated: SimulatedFlight): number =>
      Math.min(simulated.flight.end, simulated.grounded, Math.max(recordingEnd, simulated.flight.start));
    const passing = (simulated: SimulatedFlight, { track }: ReplayObject, until = endOf(simulated)): Approach =>
      closestApproach(
        (at) => flightPosition(simulated.flight, at),
        (at) => positionAt(track, at),
        simulated.flight.start,
        until,
        0.3,
      );

    let simulated = this.fitting.get(launch) ?? this.simulator.likeliest(launch);
    const unguidedTarget = (): ReplayObject | undefined =>
      strike?.victim ?? this.aimedAt(launch, shooter, (at) => flightPosition(simulated.flight, at), endOf(simulated));
    const target = isMissile(weapon) ? lockedTarget(this.replay, launch) : unguidedTarget();
    if (strike) {
      // A bare health loss gives only its victim's place, which for a ship or a blast is far from the impact.
      const flight =
        strike.explosion || strike.credit || (isMissile(weapon) && strike.victim?.kind === 'aircraft')
          ? endedAt(simulated.flight, strike.time, strike.position)
          : endedAt(simulated.flight, Math.min(strike.time, simulated.flight.end));
      const end = flightPosition(flight, flight.end);
      const missDistance = target ? distance(end, positionAt(target.track, flight.end)) : null;
      const wasDead = strike.victim && isDownAt(strike.victim, strike.time + 0.1);
      return {
        target,
        endTime: flight.end,
        end,
        missDistance,
        reason: wasDead ? 'target already dead' : 'aim',
        flight,
      };
    }

    // The file shows no hit, so a way of flying that would have hit is not the true one.
    const misses = (way: SimulatedFlight): boolean => {
      const near = target && passing(way, target);
      return !near || near.distance >= (FUSE_RADII[weapon] ?? 0) || this.absence(target, near.time) !== null;
    };
    const possible = this.simulator.byLock(launch).filter(misses);
    simulated = possible[0] ?? this.simulator.all(launch).find(misses) ?? simulated;
    const passed = target && passing(simulated, target);
    const absence = target && passed && this.absence(target, passed.time + 0.1);
    const flight = endedAt(simulated.flight, endOf(simulated));
    let reason: MissReason = flight.end >= recordingEnd ? 'recording ends' : isMissile(weapon) ? 'no lock' : 'aim';
    if (passed && isMissile(weapon))
      reason = absence ?? (misses(simulated) ? missReason(simulated, flight.end, passed, recordingEnd) : 'fuse');
    else if (target && passed && passed.distance < NEAR_ENOUGH) reason = this.absence(target, flight.end) ?? reason;
    return {
      target,
      endTime: flight.end,
      end: flightPosition(flight, flight.end),
      missDistance: passed?.distance ?? null,
      missDistanceRange: target && !absence ? spreadOf(possible.map((way) => passing(way, target).distance)) : null,
      reason,
      flight,
    };
  }
}

type Flown = Pick<Shot, 'endTime' | 'end' | 'missDistance' | 'reason' | 'flight'> &
  Partial<Pick<Shot, 'missDistanceRange'>> & {
    target: ReplayObject | undefined;
  };
