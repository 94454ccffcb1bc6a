import { mix, scatter } from '#shared/geometry/scalar';
import { distance, scale, subtract, vec3At, type Vec3 } from '#shared/geometry/vec3';
import { memoize } from '#shared/model/collections';
import type { Model } from '#shared/model/mesh/model';

/** A light that falls on what is around it. */
export interface Lamp {
  position: Vec3;
  radius: number;
  /** 0 to 1. */
  colour: Vec3;
  /** The share of its light that comes and goes. */
  flicker: number;
}

const MOST_LAMPS = 32;
const FLICKERS_A_SECOND = 9;

export const lampsOf = memoize(({ lights }: Model): Lamp[] =>
  lights.flatMap(({ position, colour, radius, flicker = 0 }) =>
    radius ? { position, radius, flicker, colour: scale(vec3At(colour, 0), 1 / 255) } : [],
  ),
);

function brightness({ flicker, position: [x, , z] }: Lamp, time: number): number {
  const beat = time * FLICKERS_A_SECOND;
  const at = (step: number): number => scatter(Math.floor(beat) + step + Math.round(x * 31 + z * 57));
  return 1 - flicker * mix(at(0), at(1), beat - Math.floor(beat));
}

/** Fills the `lamps` array of surfaces.glsl with those that look largest from the eye. Returns how many. */
export function writeLamps(rows: number[], lamps: Lamp[], eye: Vec3, time: number): number {
  const rank = ({ position, radius }: Lamp): number => distance(position, eye) / radius;
  const chosen = lamps.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_LAMPS);
  const values = chosen.flatMap((lamp) => [
    ...subtract(lamp.position, eye),
    lamp.radius,
    ...scale(lamp.colour, brightness(lamp, time)),
    0,
  ]);
  if (chosen.length) rows.splice(0, rows.length, ...values);
  return chosen.length;
}
