import { modulo } from '#shared/geometry/scalar';
import type { Vec3 } from '#shared/geometry/vec3';
import type { CloudLayer } from '#shared/model/replay/model';
import type { View } from '../view';

/** The air and light of one frame. Colours are 0 to 1. */
export interface Sky {
  sun: Vec3;
  night: boolean;
  hazeColour: Vec3;
  skyColour: Vec3;
  groundColour: Vec3;
  visibility: number;
  /** How much an overcast dims the sun, 0 to 1. */
  gloom: number;
  layers: CloudLayer[];
  /** How far the wind has carried the clouds. */
  drift: Vec3;
  wind: Vec3;
  /** Lines on the ground, where there is no map to judge by. */
  grid: boolean;
  time: number;
}

/** Where in the array the stage writes what is known only once a frame has been described. */
export const LAMP_COUNT_AT = 55;
export const CASTER_AT = 56;

const MOST_LAYERS = 4;
/** Ground and cloud patterns repeat after this many metres, so their origin can stay near the eye. */
const PATTERN_PERIOD = 16_384;

/** Fills the `frame` array of common.glsl. */
export function writeFrame(frame: number[], view: View, sky: Sky, pixelRatio: number): void {
  const { position, right, up, forward } = view.eye;
  const layers = sky.layers.toSorted((a, b) => a.base - b.base).slice(0, MOST_LAYERS);
  const wrapped = (value: number): number => modulo(value, PATTERN_PERIOD);
  const rows = [
    [...right, (view.width * pixelRatio) / 2],
    [...up, (view.height * pixelRatio) / 2],
    [...forward, view.focal * pixelRatio],
    [wrapped(position[0]), position[1], wrapped(position[2]), view.clearRange],
    [...sky.sun, Number(sky.night)],
    [...sky.hazeColour, sky.visibility],
    [...sky.skyColour, sky.gloom],
    [...sky.groundColour, Number(sky.grid)],
    [wrapped(position[0] - sky.drift[0]), wrapped(position[2] - sky.drift[2]), layers.length, modulo(sky.time, 1000)],
    ...Array.from({ length: MOST_LAYERS }, (_, i) => [layers[i]?.base ?? 0, layers[i]?.top ?? 0, pixelRatio, 0]),
    [...sky.wind, 0],
    // No caster: a box that holds nothing.
    [0, -1e9, 0, 1],
  ];
  frame.splice(0, frame.length, ...rows.flat());
}
