import { centreOf, boundsOf } from '../../geometry/bounds';
import { add, addScaled, distance, lerp, scale, type Vec3 } from '../../geometry/vec3';
import { ModelBuilder } from '../mesh/builder';
import type { Colour, Model } from '../mesh/model';
import { deckHeightAt, edgeOfDeck, type Carrier } from './carrier';

const SPACING = 12;
const MOST_LIGHTS = 600;
const EDGE: Colour = [90, 140, 255, 255];
const CENTRE_LINE: Colour = [255, 240, 200, 255];

/** Lights around a deck's edge, and along its landing line. The game has none; they show the deck's shape at night. */
export function deckLights(carrier: Carrier): Model | null {
  const builder = new ModelBuilder();
  let count = 0;
  function row(from: Vec3, to: Vec3, colour: Colour, keeps: (point: Vec3) => boolean): void {
    const steps = Math.ceil(distance(from, to) / SPACING);
    for (let i = 0; i < steps && count++ < MOST_LIGHTS; i++) {
      const point = lerp(from, to, (i + 0.5) / steps);
      if (keeps(point)) builder.addLight({ position: add(point, [0, 0.3, 0]), colour, node: 0 });
    }
  }
  const AROUND: Vec3[] = [
    [1, 0, 0],
    [-1, 0, 0],
    [0, 0, 1],
    [0, 0, -1],
  ];
  const isAtEdge = (point: Vec3): boolean =>
    AROUND.some((way) => deckHeightAt(carrier, addScaled(point, way, 0.5)) === null);
  const wires = boundsOf(carrier.arrestingArea);
  if (wires && carrier.ils) {
    const { direction } = carrier.ils;
    const middle = centreOf(wires);
    row(
      edgeOfDeck(carrier, middle, scale(direction, -1)),
      edgeOfDeck(carrier, middle, direction),
      CENTRE_LINE,
      () => true,
    );
  }
  for (const corners of carrier.deck)
    corners.forEach((corner, i) => row(corner, corners[(i + 1) % corners.length], EDGE, isAtEdge));
  const model = builder.finish('lights', []);
  return model.bounds && model;
}
