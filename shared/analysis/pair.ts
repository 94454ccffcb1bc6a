import { bearingOf } from '../geometry/attitude';
import { angleBetween, dot, length, normalize, subtract } from '../geometry/vec3';
import type { ReplayObject } from '../model/replay/model';
import { airDataAt, energyOf, type Surroundings } from './flight-data';

/** How another object stands to one's own. SI, with angles in degrees. */
export interface PairData {
  range: number;
  /** Positive while closing. */
  closure: number;
  /** From the other's tail to oneself: 0 at its six, 180 on its nose. */
  aspect: number;
  /** Antenna train angle: from one's own nose to the other. */
  ata: number;
  /** Heading crossing angle: between the two noses. */
  hca: number;
  /** To the other, true. */
  bearing: number;
  /** The other's. */
  altitude: number;
  /** One's own specific energy, less the other's. */
  energyAdvantage: number;
}

/** Neither track may be empty. */
export function pairDataAt(own: ReplayObject, other: ReplayObject, around: Surroundings, time: number): PairData {
  const from = airDataAt(own, around, time);
  const to = airDataAt(other, around, time);
  const sight = subtract(to.pose.position, from.pose.position);
  return {
    range: length(sight),
    closure: dot(subtract(from.velocity, to.velocity), normalize(sight)),
    aspect: angleBetween(to.pose.forward, sight),
    ata: angleBetween(from.pose.forward, sight),
    hca: angleBetween(from.pose.forward, to.pose.forward),
    bearing: bearingOf(sight),
    altitude: to.altitude,
    energyAdvantage: energyOf(from.altitude, from.tas) - energyOf(to.altitude, to.tas),
  };
}
