import { clamp, mix } from '../geometry/scalar';

export const GRAVITY = 9.807;

/** The game's air, a row every 4 km and linear between. */
const STEP = 4000;
const DENSITY = Float64Array.of(1.224991, 0.819122, 0.529999, 0.299988, 0.153, 0.084991);
const SPEED_OF_SOUND = Float64Array.of(340.294, 324.579, 308.063, 295.069, 295.069, 295.069);

export function byAltitude(table: Float64Array, altitude: number): number {
  const place = clamp(altitude / STEP, 0, table.length - 1);
  const row = Math.min(Math.floor(place), table.length - 2);
  return mix(table[row], table[row + 1], place - row);
}

export const airDensity = (altitude: number): number => byAltitude(DENSITY, altitude);

export const speedOfSound = (altitude: number): number => byAltitude(SPEED_OF_SOUND, altitude);
