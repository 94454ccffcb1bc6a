import { axesOf } from '../../geometry/attitude';
import { addScaled, vec3At, type Vec3 } from '../../geometry/vec3';
import { weaponOf, type Launches, type Weapon } from '../../replay/model';
import { lastAtOrBefore, type Track } from '../../replay/track';
import { windAt } from '../../replay/weather';
import { airDensity, GRAVITY } from '../atmosphere';
import type { Surroundings } from '../flight-data';
import { FLIGHT_STEP, type Flight } from './flight';

/** What a flight needs to know of its surroundings. */
export interface Range extends Surroundings {
  launches: Launches;
  elevationAt(x: number, z: number): number;
  /** No ground is higher. */
  summit: number;
}

/** What the file does not record, and so must be supposed. */
export interface Guidance {
  target: Track;
  /** The shooter keeps its lock, which steers an AIM120 or AIM9X even outside the seeker's angle. */
  locked: boolean;
  /** Those that may decoy it, in time order. */
  flares: Flight[];
}

/** A weapon flown to the end of its range, through anything in its way. */
export interface Trial {
  flight: Flight;
  /** When it first reached the ground; Infinity if never. */
  grounded: number;
  /** When it first steered for a flare, and when it lost its target for good; Infinity if never. */
  decoyed: number;
  lost: number;
}

/** The game steps once a frame, at most 0.025 s. */
const SUBSTEPS = 3;
const DT = FLIGHT_STEP / SUBSTEPS;
const LONGEST_FLIGHT = 300;
/** A flight goes on this long under the ground, since the true one may have just cleared it. */
const UNDERGROUND_SECONDS = 4;
const UNGUIDED_SECONDS: Partial<Record<Weapon, number>> = { AIM120: 3, AGM65: 1.6, AIM9X: 0.5 };
const [THRUST, BRAKING] = [50, 20];
const FLARE_SPEED = 120;
const RETARDER = (0.5 * 0.8) / 226.8;
const LOST_BEHIND = -300;

export const isBomb = (weapon: Weapon): boolean =>
  weapon === 'B500' || weapon === 'B250' || weapon === 'B500HD' || weapon === 'FUEL';

export const isMissile = (weapon: Weapon): boolean =>
  weapon === 'AIM9' || weapon === 'AIM9X' || weapon === 'AIM120' || weapon === 'AGM65';

/** A gun round flies by gravity and wind alone, so its place needs no stepping. */
export function roundPosition(
  { launches, weather }: Pick<Range, 'launches' | 'weather'>,
  launch: number,
  age: number,
): Vec3 {
  const { forward } = axesOf(vec3At(launches.attitude, launch * 3));
  const flown = addScaled(vec3At(launches.position, launch * 3), forward, launches.speed[launch] * age);
  const drifted = addScaled(flown, windAt(weather, launches.time[launch]), age);
  drifted[1] -= (GRAVITY * age * age) / 2;
  return drifted;
}

/** Turns a missile toward its target by the game's pure pursuit. In plain numbers: it runs a million times a replay. */
class Seeker {
  /** Right, up and forward. */
  readonly axes: Float64Array;
  decoyed = Infinity;
  lost = Infinity;
  private sample: number;
  private firstFlare = 0;
  private readonly aim = new Float64Array(3);

  constructor(
    private readonly guidance: Guidance,
    attitude: Vec3,
    start: number,
    private readonly seekerAngle: number,
    private readonly turnStep: number,
  ) {
    const { right, up, forward } = axesOf(attitude);
    this.axes = Float64Array.of(...right, ...up, ...forward);
    this.sample = Math.max(0, lastAtOrBefore(guidance.target.time, start));
  }

  steer(time: number, x: number, y: number, z: number, rangeLeft: number): void {
    const { aim, guidance } = this;
    const { target, flares } = guidance;
    const last = target.time.length - 1;
    while (this.sample < last && target.time[this.sample + 1] <= time) this.sample++;
    const [i, j] = [this.sample, Math.min(this.sample + 1, last)];
    const share = j > i ? Math.max(0, time - target.time[i]) / (target.time[j] - target.time[i] || 1) : 0;
    this.look(
      target.x[i] + (target.x[j] - target.x[i]) * share - x,
      target.y[i] + (target.y[j] - target.y[i]) * share - y,
      target.z[i] + (target.z[j] - target.z[i]) * share - z,
    );
    let [right, up, ahead] = [aim[0], aim[1], aim[2]];

    let nearest = rangeLeft;
    while (this.firstFlare < flares.length && flares[this.firstFlare].end < time) this.firstFlare++;
    for (let f = this.firstFlare; f < flares.length && flares[f].start <= time; f++) {
      const { start, end, origin, points } = flares[f];
      if (end <= time) continue;
      const steps = (time - start) / FLIGHT_STEP;
      const [at, part] = [Math.floor(steps) * 3, steps % 1];
      this.look(
        origin[0] + points[at] + (points[at + 3] - points[at]) * part - x,
        origin[1] + points[at + 1] + (points[at + 4] - points[at + 1]) * part - y,
        origin[2] + points[at + 2] + (points[at + 5] - points[at + 2]) * part - z,
      );
      // The game does not take the root here, so only a flare nearly dead ahead works.
      if (aim[2] > 0 && aim[2] < nearest && Math.atan2(aim[0] ** 2 + aim[1] ** 2, aim[2]) < this.seekerAngle) {
        [right, up, ahead] = [aim[0], aim[1], aim[2]];
        nearest = ahead;
        this.decoyed = Math.min(this.decoyed, time);
      }
    }

    if (guidance.locked || Math.atan2(Math.sqrt(right * right + up * up), ahead) < this.seekerAngle) {
      this.turn(0, Math.atan2(right, ahead));
      this.turn(3, Math.atan2(up, ahead));
    } else if (ahead < LOST_BEHIND) this.lost = time;
  }

  private look(east: number, up: number, north: number): void {
    const { axes, aim } = this;
    for (let axis = 0; axis < 3; axis++)
      aim[axis] = east * axes[axis * 3] + up * axes[axis * 3 + 1] + north * axes[axis * 3 + 2];
  }

  /** Swings the nose toward the axis at this place in `axes`. */
  private turn(toward: number, wanted: number): void {
    const { axes, turnStep } = this;
    const angle = Math.max(-turnStep, Math.min(turnStep, wanted));
    const sin = Math.sin(angle);
    const cos = Math.sqrt(1 - sin * sin);
    for (let i = 0; i < 3; i++) {
      const nose = axes[6 + i];
      axes[6 + i] = nose * cos + axes[toward + i] * sin;
      axes[toward + i] = axes[toward + i] * cos - nose * sin;
    }
  }
}

const scratch = new Float32Array((LONGEST_FLIGHT / FLIGHT_STEP + 2) * 3);

/** Flies a missile, rocket, bomb or flare again, by the game's rules. */
export function fly(range: Range, launch: number, guidance?: Guidance): Trial {
  const { launches } = range;
  const weapon = weaponOf(launches.type[launch]);
  const [start, topSpeed] = [launches.time[launch], launches.topSpeed[launch]];
  const [origin, attitude] = [vec3At(launches.position, launch * 3), vec3At(launches.attitude, launch * 3)];
  const seeker =
    guidance && new Seeker(guidance, attitude, start, launches.seekerAngle[launch], launches.turnRate[launch] * DT);
  const guidedFrom = start + (UNGUIDED_SECONDS[weapon] ?? 0);
  const isPowered = isMissile(weapon) || weapon === 'RKT';
  let [x, y, z] = origin;
  let [east, up, north] = axesOf(attitude).forward;
  let speed = launches.speed[launch];
  let rangeLeft = isBomb(weapon) ? Infinity : launches.range[launch];
  let [time, end, grounded] = [start, Infinity, Infinity];
  let wind = windAt(range.weather, start);
  let count = 1;

  for (; count < 2 || (time < end && count * 3 < scratch.length); count++) {
    if (count % 10 === 0) wind = windAt(range.weather, time);
    const heightBefore = y;
    for (let substep = 0; substep < SUBSTEPS; substep++) {
      if (isPowered) {
        if (seeker && time >= guidedFrom && seeker.lost === Infinity) {
          seeker.steer(time, x, y, z, rangeLeft);
          east = seeker.axes[6];
          up = seeker.axes[7];
          north = seeker.axes[8];
        }
        speed += (speed < topSpeed ? THRUST : -BRAKING) * DT;
      } else {
        const rise = up * speed - GRAVITY * DT;
        const fallen = Math.sqrt((east * speed) ** 2 + rise ** 2 + (north * speed) ** 2) || 1;
        east *= speed / fallen;
        north *= speed / fallen;
        up = rise / fallen;
        const drag =
          weapon === 'B500HD'
            ? RETARDER * airDensity(y) * fallen ** 2
            : weapon === 'FLR' && fallen > FLARE_SPEED
              ? BRAKING
              : 0;
        speed = Math.max(0, fallen - drag * DT);
      }
      x += (east * speed + wind[0]) * DT;
      y += (up * speed + wind[1]) * DT;
      z += (north * speed + wind[2]) * DT;
      time += DT;
      rangeLeft -= speed * DT;
      if (rangeLeft <= 0) end = Math.min(end, time);
    }
    scratch[count * 3] = x - origin[0];
    scratch[count * 3 + 1] = y - origin[1];
    scratch[count * 3 + 2] = z - origin[2];
    const depth = y <= range.summit && grounded === Infinity ? range.elevationAt(x, z) - y : -1;
    if (depth >= 0) {
      grounded = time - FLIGHT_STEP * Math.min(1, depth / Math.max(heightBefore - y, 1e-6));
      end = Math.min(end, grounded + (isMissile(weapon) ? UNDERGROUND_SECONDS : 0));
    }
  }
  const flight = { start, end: Math.min(end, time), origin, points: scratch.slice(0, count * 3) };
  return {
    flight,
    grounded: grounded <= flight.end ? grounded : Infinity,
    decoyed: seeker?.decoyed ?? Infinity,
    lost: seeker?.lost ?? Infinity,
  };
}
