import { add, addScaled, lerp, subtract, vec3At, type Vec3 } from '../../geometry/vec3';

/** The seconds between the points of a flight. */
export const FLIGHT_STEP = 0.1;

/** A weapon's path. */
export interface Flight {
  start: number;
  end: number;
  origin: Vec3;
  /** Offsets from the origin, three numbers each, every `FLIGHT_STEP` up to the end or just past it. */
  points: Float32Array;
}

/** Times outside the flight give its start or its end. */
export function flightPosition({ start, end, origin, points }: Flight, time: number): Vec3 {
  const steps = Math.max(0, Math.min(time, end) - start) / FLIGHT_STEP;
  const before = Math.min(Math.floor(steps), points.length / 3 - 2);
  return add(origin, lerp(vec3At(points, before * 3), vec3At(points, before * 3 + 3), steps - before));
}

/** Not of unit length. */
export function flightDirection(flight: Flight, time: number): Vec3 {
  const middle = Math.max(flight.start + FLIGHT_STEP, Math.min(time, flight.end - FLIGHT_STEP));
  return subtract(flightPosition(flight, middle + FLIGHT_STEP), flightPosition(flight, middle - FLIGHT_STEP));
}

/** The flight cut short at a time. With a place, it is also bent, gently at first, to end there. */
export function endedAt(flight: Flight, time: number, place?: Vec3): Flight {
  const steps = Math.max(time - flight.start, 1e-3) / FLIGHT_STEP;
  const points = flight.points.slice(0, (Math.ceil(steps) + 1) * 3);
  const cut = { start: flight.start, end: flight.start + steps * FLIGHT_STEP, origin: flight.origin, points };
  if (!place) return cut;
  const error = subtract(place, flightPosition(cut, cut.end));
  const before = Math.min(Math.floor(steps), points.length / 3 - 2);
  // What i² comes to at the end, which lies between two points.
  const full = before ** 2 + (2 * before + 1) * (steps - before);
  for (let i = 1; i < points.length / 3; i++) points.set(addScaled(vec3At(points, i * 3), error, i ** 2 / full), i * 3);
  return cut;
}
