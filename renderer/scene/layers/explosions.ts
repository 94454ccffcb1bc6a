import { mix, scatter } from '#shared/geometry/scalar';
import { addScaled, UP, type Vec3 } from '#shared/geometry/vec3';
import type { Explosion } from '#shared/model/replay/model';
import type { Stage } from '../gl/stage';
import { explosionsActiveAt } from './active-at';

export const FIRE: Vec3 = [1, 0.5, 0.12];
export const SOOT: Vec3 = [0.2, 0.19, 0.19];
const SPRAY: Vec3 = [0.95, 0.98, 1];
const PUFFS = 6;
const FIRE_SECONDS = 1.6;

/** A repeatable point in a cube from −1 to 1. */
const jitter = (seed: number): Vec3 => [
  scatter(seed) * 2 - 1,
  scatter(seed + 7919) * 2 - 1,
  scatter(seed + 15_401) * 2 - 1,
];

export function drawExplosions(stage: Stage, explosions: Explosion[], time: number): void {
  explosionsActiveAt(explosions)(time).forEach(
    ([index, { time: start, duration, position, startRadius, endRadius, water }]) => {
      const age = time - start;
      if (age < 0 || age > Math.max(duration, FIRE_SECONDS)) return;
      const radius = mix(startRadius, endRadius, 1 - Math.exp(-3 * age));
      const smoke = Math.max(0, 1 - age / duration) * Math.min(1, age * 3);
      const heat = water ? 0 : 1 - age / FIRE_SECONDS;
      const puffs = Array.from({ length: PUFFS }, (_, i) => index * PUFFS + i);
      for (const seed of puffs) {
        const rise = water ? scatter(seed) * radius * 2 : age * 1.2;
        const centre = addScaled(addScaled(position, jitter(seed), radius * 0.5), UP, rise);
        stage.sprite(centre, radius * (0.8 + age * 0.04), water ? SPRAY : SOOT, smoke * 0.55, {
          seed: scatter(seed),
          leastPixels: 2,
        });
      }
      if (heat <= 0) return;
      for (const seed of puffs) {
        const style = { kind: 'fire', seed: scatter(seed), leastPixels: endRadius > 10 ? 12 : 3 } as const;
        stage.sprite(addScaled(position, jitter(seed), radius * 0.35), radius * 0.85, FIRE, heat, style);
      }
    },
  );
}
