import { weaponOf, type Replay } from '../../model/replay/model';
import { roundPath, type WeaponEnvironment } from './motion';
import type { Strike } from './strikes';

/** Rounds further apart than this are separate bursts. */
const BURST_GAP = 0.5;
/** A gun that fires without pause changes its aim and its target, so its fire is cut into bursts of this length. */
const LONGEST_BURST = 4;

/** Launch numbers: a list for each burst, and one of its own for each other weapon. In time order. */
export function groupLaunches({ launches }: Replay): number[][] {
  const groups: number[][] = [];
  const bursts = new Map<number, number[]>();
  for (const launch of [...launches.type.keys()].sort((a, b) => launches.time[a] - launches.time[b])) {
    const weapon = weaponOf(launches.type[launch]);
    if (weapon === 'FLR' || weapon === 'SMK' || weapon === 'FLRPOD' || weapon === 'UNKNOWN') continue;
    const burst = weapon === 'GUN' ? bursts.get(launches.shooter[launch]) : undefined;
    const since = (round: number): number => launches.time[launch] - launches.time[round];
    if (burst && since(burst[burst.length - 1]) <= BURST_GAP && since(burst[0]) <= LONGEST_BURST) burst.push(launch);
    else {
      groups.push([launch]);
      if (weapon === 'GUN') bursts.set(launches.shooter[launch], groups[groups.length - 1]);
    }
  }
  return groups;
}

/** The seconds that each gun round flies: to its hit, to the ground, or to the end of its range. */
export function roundLives(range: WeaponEnvironment, strikes: Strike[]): Float32Array {
  const { launches } = range;
  const lives = Float32Array.from(launches.type, (type, launch) => {
    if (weaponOf(type) !== 'GUN') return 0;
    const life = Math.min(launches.range[launch] / Math.max(1, launches.speed[launch]), 30);
    const [x, y, z] = roundPath(range, launch)(launches.time[launch] + life);
    const height = launches.position[launch * 3 + 1];
    const floor = y < range.summit ? range.elevationAt(x, z) : -Infinity;
    return y < floor && height > floor ? (life * (height - floor)) / (height - y) : life;
  });
  for (const { launch, time } of strikes)
    if (lives[launch]) lives[launch] = Math.max(0.01, time - launches.time[launch]);
  return lives;
}
