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

export type Stance = 'offensive' | 'neutral' | 'defensive';

/** By the angular advantage, which is 180° at the other's six with the nose on, 0° head-on, and −180° with the other at one's own six. */
export function stanceOf({ ata, aspect }: Pick<PairData, 'ata' | 'aspect'>): Stance {
  const advantage = 180 - ata - aspect;
  return advantage > 60 ? 'offensive' : advantage < -60 ? 'defensive' : 'neutral';
}

const MERGE = { range: 1852, hca: 90, secondsApart: 5 };

/** The times at which two aircraft passed each other, within a mile and going opposite ways. */
export function mergesIn(
  times: Float64Array,
  { range, closure, hca }: Record<'range' | 'closure' | 'hca', Float32Array>,
): number[] {
  const merges: number[] = [];
  for (const [i, time] of times.entries()) {
    const passes = closure[i - 1] > 0 && closure[i] <= 0 && range[i] < MERGE.range && hca[i] > MERGE.hca;
    if (passes && time - (merges.at(-1) ?? -Infinity) > MERGE.secondsApart) merges.push(time);
  }
  return merges;
}
