import { angleBetween, subtract } from '../../geometry/vec3';
import { findObject, unpackId, weaponOf, type Replay, type ReplayObject } from '../../replay/model';
import { isPresent, positionAt, trackPose } from '../../replay/pose';
import { lastAtOrBefore } from '../../replay/track';
import type { Flare } from '../debrief';
import { isDownAt } from '../wounds';
import { aimOf } from './aim';
import { endedAt } from './flight';
import { fly, type Range, type Trial } from './motion';
import { FLARE_AFTERLIFE, type Guidance } from './seeker';

/** No missile flies longer, so later flares cannot matter to it. */
const LONGEST_CHASE = 120;
const LONGEST_FLARE = 20;
const LOCK_CONE = 30;
const [ALWAYS, NEVER] = [() => true, () => false];

/** Flies each launch when first asked, in each of the ways that the file leaves open. */
export class Trials {
  readonly flares: Flare[] = [];
  private readonly flareTimes: number[];
  private readonly flown = new Map<number, Trial[]>();

  constructor(
    private readonly replay: Replay,
    readonly range: Range,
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
  likeliest(launch: number): Trial {
    const known = this.flown.get(launch);
    if (known) return known[0];
    const trial = this.fly(launch, this.guidances(launch)[0]);
    this.flown.set(launch, [trial]);
    return trial;
  }

  /** The likeliest first. */
  all(launch: number): Trial[] {
    const known = this.flown.get(launch) ?? [];
    if (known.length > 1) return known;
    const others = this.guidances(launch).slice(1);
    const all = [this.likeliest(launch), ...others.map((guidance) => this.fly(launch, guidance))];
    this.flown.set(launch, all);
    return all;
  }

  /** With the lock for as long as the shooter can have had it; and if that makes a difference, with none. */
  byLock(launch: number): Trial[] {
    const likeliest = this.likeliest(launch);
    return likeliest.usedLock ? this.all(launch).slice(0, 2) : [likeliest];
  }

  private guidances(launch: number): Guidance[] {
    const { launches } = this.replay;
    const object = findObject(this.replay, unpackId(launches.target[launch]));
    if (!object?.track.time.length) return [];
    const weapon = weaponOf(launches.type[launch]);
    const after = (seconds: number): number => lastAtOrBefore(this.flareTimes, launches.time[launch] + seconds) + 1;
    const flares = this.flares.slice(
      after(-LONGEST_FLARE - FLARE_AFTERLIFE),
      weapon === 'AGM65' ? 0 : after(LONGEST_CHASE),
    );
    const locks =
      weapon === 'AIM120' || weapon === 'AIM9X' ? [this.possibleLock(launch, object), NEVER, ALWAYS] : [NEVER];
    // Whether a flare works can turn on a metre, so a flight that ignores them all is tried as well.
    return (flares.length ? [flares, flares.slice(0, 0)] : [flares]).flatMap((decoys) =>
      locks.map((isLocked) => ({ target: object.track, isLocked, flares: decoys })),
    );
  }

  /** An aircraft can lock only within a cone. Whether it had this enemy, or another, is not recorded. */
  private possibleLock(launch: number, target: ReplayObject): Guidance['isLocked'] {
    const shooter = findObject(this.replay, unpackId(this.replay.launches.shooter[launch]));
    if (shooter?.kind !== 'aircraft' || !shooter.track.time.length) return ALWAYS;
    return (time) => {
      const { position, forward } = trackPose(shooter.track, time);
      return (
        isPresent(target, time) &&
        !isDownAt(shooter, time) &&
        angleBetween(forward, subtract(positionAt(target.track, time), position)) < LOCK_CONE
      );
    };
  }

  private fly(launch: number, guidance?: Guidance): Trial {
    return fly(this.range, launch, aimOf(this.replay, this.range.weather, launch), guidance);
  }
}
