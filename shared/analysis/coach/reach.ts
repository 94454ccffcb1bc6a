import type { Attitude } from '../../geometry/attitude';
import { clamp } from '../../geometry/scalar';
import { addScaled, dot, length, normalize, scale, subtract, vec3At, type Vec3 } from '../../geometry/vec3';
import { weaponOf, type ReplayObject } from '../../model/replay/model';
import { positionAt } from '../../model/replay/pose';
import { windAt } from '../../model/replay/weather';
import { GRAVITY } from '../atmosphere';
import { motionAt } from '../velocity';
import { THRUST, type WeaponEnvironment } from '../weapons/motion';
import { steersByLock, type Path } from '../weapons/seeker';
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
/** Ranges are tried in steps of this ratio, and an edge is then halved so many times. */
const STEP = 1.04;
const HALVINGS = 5;
const LONGEST_STRIDE = 16;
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

/** The first range that hits, going from one range toward another. A rough search takes the first for a miss, doubles its stride, and stops at 2%. */
function firstHit(hits: (range: number) => boolean, from: number, to: number, isRough = false): number | null {
  const steps = Math.ceil(Math.abs(Math.log(to / from)) / Math.log(STEP));
  const rangeAt = (step: number): number => from * (to / from) ** (step / steps);
  let [miss, hit] = [0, Number(isRough)];
  while (hit <= steps && !hits(rangeAt(hit)))
    [miss, hit] = [hit, hit + (isRough ? Math.min(hit + 1, LONGEST_STRIDE) : 1)];
  if (hit > steps) return null;
  while (hit - miss > (isRough ? 0.5 : 0.5 ** HALVINGS))
    if (hits(rangeAt((miss + hit) / 2))) hit = (miss + hit) / 2;
    else miss = (miss + hit) / 2;
  return rangeAt(hit);
}

/** The fuse's reach and a frame's flight, in metres, with room to spare. */
const BEYOND_PATH = 100;

/** Nothing hits from farther than a missile that flies dead straight, to where its target is when its path runs out. */
function farthestHit({ launches, weather }: WeaponEnvironment, launch: number, sight: Vec3, velocity: Vec3): number {
  const [path, top] = [launches.range[launch], launches.topSpeed[launch]];
  const speed = Math.min(launches.speed[launch], top);
  const peak = Math.min(top, Math.sqrt(speed ** 2 + 2 * THRUST * path));
  const seconds = (peak - speed) / THRUST + (path - (peak ** 2 - speed ** 2) / (2 * THRUST)) / peak;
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
  const canCircle = steersByLock(weaponOf(launches.type[launch]));
  const hitsWith =
    (pathFrom: (place: Vec3) => Path, isLocked: boolean) =>
    (range: number): boolean =>
      intercept(environment, launch, attitude, {
        target: pathFrom(addScaled(origin, sight, range)),
        isLocked: () => isLocked,
        flares: [],
      }).miss < 1;
  const straight = (place: Vec3): Path =>
    pathThrough([
      [time, place],
      [time + FAR_FUTURE, addScaled(place, velocity, FAR_FUTURE)],
    ]);
  const turning = (place: Vec3): Path => turningAway(time, place, velocity, origin);

  const farthest = Math.min(farthestHit(environment, launch, sight, velocity), 1e6);
  if (!(farthest > LEAST_RANGE)) return NO_REACH;
  const turnAwayRange = wanted === 'greatest' ? null : firstHit(hitsWith(turning, canCircle), farthest, LEAST_RANGE);
  if (wanted === 'turn-away') return { ...NO_REACH, turnAwayRange };
  const maxRange = firstHit(hitsWith(straight, canCircle), farthest, LEAST_RANGE, wanted === 'greatest');
  if (wanted === 'greatest') return { ...NO_REACH, maxRange };
  const least = (isLocked: boolean): number | null =>
    maxRange && maxRange > LEAST_RANGE ? firstHit(hitsWith(straight, isLocked), LEAST_RANGE, maxRange) : maxRange;
  const minRange = least(canCircle);
  return {
    minRange,
    maxRange,
    minRangeWithoutLock: canCircle ? least(false) : minRange,
    turnAwayRange,
  };
}
