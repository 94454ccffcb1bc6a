import type { Attitude } from '../../geometry/attitude';
import { clamp, mix } from '../../geometry/scalar';
import type { Vec3 } from '../../geometry/vec3';
import { weaponOf, type Weapon } from '../../model/replay/model';
import { lastAtOrBefore } from '../../model/replay/track';
import { COAST_SHARE, Projectile, type WeaponEnvironment } from '../weapons/motion';
import { Seeker, type Guidance, type Path } from '../weapons/seeker';
import { FUSE_RADII } from '../weapons/strikes';

/** The step for which the game's own answers are known. */
const FRAME = 1 / 60;
const LONGEST_FLIGHT = 120;
/** A missile that has lost its target flies straight on, and is given this long to meet it by chance. */
const AFTER_LOSING = 1;

export interface Intercept {
  /** The nearest that it came, over its fuse's radius: below 1 it hits. */
  miss: number;
  time: number;
}

export const isAirToAirMissile = (weapon: Weapon): boolean => weapon in FUSE_RADII;

/** Flies a recorded missile again, against any target, until it hits or is spent. */
export function intercept(
  environment: WeaponEnvironment,
  launch: number,
  attitude: Attitude,
  guidance: Guidance,
): Intercept {
  const { launches, summit } = environment;
  const weapon = weaponOf(launches.type[launch]);
  const fuse = (FUSE_RADII[weapon] ?? 0) ** 2;
  // A launch is recorded with the time before its frame, and the place after it.
  const start = launches.time[launch] + FRAME;
  const seeker = new Seeker(guidance, attitude, start, launches.seekerAngle[launch], launches.turnRate[launch] * FRAME);
  const missile = new Projectile(environment, launch, attitude, weapon, seeker, FRAME);
  missile.time = start;
  const { time: times, x, y, z } = guidance.target;
  let sample = Math.max(0, Math.min(lastAtOrBefore(times, start), times.length - 2));
  let least = Infinity;
  let time = start;
  let east = NaN;
  let up = NaN;
  let north = NaN;
  let height = 0;
  while (
    missile.rangeLeft > 0 &&
    least >= fuse &&
    missile.time < Math.min(start + LONGEST_FLIGHT, seeker.lost + AFTER_LOSING)
  ) {
    // Nothing can be hit within a small share of the way to the target, nor within the height above the ground.
    if (height > 0) missile.coast(Math.min(Math.sqrt(east * east + up * up + north * north) * COAST_SHARE, height));
    missile.step();
    height = missile.y - (missile.y > summit ? summit : environment.elevationAt(missile.x, missile.z));
    if (height <= 0) break;
    while (sample < times.length - 2 && times[sample + 1] <= missile.time) sample++;
    const share = (missile.time - times[sample]) / (times[sample + 1] - times[sample] || 1);
    const eastStep = mix(x[sample], x[sample + 1], share) - missile.x - east;
    const upStep = mix(y[sample], y[sample + 1], share) - missile.y - up;
    const northStep = mix(z[sample], z[sample + 1], share) - missile.z - north;
    const along = clamp(
      -(east * eastStep + up * upStep + north * northStep) / (eastStep ** 2 + upStep ** 2 + northStep ** 2 || 1),
      0,
      1,
    );
    const squared = (east + eastStep * along) ** 2 + (up + upStep * along) ** 2 + (north + northStep * along) ** 2;
    if (squared < least) {
      least = squared;
      time = missile.time;
    }
    east = mix(x[sample], x[sample + 1], share) - missile.x;
    up = mix(y[sample], y[sample + 1], share) - missile.y;
    north = mix(z[sample], z[sample + 1], share) - missile.z;
  }
  return { miss: Math.sqrt(least / fuse), time };
}

/** A path through points that are given with their times. */
export function pathThrough(points: [time: number, place: Vec3][]): Path {
  const [time, x, y, z] = [0, 1, 2, 3].map(() => new Float64Array(points.length));
  points.forEach(([at, place], i) => {
    time[i] = at;
    x[i] = place[0];
    y[i] = place[1];
    z[i] = place[2];
  });
  return { time, x, y, z };
}
