import { clamp } from '#shared/geometry/scalar';
import { lerp, normalize, type Vec3 } from '#shared/geometry/vec3';
import { windDrift, weatherAt, type WeatherHistory } from '#shared/replay/weather';
import type { Sky } from './gl/frame-uniforms';

const SUN = normalize([-0.45, 0.75, -0.4]);
const DAY = { haze: [0.74, 0.81, 0.88], grey: [0.66, 0.69, 0.73], sky: [0.2, 0.42, 0.76] } satisfies Record<
  string,
  Vec3
>;
const NIGHT = { haze: [0.05, 0.07, 0.12], grey: [0.05, 0.06, 0.09], sky: [0.01, 0.02, 0.06] } satisfies typeof DAY;
const PLAIN_GROUND: Vec3 = [0.33, 0.42, 0.33];
const LEAST_VISIBILITY = 50;

/** `height` is the subject's: an overcast above it dims the sun. */
export function skyAt(history: WeatherHistory, time: number, height: number, hasMap: boolean): Sky {
  const { visibility, layers, night } = weatherAt(history, time);
  const palette = night ? NIGHT : DAY;
  const gloom = Math.max(0, ...layers.map(({ base, top }) => clamp((top - height) / Math.max(1, top - base), 0, 1)));
  return {
    sun: SUN,
    night,
    hazeColour: lerp(palette.haze, palette.grey, Math.max(gloom, 1 - clamp(visibility / 12_000, 0, 1))),
    skyColour: palette.sky,
    groundColour: PLAIN_GROUND,
    visibility: Math.max(visibility, LEAST_VISIBILITY),
    gloom,
    layers,
    drift: windDrift(history, time),
    grid: !hasMap,
    time,
  };
}
