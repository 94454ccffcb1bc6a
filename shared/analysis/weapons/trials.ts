import { findObject, unpackId, weaponOf, type Replay } from '../../replay/model';
import { lastAtOrBefore } from '../../replay/track';
import type { Flare } from '../debrief';
import { endedAt } from './flight';
import { fly, type Range, type Trial } from './motion';
import type { Guidance } from './seeker';

/** No missile flies longer, so later flares cannot matter to it. */
const LONGEST_CHASE = 120;
const LONGEST_FLARE = 20;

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
      const { flight } = fly(range, launch);
      const shooter = unpackId(replay.launches.shooter[launch]);
      const { start, end, origin, points } = endedAt(flight, Math.min(flight.end, flight.start + LONGEST_FLARE));
      this.flares.push({ start, end, origin, points, shooter });
    });
    this.flareTimes = this.flares.sort((a, b) => a.start - b.start).map(({ start }) => start);
  }

  /** The likeliest flight: the lock is kept, and flares work. */
  likeliest(launch: number): Trial {
    const known = this.flown.get(launch);
    if (known) return known[0];
    const trial = fly(this.range, launch, this.guidances(launch)[0]);
    this.flown.set(launch, [trial]);
    return trial;
  }

  /** The likeliest first. */
  all(launch: number): Trial[] {
    const known = this.flown.get(launch) ?? [];
    if (known.length > 1) return known;
    const others = this.guidances(launch).slice(1);
    const all = [this.likeliest(launch), ...others.map((guidance) => fly(this.range, launch, guidance))];
    this.flown.set(launch, all);
    return all;
  }

  private guidances(launch: number): Guidance[] {
    const { launches } = this.replay;
    const target = findObject(this.replay, unpackId(launches.target[launch]))?.track;
    if (!target?.time.length) return [];
    const weapon = weaponOf(launches.type[launch]);
    const after = (seconds: number): number => lastAtOrBefore(this.flareTimes, launches.time[launch] + seconds) + 1;
    const flares = this.flares.slice(after(-LONGEST_FLARE), weapon === 'AGM65' ? 0 : after(LONGEST_CHASE));
    const locks = weapon === 'AIM120' || weapon === 'AIM9X' ? [true, false] : [false];
    return (flares.length ? [flares, flares.slice(0, 0)] : [flares]).flatMap((decoys) =>
      locks.map((locked) => ({ target, locked, flares: decoys })),
    );
  }
}
