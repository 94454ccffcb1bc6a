import { extentOf } from '../columns';
import type { Vec3 } from '../geometry/vec3';
import type { Replay, ReplayObject } from './model';
import { timeIndex } from './time-index';

/** An aircraft is listed from this long before its first sample until this long after its last. */
const MARGIN = 2;

/** Narrows "which objects were there then?" to a few candidates, so that a search does not grow with a replay's length. */
export class Presence {
  /** In the file's order: every aircraft that exists at the time, and perhaps some more. */
  readonly aircraftAt: (time: number) => ReplayObject[];
  private readonly ground: ReplayObject[];
  /** Four numbers for each ground object: its least and greatest x, then z. */
  private readonly extents: Float64Array;

  constructor({ aircraft, ground }: Pick<Replay, 'aircraft' | 'ground'>) {
    this.aircraftAt = timeIndex(
      aircraft.filter(({ track }) => track.time.length),
      ({ track: { time } }) => [time[0] - MARGIN, time[time.length - 1] + MARGIN],
    );
    this.ground = ground.filter(({ track }) => track.time.length);
    this.extents = Float64Array.from(this.ground.flatMap(({ track }) => [...extentOf(track.x), ...extentOf(track.z)]));
  }

  /** Those aircraft, and then every ground object with samples that ever comes within `reach` of the point. */
  near(point: Vec3, reach: number, time: number): ReplayObject[] {
    const { extents, ground } = this;
    const found = this.aircraftAt(time).slice();
    const x = point[0];
    const z = point[2];
    for (let i = 0; i < ground.length; i++) {
      const at = i * 4;
      if (
        x > extents[at] - reach &&
        x < extents[at + 1] + reach &&
        z > extents[at + 2] - reach &&
        z < extents[at + 3] + reach
      )
        found.push(ground[i]);
    }
    return found;
  }
}
