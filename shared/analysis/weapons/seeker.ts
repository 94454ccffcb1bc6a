import { axesOf } from '../../geometry/attitude';
import type { Vec3 } from '../../geometry/vec3';
import type { Weapon } from '../../model/replay/model';
import { lastAtOrBefore } from '../../model/replay/track';
import { countSteps } from '../../model/step-limit';
import { FLIGHT_STEP, type Flight } from './flight';

/** Where something is over time. */
export type Path = Record<'time' | 'x' | 'y' | 'z', ArrayLike<number>>;

/** What the file does not record, and so must be supposed. */
export interface Guidance {
  target: Path;
  /** Whether the shooter has its lock at a time, which steers an AIM120 or AIM9X even outside the seeker's angle. */
  isLocked(time: number): boolean;
  /** The flares that may decoy it, in time order. */
  flares: Flight[];
}

type Missile = Record<'time' | 'x' | 'y' | 'z' | 'rangeLeft', number>;

const LOST_BEHIND = -300;
/** In the cosine of the angle off the nose. */
const VIEW_MARGIN = 0.05;
/** A flare that has burnt out or landed stays where it is for this long, unseen, and still decoys. */
export const FLARE_AFTERLIFE = 12.8;

/** Turns a missile toward its target by the game's pure pursuit. In plain numbers: it runs a million times a replay. */
export class Seeker {
  /** Right, up and forward. */
  readonly axes: number[];
  decoyed = Infinity;
  lost = Infinity;
  usedLock = false;
  /** How far off its target or decoy is, if that is dead ahead or well out of view; otherwise 0. */
  steadyRange = 0;
  private isTracking = false;
  /** Which flare it steers for; −1 for none. */
  private decoy = -1;
  private sample: number;
  private firstFlare = 0;
  /** Angles are compared by these, which spares all trigonometry in flight. */
  private readonly coneCos: number;
  private readonly coneTan: number;
  private readonly stepSin: number;
  private readonly stepCos: number;
  private readonly aim = [NaN, NaN, NaN];

  constructor(
    private readonly guidance: Guidance,
    attitude: Vec3,
    start: number,
    seekerAngle: number,
    turnStep: number,
  ) {
    this.coneCos = Math.cos(Math.min(seekerAngle, Math.PI));
    this.coneTan = seekerAngle < Math.PI / 2 ? Math.tan(seekerAngle) : Infinity;
    this.stepSin = Math.sin(Math.min(turnStep, Math.PI / 2));
    this.stepCos = Math.sqrt(1 - this.stepSin * this.stepSin);
    const { right, up, forward } = axesOf(attitude);
    this.axes = right.concat(up, forward);
    this.sample = Math.max(0, lastAtOrBefore(guidance.target.time, start));
  }

  steer(missile: Missile): void {
    const { time } = missile;
    const { aim, guidance } = this;
    const { flares } = guidance;
    this.lookAtTarget(missile);
    let right = aim[0];
    let up = aim[1];
    let ahead = aim[2];

    let nearest = missile.rangeLeft;
    this.decoy = -1;
    while (this.firstFlare < flares.length && flares[this.firstFlare].end + FLARE_AFTERLIFE < time) this.firstFlare++;
    let f = this.firstFlare;
    for (; f < flares.length && flares[f].start <= time; f++) {
      if (flares[f].end + FLARE_AFTERLIFE <= time) continue;
      this.lookAtFlare(missile, flares[f]);
      // The game does not take the root here, so only a flare nearly dead ahead works.
      if (aim[2] > 0 && aim[2] < nearest && aim[0] * aim[0] + aim[1] * aim[1] < aim[2] * this.coneTan) {
        right = aim[0];
        up = aim[1];
        nearest = ahead = aim[2];
        this.decoy = f;
        this.decoyed = Math.min(this.decoyed, time);
      }
    }
    countSteps(f - this.firstFlare);

    const range = Math.sqrt(right * right + up * up + ahead * ahead);
    const isInView = ahead > this.coneCos * range;
    this.isTracking = isInView || guidance.isLocked(time);
    const isSteady = this.isTracking ? ahead > this.stepCos * range : ahead < (this.coneCos - VIEW_MARGIN) * range;
    this.steadyRange = isSteady ? range : 0;
    if (this.isTracking) {
      this.usedLock ||= !isInView;
      this.turn(0, right, ahead, this.stepCos);
      this.turn(3, up, ahead, this.stepCos);
    } else if (ahead < LOST_BEHIND) this.lost = time;
  }

  /** After steps without steering, puts the nose back on what it was tracking. */
  catchUp(missile: Missile): void {
    const { aim, decoy } = this;
    if (!this.isTracking) return;
    if (decoy < 0) this.lookAtTarget(missile);
    else this.lookAtFlare(missile, this.guidance.flares[decoy]);
    this.turn(0, aim[0], aim[2], -1);
    this.turn(3, aim[1], aim[2], -1);
  }

  private lookAtTarget({ time, x, y, z }: Missile): void {
    const { target } = this.guidance;
    const last = target.time.length - 1;
    while (this.sample < last && target.time[this.sample + 1] <= time) this.sample++;
    const i = this.sample;
    const j = i < last ? i + 1 : i;
    const share = j > i ? Math.max(0, time - target.time[i]) / (target.time[j] - target.time[i] || 1) : 0;
    this.look(
      target.x[i] + (target.x[j] - target.x[i]) * share - x,
      target.y[i] + (target.y[j] - target.y[i]) * share - y,
      target.z[i] + (target.z[j] - target.z[i]) * share - z,
    );
  }

  private lookAtFlare({ time, x, y, z }: Missile, { start, end, origin, points }: Flight): void {
    const steps = (Math.min(time, end - 1e-6) - start) / FLIGHT_STEP;
    const at = (steps | 0) * 3;
    const part = steps - (steps | 0);
    this.look(
      origin[0] + points[at] + (points[at + 3] - points[at]) * part - x,
      origin[1] + points[at + 1] + (points[at + 4] - points[at + 1]) * part - y,
      origin[2] + points[at + 2] + (points[at + 5] - points[at + 2]) * part - z,
    );
  }

  private look(east: number, up: number, north: number): void {
    const { axes, aim } = this;
    for (let axis = 0; axis < 3; axis++)
      aim[axis] = east * axes[axis * 3] + up * axes[axis * 3 + 1] + north * axes[axis * 3 + 2];
  }

  /** Swings the nose toward what lies `aside` along the axis at this place in `axes`: all the way if within `reachCos`, or else one step. */
  private turn(toward: number, aside: number, ahead: number, reachCos: number): void {
    const { axes } = this;
    const range = Math.sqrt(aside * aside + ahead * ahead);
    if (!range) return;
    const reaches = ahead > reachCos * range;
    const sin = reaches ? aside / range : aside < 0 ? -this.stepSin : this.stepSin;
    const cos = reaches ? ahead / range : this.stepCos;
    for (let i = 0; i < 3; i++) {
      const nose = axes[6 + i];
      axes[6 + i] = nose * cos + axes[toward + i] * sin;
      axes[toward + i] = axes[toward + i] * cos - nose * sin;
    }
  }
}

/** Whether the shooter's lock steers it even when its target is outside the seeker's angle. */
export const steersByLock = (weapon: Weapon): boolean => weapon === 'AIM120' || weapon === 'AIM9X';
