import { length } from '../../geometry/vec3';
import type { Transform } from '../../geometry/transform';
import { angleBetween, subtract, type Vec3 } from '../../geometry/vec3';
import type { Weapon } from '../../model/replay/model';

/** Whether the game gives a player a lock there, or else why not. `stealth` if that depends on the target's stores and doors. */
export type Lock = 'yes' | 'off-boresight' | 'too-far' | 'too-low' | 'stealth';

const CONE = 30;

const lockRange = (weapon: Weapon): number => (weapon === 'AIM120' ? 30_000 : 5000);

/** `leastCrossSection` is the target's with nothing hanging from it; with a store in sight it is 1. */
export function lockOn(shooter: Transform, target: Vec3, weapon: Weapon, leastCrossSection: number): Lock {
  const sight = subtract(target, shooter.position);
  const range = length(sight);
  function lockWith(crossSection: number): Lock {
    if (angleBetween(shooter.forward, sight) > CONE) return 'off-boresight';
    if (range > lockRange(weapon) * crossSection) return 'too-far';
    return range < 1000 || sight[1] > 0 || target[1] > 305 + 1000 * (1 - crossSection) ? 'yes' : 'too-low';
  }
  const lock = lockWith(1);
  return lock === 'yes' && lockWith(Math.min(1, leastCrossSection)) !== 'yes' ? 'stealth' : lock;
}
