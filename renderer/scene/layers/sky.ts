import { clamp } from '#shared/geometry/scalar';
import { lerp, normalize, scale, type Vec3 } from '#shared/geometry/vec3';
import type { Weather } from '#shared/model/replay/model';
import type { MapData } from '#shared/model/world/map';
import type { Sky } from '../gl/frame-uniforms';

const SUN = normalize([-0.58, 0.62, -0.53]);
const DAY = { haze: [0.74, 0.81, 0.88], grey: [0.66, 0.69, 0.73], sky: [0.2, 0.42, 0.76] } satisfies Record<
  string,
  Vec3
>;
const NIGHT = { haze: [0.07, 0.09, 0.15], grey: [0.08, 0.09, 0.13], sky: [0.01, 0.02, 0.06] } satisfies typeof DAY;
const PLAIN_GROUND: Vec3 = [0.33, 0.42, 0.33];
const LEAST_VISIBILITY = 50;

/** For analysis: day, no cloud, and only enough haze to give depth. */
export const cleared = ({ wind }: Pick<Weather, 'wind'>): Weather => ({
  wind,
  visibility: 250_000,
  layers: [],
  night: false,
});

/** `height` is the subject's: an overcast above it dims the sun. */
export function lightOf(
  { visibility, layers, night, wind }: Weather,
  height: number,
  map: MapData | null,
): Omit<Sky, 'drift' | 'grid' | 'time'> {
  const palette = night ? NIGHT : DAY;
  const gloom = layers.reduce(
    (most, { base, top }) => Math.max(most, clamp((top - height) / Math.max(1, top - base), 0, 1)),
    0,
  );
  return {
    sun: SUN,
    night,
    hazeColour: lerp(palette.haze, palette.grey, Math.max(gloom, 1 - clamp(visibility / 12_000, 0, 1))),
    skyColour: map && !night ? scale(map.skyColour, 1 / 255) : palette.sky,
    groundColour: map ? scale(map.groundColour, 1 / 255) : PLAIN_GROUND,
    visibility: Math.max(visibility, LEAST_VISIBILITY),
    gloom,
    wind,
    layers,
  };
}
