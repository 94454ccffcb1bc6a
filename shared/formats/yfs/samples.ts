import { doubled, type Column } from '../../model/columns';
import type { ReplayObject } from '../../model/replay/model';
import {
  AircraftFlag,
  AircraftStatus,
  angleSteps,
  GroundStatus,
  packedTrack,
  type Track,
} from '../../model/replay/track';
import { CutOff } from './blocks';
import type { Lines, Reading } from './lines';

const TIME = 0;
const POSE = 1;
const STATUS = 2;
const AIMS = 3;
const CONTROLS = 4;
const TURRETS = 5;

interface Layout {
  /** The kinds of line in one sample, in order. */
  steps: number[];
  /** The fewest numbers that each of those lines may hold. */
  least: number[];
}

const layout = (steps: number[], least: number[]): Layout => ({ steps, least });

/** By version. Later versions are read as the last one known. */
const LAYOUTS: Record<ReplayObject['kind'], Layout[]> = {
  aircraft: [
    layout([TIME, POSE, STATUS], [1, 6, 10]),
    layout([TIME, POSE, STATUS], [1, 7, 13]),
    layout([TIME, POSE, STATUS], [1, 7, 18]),
    layout([TIME, POSE, STATUS, TURRETS], [1, 7, 18, 1]),
    layout([TIME, POSE, STATUS, TURRETS], [1, 7, 18, 1]),
  ],
  ground: [
    layout([TIME, POSE, STATUS, AIMS], [1, 6, 2, 3]),
    layout([TIME, POSE, STATUS, AIMS], [1, 6, 2, 9]),
    layout([TIME, POSE, STATUS, AIMS, TURRETS], [1, 6, 2, 9, 1]),
    layout([TIME, POSE, STATUS, AIMS, CONTROLS, TURRETS], [1, 6, 2, 9, 6, 1]),
  ],
};
const STATUS_WIDTH = { aircraft: Object.keys(AircraftStatus).length, ground: Object.keys(GroundStatus).length };
const MOST_TURRETS = 64;
/** A time or coordinate past this is damage, not flight. */
const LARGEST = 1e9;
const FIRST_ROOM = 1024;

/** Reads blocks of samples into working columns, which every block reuses, and cuts each track from them to size. */
export class SampleReader {
  private time = new Float64Array(FIRST_ROOM);
  private x = new Float64Array(FIRST_ROOM);
  private y = new Float32Array(FIRST_ROOM);
  private z = new Float64Array(FIRST_ROOM);
  private heading = new Int16Array(FIRST_ROOM);
  private pitch = new Int16Array(FIRST_ROOM);
  private bank = new Int16Array(FIRST_ROOM);
  private g = new Float32Array(FIRST_ROOM);
  private status = new Uint8Array(FIRST_ROOM * STATUS_WIDTH.aircraft);
  private aims = new Float32Array(FIRST_ROOM);
  private turrets = new Float32Array(FIRST_ROOM);

  private layout = LAYOUTS.aircraft[0];
  private statusWidth = 0;
  private turretCount = 0;
  /** Which line of a sample comes next. */
  private step = 0;
  private sound = true;
  private kept = 0;
  private whole = 0;
  private claimed = 0;

  constructor(private readonly lines: Lines) {}

  /** Reads up to the next keyword, whatever count the file claims. */
  *read(object: ReplayObject, claimed: number, version: number): Reading {
    const { lines } = this;
    const layouts = LAYOUTS[object.kind];
    if (!layouts[version]) lines.warn('yfs.sampleVersion', { version, used: layouts.length - 1 });
    this.layout = layouts[version] ?? layouts[layouts.length - 1];
    this.statusWidth = STATUS_WIDTH[object.kind];
    this.claimed = claimed;
    this.step = this.kept = this.whole = this.turretCount = 0;
    let metKeyword = false;
    while (!metKeyword && (yield* lines.more())) metKeyword = this.readLines();
    object.samples = this.whole;
    object.sampleVersion = version;
    object.track = this.cutTrack(object.kind);
    if (object.kind === 'aircraft' && version < 4) upgradeStatus(object.track, version);
    if (this.whole === claimed) return;
    if (metKeyword) return lines.warn('yfs.sampleCount', { id: object.id, whole: this.whole, claimed });
    const values = { whole: this.whole, claimed, id: object.id, time: this.time[this.kept - 1] };
    throw new CutOff(this.kept ? 'yfs.endsInSamplesAt' : 'yfs.endsInSamples', values);
  }

  /** Reads the lines at hand; true on meeting a keyword. */
  private readLines(): boolean {
    const { lines, statusWidth } = this;
    const { values } = lines;
    const { steps, least } = this.layout;
    while (lines.ready) {
      const { step } = this;
      if (steps[step] !== STATUS || !lines.integersInto(this.status, this.kept * statusWidth, statusWidth)) {
        const count = lines.numbers();
        const isPlain = count >= least[step] && (step > 0 || count === 1) && !Number.isNaN(values[0]);
        if (!isPlain || lines.unterminated) {
          if (count && lines.atKeyword) {
            lines.unread();
            return true;
          }
          if (!this.canUse(count)) continue;
        }
        this.store(steps[this.step], count);
      }
      if (++this.step < steps.length) continue;
      this.step = 0;
      this.whole++;
      if (this.sound) this.kept++;
      else lines.warn('yfs.unsoundSample');
    }
    return false;
  }

  /** Judges a line that is out of the ordinary. After damage, reading picks up at what may be a sample's time. */
  private canUse(count: number): boolean {
    if (count === 0 || (this.lines.unterminated && !this.endsWhole(count))) return false;
    if (count >= this.layout.least[this.step] && (this.step > 0 || count === 1)) return true;
    this.lines.warn('yfs.damagedSample');
    this.step = 0;
    return count === 1;
  }

  /** Whether a last line with no line end can be trusted not to stop in the middle of a number. */
  private endsWhole(count: number): boolean {
    const { steps, least } = this.layout;
    if (steps[this.step] === TURRETS) return count > this.lines.values[0] * 3;
    return count >= least[this.step] && this.whole === this.claimed - 1;
  }

  private store(kind: number, count: number): void {
    const { values } = this.lines;
    const row = this.kept;
    if (kind === TIME) {
      if (row === this.time.length) this.grow();
      this.time[row] = values[0];
      this.sound = Math.abs(values[0]) < LARGEST && (row === 0 || values[0] >= this.time[row - 1]);
    } else if (kind === POSE) {
      let size = 0;
      for (let i = 0; i < 6; i++) size += Math.abs(values[i]);
      if (!(size < LARGEST)) this.sound = false;
      this.x[row] = values[0];
      this.y[row] = values[1];
      this.z[row] = values[2];
      this.heading[row] = angleSteps(values[3]);
      this.pitch[row] = angleSteps(values[4]);
      this.bank[row] = angleSteps(values[5]);
      this.g[row] = count > 6 && Math.abs(values[6]) < LARGEST ? values[6] : 1;
    } else if (kind === STATUS) {
      const { status, statusWidth } = this;
      for (let i = count; i < statusWidth; i++) values[i] = 0;
      for (let i = 0, at = row * statusWidth; i < statusWidth; i++) status[at++] = values[i];
    } else if (kind === TURRETS) {
      if (row === 0) this.turretCount = Math.max(0, Math.min(values[0] | 0, MOST_TURRETS));
      if (this.turretCount) this.turrets = this.storeAngles(this.turrets, this.turretCount * 3, 1, count);
    } else if (kind === AIMS) {
      // Version 0 has one aim for all three weapons.
      if (count < 9) values.copyWithin(3, 0, 3).copyWithin(6, 0, 3);
      this.aims = this.storeAngles(this.aims, 9, 0, 9);
    } else this.status.set(values.subarray(0, 6), row * this.statusWidth + GroundStatus.steering);
  }

  private storeAngles(
    column: Float32Array<ArrayBuffer>,
    width: number,
    first: number,
    count: number,
  ): Float32Array<ArrayBuffer> {
    const { values } = this.lines;
    const start = this.kept * width;
    const roomy = start + width > column.length ? doubled(column) : column;
    for (let i = 0; i < width; i++) {
      roomy[start + i] = first + i < count && Math.abs(values[first + i]) < LARGEST ? values[first + i] : 0;
    }
    return roomy;
  }

  private grow(): void {
    for (const name of ['time', 'x', 'z'] as const) this[name] = doubled(this[name]);
    for (const name of ['y', 'g'] as const) this[name] = doubled(this[name]);
    for (const name of ['heading', 'pitch', 'bank'] as const) this[name] = doubled(this[name]);
    this.status = doubled(this.status);
  }

  private cutTrack(kind: ReplayObject['kind']): Track {
    const { kept, time, x, z, y, g, aims, turrets, heading, pitch, bank, status, statusWidth, turretCount } = this;
    const [gWidth, aimsWidth] = kind === 'aircraft' ? [1, 0] : [0, 9];
    const widthOf = (column: Column): number =>
      column === status
        ? statusWidth
        : column === g
          ? gWidth
          : column === aims
            ? aimsWidth
            : column === turrets
              ? turretCount * 3
              : 1;
    return packedTrack(
      { time, x, z, y, g, aims, turrets, heading, pitch, bank, status, statusWidth, turretCount },
      (column) => kept * widthOf(column),
    );
  }
}

/** Before version 4 smoke is on or off for all generators; in version 0 any flag means afterburner. */
function upgradeStatus({ status, statusWidth }: Track, version: number): void {
  for (let row = 0; row < status.length; row += statusWidth) {
    if (status[row + AircraftStatus.smoke]) status[row + AircraftStatus.smoke] = 255;
    if (version === 0 && status[row + AircraftStatus.flags])
      status[row + AircraftStatus.flags] = AircraftFlag.afterburner;
  }
}
