import type { Attitude } from '../../geometry/attitude';
import { clamp } from '../../geometry/scalar';
import { addScaled, dot, length, normalize, scale, subtract, vec3At, type Vec3 } from '../../geometry/vec3';
import { weaponOf, type ReplayObject } from '../../model/replay/model';
import { positionAt } from '../../model/replay/pose';
import { windAt } from '../../model/replay/weather';
import { GRAVITY } from '../atmosphere';
import { motionAt } from '../velocity';
import { poweredSeconds, type WeaponEnvironment } from '../weapons/motion';
import { steersByLock, type Path } from '../weapons/seeker';
import { FUSE_RADII } from '../weapons/strikes';
import { intercept, pathThrough } from './intercept';

/** From what ranges a launch would have hit, with its target moved along the line of sight and nothing else changed. */
export interface Reach {
  /** Against a target that flies straight on, with the lock kept. Null if no range hits. */
  minRange: number | null;
  maxRange: number | null;
  /** The least without the lock, with which an AIM9X or AIM120 that overshoots circles back. */
  minRangeWithoutLock: number | null;
  /** The greatest against a target that turns away level at 6 G as the missile leaves. */
  turnAwayRange: number | null;
}

const LEAST_RANGE = 100;
/** Ratios between two ranges: the least step of a search from below and of one from above, and how finely an edge is found. */
const STEP_UP = 1.04;
const STEP_DOWN = 1.02;
const FINE = 1.00125;
const TURN_ACCELERATION = GRAVITY * Math.sqrt(6 ** 2 - 1);
const TURN_STEP = 0.1;
const FAR_FUTURE = 1000;

function turningAway(time: number, from: Vec3, velocity: Vec3, launchPoint: Vec3): Path {
  const speed = Math.hypot(velocity[0], velocity[2]);
  const points: [number, Vec3][] = [[time, from]];
  let heading = Math.atan2(velocity[0], velocity[2]);
  let place = from;
  const along = (angle: number): Vec3 => [speed * Math.sin(angle), 0, speed * Math.cos(angle)];
  const most = (TURN_ACCELERATION / Math.max(speed, 1)) * TURN_STEP;
  // A whole circle is the limit: close in, the launch point may never come astern.
  for (let turned = 0; turned < 2 * Math.PI; turned += most) {
    const away = Math.atan2(place[0] - launchPoint[0], place[2] - launchPoint[2]) - heading;
    const turn = clamp(Math.atan2(Math.sin(away), Math.cos(away)), -most, most);
    place = addScaled(place, along(heading + turn / 2), TURN_STEP);
    heading += turn;
    points.push([(time += TURN_STEP), place]);
    if (Math.abs(turn) < most) break;
  }
  return pathThrough([...points, [time + FAR_FUTURE, addScaled(place, along(heading), FAR_FUTURE)]]);
}

/** By how many metres a launch from a range misses, beyond the reach of its fuse. Negative if it hits. */
type Shortfall = (range: number) => number;

/** Narrows the gap between a range that hits and one that misses down to the ratio `precision`, and gives the one that hits. */
function edgeBetween(shortfall: Shortfall, hit: number, miss: number, precision: number): number {
  while (hit < miss / precision || miss < hit / precision) {
    const middle = Math.sqrt(hit * miss);
    if (shortfall(middle) < 0) hit = middle;
    else miss = middle;
  }
  return hit;
}

/** A target that starts a metre nearer is missed by about a metre less, so each miss tells how many ranges need not be tried. */
function greatestHit(shortfall: Shortfall, farthest: number, precision: number): number | null {
  for (let miss = farthest, metres = 0; miss > LEAST_RANGE;) {
    // A missile that has lost its target misses by far more than that, so no step is longer than half the range.
    const range = Math.max(LEAST_RANGE, miss / 2, Math.min(miss / STEP_DOWN, miss - metres));
    metres = shortfall(range);
    if (metres < 0) {
      // After a long step, the next range out most often misses, which spares narrowing the whole gap.
      const next = range * STEP_DOWN;
      if (next * STEP_DOWN < miss && shortfall(next) >= 0) miss = next;
      return edgeBetween(shortfall, range, miss, precision);
    }
    miss = range;
  }
  return null;
}

function leastHit(shortfall: Shortfall, greatest: number): number | null {
  const steps = Math.ceil(Math.log(greatest / LEAST_RANGE) / Math.log(STEP_UP));
  const rangeAt = (step: number): number => LEAST_RANGE * (greatest / LEAST_RANGE) ** (step / steps);
  for (let step = 0; step <= steps; step++)
    if (shortfall(rangeAt(step)) < 0)
      return edgeBetween(shortfall, rangeAt(step), rangeAt(Math.max(0, step - 1)), FINE);
  return null;
}

/** The fuse's reach and a frame's flight, in metres, with room to spare. */
const BEYOND_PATH = 100;

/** Nothing hits from farther than a missile that flies dead straight, to where its target is when its path runs out. */
function farthestHit({ launches, weather }: WeaponEnvironment, launch: number, sight: Vec3, velocity: Vec3): number {
  const path = launches.range[launch];
  const seconds = poweredSeconds(launches, launch);
  const moved = scale(subtract(velocity, windAt(weather, launches.time[launch])), seconds);
  const away = dot(moved, sight);
  const across = dot(moved, moved) - away ** 2;
  // A target that is faster than the missile may still be met on its way past.
  return across + away ** 2 < path ** 2 ? Math.sqrt(path ** 2 - across) - away + BEYOND_PATH : path + length(moved);
}

/** One range to find, with the others left null, which saves most of the work. `greatest` is found only to 2%. */
export type OneRange = 'greatest' | 'turn-away';

const NO_REACH: Reach = { minRange: null, maxRange: null, minRangeWithoutLock: null, turnAwayRange: null };

export function reachOf(
  environment: WeaponEnvironment,
  launch: number,
  attitude: Attitude,
  target: ReplayObject,
  wanted?: OneRange,
): Reach {
  const { launches } = environment;
  const time = launches.time[launch];
  const origin = vec3At(launches.position, launch * 3);
  const sight = normalize(subtract(positionAt(target.track, time), origin));
  const velocity = motionAt(target, time).velocityAt(time);
  const weapon = weaponOf(launches.type[launch]);
  const canCircle = steersByLock(weapon);
  const against =
    (pathFrom: (place: Vec3) => Path, isLocked: boolean): Shortfall =>
    (range) => {
      const target = pathFrom(addScaled(origin, sight, range));
      const { miss } = intercept(environment, launch, attitude, { target, isLocked: () => isLocked, flares: [] });
      return (miss - 1) * (FUSE_RADII[weapon] ?? 0);
    };
  const straight = (place: Vec3): Path =>
    pathThrough([
      [time, place],
      [time + FAR_FUTURE, addScaled(place, velocity, FAR_FUTURE)],
    ]);
  const turning = (place: Vec3): Path => turningAway(time, place, velocity, origin);

  const farthest = Math.min(farthestHit(environment, launch, sight, velocity), 1e6);
  if (!(farthest > LEAST_RANGE)) return NO_REACH;
  const turnAwayRange = wanted === 'greatest' ? null : greatestHit(against(turning, canCircle), farthest, FINE);
  if (wanted === 'turn-away') return { ...NO_REACH, turnAwayRange };
  const maxRange = greatestHit(against(straight, canCircle), farthest, wanted === 'greatest' ? STEP_DOWN : FINE);
  if (wanted === 'greatest') return { ...NO_REACH, maxRange };
  const least = (isLocked: boolean): number | null =>
    maxRange && maxRange > LEAST_RANGE ? leastHit(against(straight, isLocked), maxRange) : maxRange;
  const minRange = least(canCircle);
  return {
    minRange,
    maxRange,
    minRangeWithoutLock: canCircle ? least(false) : minRange,
    turnAwayRange,
  };
}
