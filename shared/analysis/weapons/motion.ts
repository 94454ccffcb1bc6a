import { axesOf, type Attitude } from '../../geometry/attitude';
import { addScaled, vec3At, type Vec3 } from '../../geometry/vec3';
import { memoize } from '../../model/collections';
import { extentOf } from '../../model/columns';
import { isBomb, isMissile, weaponOf, type Launches, type Replay, type Weapon } from '../../model/replay/model';
import { windAt } from '../../model/replay/weather';
import { countSteps } from '../../model/step-limit';
import { elevationAt } from '../../model/world/ground';
import type { Ground } from '../../model/world/map';
import { airDensity, GRAVITY } from '../atmosphere';
import type { Surroundings } from '../flight-data';
import { FLIGHT_STEP, type Flight } from './flight';
import { Seeker, type Guidance } from './seeker';

/** What a flight needs to know of its surroundings. */
export interface WeaponEnvironment extends Surroundings {
  launches: Launches;
  elevationAt(x: number, z: number): number;
  /** No ground is higher. */
  summit: number;
}

const summitOf = memoize(({ grids }: Ground): number =>
  grids.reduce((top, { heights }) => Math.max(top, extentOf(heights)[1]), 0),
);

export const weaponEnvironment = ({ launches }: Replay, { weather, map }: Surroundings): WeaponEnvironment => ({
  launches,
  weather,
  map,
  elevationAt: (x, z) => elevationAt(map?.ground, x, z),
  summit: map ? summitOf(map.ground) : 0,
});

/** A weapon flown to the end of its range, through anything in its way. */
export interface SimulatedFlight {
  flight: Flight;
  /** When it first reached the ground; Infinity if never. */
  grounded: number;
  /** When it first steered for a flare, and when it lost its target for good; Infinity if never. */
  decoyed: number;
  lost: number;
  /** Whether a lock steered it while its target was outside the seeker's angle. */
  usedLock: boolean;
}

/** The game steps once a frame, at most 0.025 s. */
const SUBSTEPS = 3;
const DT = FLIGHT_STEP / SUBSTEPS;
const LONGEST_FLIGHT = 300;
/** A flight goes on this long under the ground, since the true one may have just cleared it. */
const UNDERGROUND_SECONDS = 4;
const UNGUIDED_SECONDS: Partial<Record<Weapon, number>> = { AIM120: 3, AGM65: 1.6, AIM9X: 0.5 };
const THRUST = 50;
const BRAKING = 20;
/** A missile coasts for at most this share of the way to its target, and so many seconds. */
export const COAST_SHARE = 1 / 16;
const LONGEST_COAST = 0.25;
const FLARE_SPEED = 120;
const RETARDER = (0.5 * 0.8) / 226.8;

/** How long a missile takes to use up its range, at most: one that leaves faster than its top speed is taken to leave at that. */
export function poweredSeconds(launches: Launches, launch: number): number {
  const path = launches.range[launch];
  const top = launches.topSpeed[launch];
  const speed = Math.min(launches.speed[launch], top);
  const peak = Math.min(top, Math.sqrt(speed ** 2 + 2 * THRUST * path));
  return (peak - speed) / THRUST + (path - (peak ** 2 - speed ** 2) / (2 * THRUST)) / peak;
}

/** Where a gun round is at any time. It flies by gravity and wind alone, so that needs no stepping. */
export function roundPath(
  { launches, weather }: Pick<WeaponEnvironment, 'launches' | 'weather'>,
  launch: number,
): (time: number) => Vec3 {
  const start = launches.time[launch];
  const origin = vec3At(launches.position, launch * 3);
  const { forward } = axesOf(vec3At(launches.attitude, launch * 3));
  const velocity = addScaled(windAt(weather, start), forward, launches.speed[launch]);
  return (time) => {
    const age = time - start;
    const place = addScaled(origin, velocity, age);
    place[1] -= (GRAVITY * age * age) / 2;
    return place;
  };
}

/** A weapon in the air. Its steps are small methods on plain numbers, which V8 compiles early and cheaply. */
export class Projectile {
  time = NaN;
  x = NaN;
  y = NaN;
  z = NaN;
  /** When its range ran out. */
  spent = Infinity;
  wind: Vec3;
  private east = NaN;
  private up = NaN;
  private north = NaN;
  private speed = NaN;
  rangeLeft = NaN;
  private readonly topSpeed: number;
  private readonly isPowered: boolean;
  private readonly guidedFrom: number;

  constructor(
    { launches, weather }: WeaponEnvironment,
    launch: number,
    attitude: Attitude,
    private readonly weapon: Weapon,
    private readonly seeker: Seeker | null,
    private readonly dt = DT,
  ) {
    this.time = launches.time[launch];
    [this.x, this.y, this.z] = vec3At(launches.position, launch * 3);
    [this.east, this.up, this.north] = axesOf(attitude).forward;
    this.speed = launches.speed[launch];
    this.topSpeed = launches.topSpeed[launch];
    this.rangeLeft = isBomb(weapon) ? Infinity : launches.range[launch];
    this.isPowered = isMissile(weapon) || weapon === 'RKT';
    this.guidedFrom = this.time + (UNGUIDED_SECONDS[weapon] ?? 0);
    this.wind = windAt(weather, this.time);
  }

  step(): void {
    const seeker = this.activeSeeker();
    if (seeker) {
      seeker.steer(this);
      this.headAs(seeker);
    }
    this.move(1);
  }

  /**
   * Flies straight for up to so many metres, if steering at each step would change little: before the seeker starts,
   * after it has lost its target, or while that is far away and either dead ahead or out of its view.
   */
  coast(metres: number): void {
    const seeker = this.activeSeeker();
    const most = Math.min(metres, this.rangeLeft / 2, seeker ? seeker.steadyRange * COAST_SHARE : Infinity);
    const untilGuided = this.time < this.guidedFrom ? this.guidedFrom - this.time : Infinity;
    const steps = Math.floor(Math.min(most / this.speed, untilGuided, LONGEST_COAST) / this.dt);
    if (steps < 2) return;
    this.move(steps);
    if (!seeker) return;
    seeker.catchUp(this);
    this.headAs(seeker);
  }

  /** Null before the seeker starts, and after it has lost its target. */
  private activeSeeker(): Seeker | null {
    const { seeker } = this;
    return seeker && this.isPowered && this.time >= this.guidedFrom && seeker.lost === Infinity ? seeker : null;
  }

  private headAs({ axes }: Seeker): void {
    this.east = axes[6];
    this.up = axes[7];
    this.north = axes[8];
  }

  /** Only what is powered flies straight, and so can take more than one step at once. */
  private move(steps: number): void {
    const flown = this.isPowered ? this.drive(steps) : this.fall();
    const { wind } = this;
    const seconds = steps * this.dt;
    this.x += this.east * flown + wind[0] * seconds;
    this.y += this.up * flown + wind[1] * seconds;
    this.z += this.north * flown + wind[2] * seconds;
    this.time += seconds;
    this.rangeLeft -= flown;
    if (this.rangeLeft <= 0 && this.time < this.spent) this.spent = this.time;
  }

  /** This and `fall` change the speed, and return the metres flown through the air. */
  private drive(steps: number): number {
    const { dt, topSpeed } = this;
    let { speed } = this;
    let flown = 0;
    for (let i = 0; i < steps; i++) {
      speed += (speed < topSpeed ? THRUST : -BRAKING) * dt;
      flown += speed * dt;
    }
    this.speed = speed;
    return flown;
  }

  private fall(): number {
    const { speed, weapon } = this;
    const rise = this.up * speed - GRAVITY * this.dt;
    const fallen = Math.sqrt((this.east * speed) ** 2 + rise ** 2 + (this.north * speed) ** 2) || 1;
    this.east *= speed / fallen;
    this.north *= speed / fallen;
    this.up = rise / fallen;
    const drag =
      weapon === 'B500HD'
        ? RETARDER * airDensity(this.y) * fallen ** 2
        : weapon === 'FLR' && fallen > FLARE_SPEED
          ? BRAKING
          : 0;
    this.speed = Math.max(0, fallen - drag * this.dt);
    return this.speed * this.dt;
  }
}

const scratch = new Float32Array((LONGEST_FLIGHT / FLIGHT_STEP + 2) * 3);

/** Flies on to the next point of the path, and notes that. */
function advance(projectile: Projectile, origin: Vec3, point: number): void {
  for (let substep = 0; substep < SUBSTEPS; substep++) projectile.step();
  scratch[point * 3] = projectile.x - origin[0];
  scratch[point * 3 + 1] = projectile.y - origin[1];
  scratch[point * 3 + 2] = projectile.z - origin[2];
}

/** Flies a missile, rocket, bomb or flare again, by the game's rules. */
export function fly(
  range: WeaponEnvironment,
  launch: number,
  attitude: Attitude,
  guidance?: Guidance,
): SimulatedFlight {
  const { launches } = range;
  const weapon = weaponOf(launches.type[launch]);
  const start = launches.time[launch];
  const origin = vec3At(launches.position, launch * 3);
  const seeker = guidance
    ? new Seeker(guidance, attitude, start, launches.seekerAngle[launch], launches.turnRate[launch] * DT)
    : null;
  const projectile = new Projectile(range, launch, attitude, weapon, seeker);
  let grounded = Infinity;
  let end = Infinity;
  let count = 1;
  for (; count < 2 || (projectile.time < end && count * 3 < scratch.length); count++) {
    if (count % 10 === 0) projectile.wind = windAt(range.weather, projectile.time);
    const heightBefore = projectile.y;
    advance(projectile, origin, count);
    const { y } = projectile;
    if (projectile.spent < end) end = projectile.spent;
    const depth = y <= range.summit && grounded === Infinity ? range.elevationAt(projectile.x, projectile.z) - y : -1;
    if (depth >= 0) {
      grounded = projectile.time - FLIGHT_STEP * Math.min(1, depth / Math.max(heightBefore - y, 1e-6));
      end = Math.min(end, grounded + (isMissile(weapon) ? UNDERGROUND_SECONDS : 0));
    }
  }
  countSteps(100 + count * SUBSTEPS * (guidance ? 4 : 2));
  const flight = { start, end: Math.min(end, projectile.time), origin, points: scratch.slice(0, count * 3) };
  return {
    flight,
    grounded: grounded <= flight.end ? grounded : Infinity,
    decoyed: seeker?.decoyed ?? Infinity,
    lost: seeker?.lost ?? Infinity,
    usedLock: seeker?.usedLock ?? false,
  };
}
