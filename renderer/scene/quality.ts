import { median } from '#shared/model/collections';

/** The shares of full resolution to choose from, the best first. Below the second, effects are left out too. */
const RESOLUTIONS = [1, 0.8, 0.64, 0.5, 0.4];
const LOWEST = RESOLUTIONS.length - 1;
/** A frame's time, in milliseconds, above which quality is given up, and below which more is tried. */
const SLOW = 1000 / 40;
const FAST = 1000 / 55;
const FRAMES_JUDGED = 6;
const FIRST_WAIT = 2000;
/** A paused view is at rest once it has not moved for this long. */
export const REST_MS = 150;

export interface Quality {
  /** The share of full resolution. */
  resolution: number;
  /** False while they are given up to hold the frame rate. */
  hasEffects: boolean;
}

export const FULL_QUALITY: Quality = { resolution: 1, hasEffects: true };

/** Chooses the best quality that holds the frame rate, from the times at which frames are drawn. */
export class QualityGovernor {
  private level: number;
  private last = NaN;
  private intervals: number[] = [];
  private atFull = Infinity;
  /** Each try at a better quality that fails doubles the wait before the next. */
  private wait = FIRST_WAIT;
  private changedAt = -Infinity;
  private wasRaised = false;
  private movedAt = -Infinity;
  private heldUntil = -Infinity;

  constructor(isSoftware = false) {
    this.level = isSoftware ? LOWEST - 1 : 0;
  }

  /** For a frame of a replay that is playing. */
  next(now: number): Quality {
    if (now > this.last) this.intervals.push(now - this.last);
    this.last = now;
    if (this.intervals.length >= FRAMES_JUDGED) this.judge(median(this.intervals.splice(0)), now);
    return this.quality;
  }

  /** For a frame of one that is paused. It is in full once the camera and the playhead have come to rest. */
  paused(now: number, hasMoved: boolean): Quality {
    // The time until the next frame says nothing about its cost.
    this.last = NaN;
    if (hasMoved) this.movedAt = now;
    return now - this.movedAt < REST_MS ? this.quality : FULL_QUALITY;
  }

  private get quality(): Quality {
    return { resolution: RESOLUTIONS[this.level], hasEffects: this.level < 2 };
  }

  private judge(interval: number, now: number): void {
    if (this.level === 0) this.atFull = interval;
    if (now < this.heldUntil) return;
    if (interval > SLOW && this.level === LOWEST && interval > 0.9 * this.atFull) {
      // Pixels are not what is slow: the screen may run at 30 Hz.
      this.heldUntil = now + (this.wait *= 4);
      this.level = 0;
    } else if (interval > SLOW && this.level < LOWEST) {
      if (this.wasRaised) this.wait *= 2;
      this.change(interval > 2 * SLOW ? 2 : 1, now);
    } else if (interval < FAST && this.level > 0 && now > this.changedAt + this.wait) this.change(-1, now);
  }

  private change(steps: number, now: number): void {
    this.level = Math.min(LOWEST, this.level + steps);
    this.wasRaised = steps < 0;
    this.changedAt = now;
  }
}
