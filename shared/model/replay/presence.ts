import { extentOf } from '../columns';
import { Grid } from '../../geometry/grid';
import type { Vec3 } from '../../geometry/vec3';
import { countSteps } from '../step-limit';
import type { Replay, ReplayObject } from './model';
import { timeIndex } from './time-index';

/** An aircraft is listed from this long before its first sample until this long after its last. */
const MARGIN = 2;
const CELL = 250;

/** A ground object, with a sphere that holds every place that it is ever at. */
interface Extent {
  object: ReplayObject;
  centre: Vec3;
  radius: number;
}

function extentAround(object: ReplayObject): Extent {
  const [x, y, z] = [object.track.x, object.track.y, object.track.z].map(extentOf);
  const centre: Vec3 = [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2, (z[0] + z[1]) / 2];
  return { object, centre, radius: Math.hypot(x[1] - x[0], y[1] - y[0], z[1] - z[0]) / 2 };
}

/** Narrows "which objects were there then?" to a few candidates, so that a search grows with neither time nor the map. */
export class Presence {
  /** In the file's order: every aircraft that exists at the time, and perhaps some more. */
  readonly aircraftAt: (time: number) => ReplayObject[];
  private readonly settled = new Grid<Extent>(CELL);
  private readonly roaming: Extent[] = [];
  /** No ground object is ever higher. */
  private top = -Infinity;

  constructor({ aircraft, ground }: Pick<Replay, 'aircraft' | 'ground'>) {
    this.aircraftAt = timeIndex(
      aircraft.filter(({ track }) => track.time.length),
      ({ track: { time } }) => [time[0] - MARGIN, time[time.length - 1] + MARGIN],
    );
    for (const extent of ground.filter(({ track }) => track.time.length).map(extentAround)) {
      if (extent.radius > CELL / 4) this.roaming.push(extent);
      else this.settled.add(extent, extent.centre[0], extent.centre[2]);
      this.top = Math.max(this.top, extent.centre[1] + extent.radius);
    }
  }

  /** Every ground object with samples that ever comes within `reach` of the point, and perhaps some more. */
  groundNear([x, y, z]: Vec3, reach: number): ReplayObject[] {
    const found: ReplayObject[] = [];
    if (y - reach > this.top) return found;
    for (const extents of [this.roaming, ...this.settled.around(x, z, reach + CELL / 4)]) {
      countSteps(1 + extents.length / 2);
      for (const { object, centre, radius } of extents)
        if ((centre[0] - x) ** 2 + (centre[1] - y) ** 2 + (centre[2] - z) ** 2 < (reach + radius) ** 2)
          found.push(object);
    }
    return found;
  }

  /** The aircraft at the time, and then the ground objects near the point. */
  near(point: Vec3, reach: number, time: number): ReplayObject[] {
    const found = this.aircraftAt(time).concat(this.groundNear(point, reach));
    // For what the caller will do with each.
    countSteps(20 * found.length);
    return found;
  }
}
