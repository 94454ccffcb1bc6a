import type { FlareStudy } from '#shared/analysis/coach/flare-saves';
import { flightPosition } from '#shared/analysis/weapons/flight';
import type { Vec3 } from '#shared/geometry/vec3';
import type { Stage } from '../gl/stage';

/** Of what did not happen, here and on the timeline. */
export const DECOY_COLOUR = '#7dff9a';
const RGB: Vec3 = [0.49, 1, 0.6];
const DASH_SECONDS = 0.08;

/** Dashed and whole, from the flare's release, with a dot where each would be now. */
export function drawDecoy(stage: Stage, { flare, missile }: NonNullable<FlareStudy['example']>, time: number): void {
  for (const flight of [flare, missile]) {
    const end = Math.min(flight.end, missile.end);
    for (let at = Math.max(flight.start, flare.start); at < end; at += 2 * DASH_SECONDS)
      stage.line(
        flightPosition(flight, at),
        flightPosition(flight, at + DASH_SECONDS),
        RGB,
        0.95,
        flight === flare ? 1.2 : 2.2,
      );
    if (time > flare.start && time < end)
      stage.sprite(flightPosition(flight, time), 1.5, RGB, 1, { kind: 'fire', leastPixels: 5 });
  }
}
