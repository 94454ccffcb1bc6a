import { aimAlong, toWorld, type Attitude } from '../../geometry/attitude';
import { applyTo } from '../../geometry/transform';
import { add, addScaled, cross, length, normalize, scale, subtract, type Vec3 } from '../../geometry/vec3';
import { leastBy } from '../../model/collections';
import { LaunchList } from '../../model/replay/launch-list';
import { WEAPONS, type ReplayObject } from '../../model/replay/model';
import { positionAt, samplePosition, trackPose } from '../../model/replay/pose';
import { lastAtOrBefore } from '../../model/replay/track';
import { windAt } from '../../model/replay/weather';
import type { Dispenser } from '../../model/world/vehicle';
import type { Shot } from '../debrief';
import { motionAt } from '../velocity';
import { endedAt, type Flight } from '../weapons/flight';
import { fly, type WeaponEnvironment } from '../weapons/motion';
import { steersByLock, type Guidance, type Path } from '../weapons/seeker';
import { intercept, pathThrough } from './intercept';

/** Release times, in seconds from the launch, at which one more flare would have saved the target. */
export interface FlareSave {
  from: number;
  to: number;
  /** It holds whether or not the shooter kept the lock. Otherwise it holds only if they lost it. */
  certain: boolean;
}

export interface FlareStudy {
  saves: FlareSave[];
  /** A flare in the middle of the best span, and the missile that it draws away. */
  example: { flare: Flight; missile: Flight } | null;
}

export const RELEASE_STEP = 0.25;
const FIRST_RELEASE = -1;
const FLARE = { type: WEAPONS.indexOf('FLR'), path: 1000 };
/** The target's manoeuvre is measured over this long before the hit, and carried on for that long after it. */
const MANOEUVRE = { measured: 1, carried: 60 };
const PATH_STEP = 0.1;
/** A pass within this many fuse radii could go either way with the game's frame rate. */
const MARGIN = 1.2;

/** The recorded path up to the hit. After it the file shows a wreck, so the aircraft is taken to hold its turn. */
function pathPast(target: ReplayObject, from: number, hit: number): Path {
  const { track } = target;
  const last = hit - 0.3;
  const recorded: [number, Vec3][] = [];
  for (let i = Math.max(0, lastAtOrBefore(track.time, from)); track.time[i] < last; i++)
    recorded.push([track.time[i], samplePosition(track, i)]);
  const motion = motionAt(target, last);
  const before = motion.velocityAt(last - MANOEUVRE.measured);
  let velocity = motion.velocityAt(last);
  let place = positionAt(track, last);
  recorded.push([last, place]);
  const spin = scale(cross(normalize(before), normalize(velocity)), PATH_STEP / MANOEUVRE.measured);
  const speed = length(velocity);
  for (let age = PATH_STEP; age < MANOEUVRE.carried; age += PATH_STEP) {
    const next = scale(normalize(add(velocity, cross(spin, velocity))), speed);
    place = addScaled(place, add(velocity, next), PATH_STEP / 2);
    velocity = next;
    recorded.push([last + age, place]);
  }
  return pathThrough(recorded);
}

/** A flare leaves at the aircraft's velocity through the air, from its dispenser. */
function flareFrom(environment: WeaponEnvironment, target: ReplayObject, dispenser: Dispenser, time: number): Flight {
  const pose = trackPose(target.track, time);
  const airflow = subtract(motionAt(target, time).velocityAt(time), windAt(environment.weather, time));
  const velocity = add(airflow, toWorld(pose, dispenser.velocity));
  const { columns } = new LaunchList();
  columns.time[0] = time;
  columns.type[0] = FLARE.type;
  columns.position.set(applyTo(pose, dispenser.position));
  columns.speed[0] = length(velocity);
  columns.range[0] = FLARE.path;
  return fly({ ...environment, launches: columns }, 0, aimAlong(velocity)).flight;
}

function spansOf(releases: { time: number; certain: boolean }[]): FlareSave[] {
  const spans: FlareSave[] = [];
  for (const { time, certain } of releases) {
    const last = spans.at(-1);
    if (last?.certain === certain && time - last.to < 1.5 * RELEASE_STEP) last.to = time;
    else spans.push({ from: time, to: time, certain });
  }
  return spans;
}

/** The longest span that is certain, or else the longest. */
export const bestSave = (saves: FlareSave[]): FlareSave | undefined =>
  leastBy(saves, ({ from, to, certain }) => from - to - (certain ? 1e6 : 0));

export interface FlareQuestion {
  shot: Shot;
  attitude: Attitude;
  target: ReplayObject;
  dispenser: Dispenser;
  /** Those that were really in the air, in time order. */
  flares: Flight[];
}

/** Null if the missile cannot be made to hit as it did, so that nothing can be said of what would have stopped it. */
export function studyFlares(environment: WeaponEnvironment, question: FlareQuestion): FlareStudy | null {
  const { shot, attitude, target, dispenser } = question;
  const { launch, time, endTime, weapon } = shot;
  const turning = pathPast(target, time, endTime);
  const guidance = (path: Path, isLocked: boolean, flares: Flight[]): Guidance => ({
    target: path,
    isLocked: () => isLocked,
    flares,
  });
  const miss = (path: Path, isLocked: boolean, flares: Flight[]): number =>
    intercept(environment, launch, attitude, guidance(path, isLocked, flares)).miss;
  const canCircle = steersByLock(weapon);
  // It did hit, so if the real flares decoy it here, they did not in the game.
  const real = [question.flares, []].find((flares) => miss(turning, canCircle, flares) < 1);
  if (!real) return null;

  const withFlareAt = (release: number): [Flight, Flight[]] => {
    const flare = flareFrom(environment, target, dispenser, time + release);
    return [flare, [...real, flare].sort((a, b) => a.start - b.start)];
  };
  const releases: { time: number; certain: boolean }[] = [];
  for (let release = FIRST_RELEASE; time + release < endTime; release += RELEASE_STEP) {
    if (time + release < target.track.time[0]) continue;
    const [, flares] = withFlareAt(release);
    const unlocked = miss(turning, false, flares);
    if (unlocked < (canCircle ? 1 : MARGIN)) continue;
    releases.push({
      time: release,
      certain: !canCircle || (unlocked > MARGIN && miss(turning, true, flares) > MARGIN),
    });
  }
  const saves = spansOf(releases);
  const best = bestSave(saves);
  if (!best) return { saves, example: null };
  const [flare, flares] = withFlareAt(best.from + Math.floor((best.to - best.from) / 2 / RELEASE_STEP) * RELEASE_STEP);
  const { flight } = fly(environment, launch, attitude, guidance(turning, false, flares));
  return { saves, example: { flare, missile: endedAt(flight, Math.min(flight.end, endTime + 3)) } };
}
