import { scatter } from '#shared/geometry/scalar';
import { addScaled, scale, subtract, type Vec3 } from '#shared/geometry/vec3';
import type { Stage } from '../gl/stage';
import { mayShow, pixelsPerMetre, type View } from '../view';

export interface Plume {
  /** When the source gives off smoke. */
  from: number;
  to: number;
  /** Where the source is at a time; null while it gives off none. */
  sourceAt(time: number): Vec3 | null;
  /** About how fast the source moves. */
  speed: number;
  seconds: number;
  startRadius: number;
  endRadius: number;
  colour: Vec3;
  opacity: number;
}

const LEAST_PIXELS = 1.6;
const SHORTEST_STEP = 1 / 2048;
const LONGEST_STEP = 1;

/**
 * A line of puffs, each fixed to the moment it was given off, so the smoke is a function of time alone. Puffs lie on a
 * ladder of halving steps: the larger they look, the fewer rungs are needed to keep the line whole.
 */
export function drawPlume(stage: Stage, view: View, plume: Plume, time: number, wind: Vec3): void {
  const { seconds, startRadius, endRadius, colour, opacity } = plume;
  const oldest = Math.max(plume.from, time - seconds);
  let step = SHORTEST_STEP;
  let newer: { centre: Vec3; born: number } | null = null;
  for (
    let born = Math.floor(Math.min(time, plume.to) / step) * step;
    born >= oldest;
    born = (Math.ceil(born / step) - 1) * step
  ) {
    const source = plume.sourceAt(born);
    if (!source) {
      step = 1 / 8;
      newer = null;
      continue;
    }
    const life = (time - born) / seconds;
    const centre = addScaled(source, wind, time - born);
    const radius = startRadius + (endRadius - startRadius) * Math.sqrt(life);
    const drawnRadius = Math.max(radius, LEAST_PIXELS / pixelsPerMetre(view, centre));
    const wanted = Math.min(LONGEST_STEP, Math.max(SHORTEST_STEP, (2 * drawnRadius) / Math.max(plume.speed, 10)));
    step = 2 ** Math.floor(Math.log2(wanted));
    // Each is drawn out along the path, over its neighbours, but never ahead of the source.
    const along =
      newer && scale(subtract(newer.centre, centre), Math.min(2.2 * wanted, time - born) / (newer.born - born));
    newer = { centre, born };
    if (!along || !mayShow(view, centre, 5 * drawnRadius)) {
      if (!mayShow(view, centre, plume.speed / 4 + drawnRadius)) step = Math.max(step, 1 / 8);
      continue;
    }
    // The puffs that the next rung will do without fade as it nears, so none pops.
    const staying = born % (2 * step) === 0 ? 1 : 2 - wanted / step;
    stage.sprite(centre, drawnRadius, colour, opacity * staying * (1 - life) ** 1.5, {
      along,
      seed: scatter(born / SHORTEST_STEP),
    });
  }
}
