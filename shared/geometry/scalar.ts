export const DEGREE = Math.PI / 180;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const mix = (a: number, b: number, fraction: number): number => a + (b - a) * fraction;

/** The remainder with the sign of the divisor, so that angles and phases wrap below zero too. */
export const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor;

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, decimals) => 10 ** decimals);

export function roundTo(value: number, decimals: number): number {
  const scale = POWERS_OF_TEN[decimals] ?? 10 ** decimals;
  return Math.round(value * scale) / scale + 0;
}

/** Rises from 0 to 1 between the edges with no jolt at either end. */
export function smoothStep(low: number, high: number, value: number): number {
  const t = clamp((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

/** A repeatable value in [0, 1) for a seed: scatter that is the same each time a moment is drawn. */
export function scatter(seed: number): number {
  let hash = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}
