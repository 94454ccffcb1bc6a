import { centreOf } from '#shared/geometry/bounds';
import { mix, scatter, smoothStep } from '#shared/geometry/scalar';
import { cross, length, normalize, scale, subtract, UP, type Vec3 } from '#shared/geometry/vec3';
import { memoize } from '#shared/model/collections';
import type { Cloud } from '#shared/model/replay/clouds';
import type { Stage } from '../gl/stage';
import { mayShow, type View } from '../view';

/** An ellipsoid of cloud. */
interface Puff {
  centre: Vec3;
  halfWidth: number;
  halfHeight: number;
  /** 0 at the cloud's base, 1 at its top. */
  level: number;
  opacity: number;
  seed: number;
}

const PUFFS = { solid: 64, flat: 16 };
const MOST_PUFFS = 1500;
const GOLDEN_ANGLE = 2.39996;

/** Spread like a sunflower's seeds. Every other one heaps up toward the middle, and the rest make a level base. */
function puffsOf({ kind, bounds }: Cloud, place: number, count: number): Puff[] {
  const [width, height, depth] = subtract(bounds.max, bounds.min);
  const [x, , z] = centreOf(bounds);
  const isFlat = kind === 'flat';
  return Array.from({ length: count }, (_, i): Puff => {
    const luck = (salt: number): number => scatter(place * 977 + i * 13 + salt);
    const isUpper = !isFlat && i % 2 === 1;
    const out = Math.sqrt((i + 0.5) / count);
    const spread = out * (isUpper ? 0.34 : 0.4);
    const halfWidth =
      Math.sqrt((width * depth) / count) * mix(0.8, 1.4, luck(1)) * (isFlat ? 0.95 : isUpper ? 0.72 : 1.25);
    const halfHeight = isFlat ? halfWidth * 0.1 : Math.min(halfWidth, height * (isUpper ? 0.5 : 0.36));
    const level = isFlat ? 0.7 : isUpper ? mix(0.45, 0.72, (1 - out * out) * luck(2)) : 0.25;
    const turn = i * GOLDEN_ANGLE + place + luck(3);
    const centre: Vec3 = [
      x + width * spread * Math.sin(turn),
      bounds.min[1] + height * level,
      z + depth * spread * Math.cos(turn),
    ];
    return { centre, halfWidth, halfHeight, level, opacity: isFlat ? 0.6 : 0.92, seed: luck(4) };
  });
}

const allPuffs = memoize((clouds: Cloud[]) =>
  clouds
    .slice(0, MOST_PUFFS)
    .flatMap((cloud, place) =>
      puffsOf(cloud, place, Math.min(PUFFS[cloud.kind], Math.ceil(MOST_PUFFS / clouds.length))),
    ),
);

/** Soft puffs, the farthest first. Those around the camera and its subject fade out. */
export function drawClouds(stage: Stage, view: View, clouds: Cloud[], visibility: number): void {
  const seen: { puff: Puff; sight: Vec3; range: number }[] = [];
  for (const puff of allPuffs(clouds)) {
    const sight = subtract(puff.centre, view.eye.position);
    const range = length(sight);
    const beyond = range - view.clearRange;
    if (beyond > 0.5 * puff.halfWidth && beyond < 2 * visibility && mayShow(view, puff.centre, puff.halfWidth))
      seen.push({ puff, sight, range });
  }
  for (const { puff, sight, range } of seen.sort((a, b) => b.range - a.range)) {
    const { centre, halfWidth, halfHeight, level, opacity, seed } = puff;
    const rise = sight[1] / range;
    // The ellipsoid's outline: as wide as it is, and taller the more steeply it is seen.
    const radius = Math.sqrt(mix(halfHeight ** 2, halfWidth ** 2, rise ** 2));
    const along = scale(normalize(cross(UP, sight)), Math.sqrt(Math.max(0, halfWidth ** 2 - radius ** 2)) + 1);
    const light = 0.25 + 0.75 * level - 0.45 * rise;
    const fade = smoothStep(0.5 * halfWidth, 1.6 * halfWidth, range - view.clearRange);
    stage.sprite(centre, radius, [light, light, light], opacity * fade, { kind: 'cloud', along, seed });
  }
}
