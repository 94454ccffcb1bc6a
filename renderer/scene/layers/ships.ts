import { centreOf } from '#shared/geometry/bounds';
import { clamp, scatter } from '#shared/geometry/scalar';
import { applyTo } from '#shared/geometry/transform';
import { add, cross, distance, length, normalize, scale, subtract, UP, type Vec3 } from '#shared/geometry/vec3';
import { memoize } from '#shared/model/collections';
import { standInFor } from '#shared/model/mesh/stand-ins';
import type { ReplayObject } from '#shared/model/replay/model';
import { trackPose } from '#shared/model/replay/pose';
import type { Stage } from '../gl/stage';
import type { Actor } from './actors';

const FOAM: Vec3 = [0.95, 0.98, 1];
const FLOODLIGHT: Vec3 = [0.75, 0.6, 0.38];
const WAKE_SECONDS = 120;
const WAKE_STEP = 2;
/** At this speed, in m/s, a wake is at its whitest. */
const FULL_SPEED = 6;
const LEAST_PIXELS = 3;

const isNamedAsShip = memoize((object: ReplayObject) => ['ship', 'carrier'].includes(standInFor(object)));

/** Patches of foam, each fixed to where the bow was at its moment, which widen and fade. */
function drawWake(stage: Stage, { object: { track }, vehicle, pose }: Actor, time: number): void {
  const { bounds } = vehicle.model;
  if (!bounds || track.time.length < 2) return;
  const hull = bounds.max[2] - bounds.min[2];
  const bowAt = (at: number): Vec3 => applyTo(trackPose(track, at), [0, 0, bounds.max[2] * 0.8]);
  const bow = bowAt(time);
  const oldest = Math.max(track.time[0], time - WAKE_SECONDS);
  for (let born = Math.floor(time / WAKE_STEP) * WAKE_STEP; born > oldest; born -= WAKE_STEP) {
    const centre = bowAt(born);
    const step = subtract(centre, bowAt(born - WAKE_STEP));
    const strength = clamp(length(step) / WAKE_STEP / FULL_SPEED, 0, 1) * clamp((time - born) / WAKE_STEP, 0, 1);
    if (strength < 0.02) continue;
    const halfWidth = 0.075 * hull + 0.045 * distance(centre, bow);
    const ahead = normalize([step[0], 0, step[2]]);
    stage.sprite(
      [centre[0], pose.position[1], centre[2]],
      1,
      FOAM,
      0.8 * strength * (1 - (time - born) / WAKE_SECONDS) ** 2,
      {
        kind: 'foam',
        seed: scatter(born),
        along: scale(ahead, Math.max(2 * length(step), halfWidth)),
        across: scale(cross(UP, ahead), halfWidth),
      },
    );
  }
}

/** Wakes, and at night the lights of decks. */
export function drawShips(stage: Stage, actors: Actor[], time: number, isNight: boolean): void {
  for (const actor of actors) {
    const { object, vehicle, pose, pixelRadius, destroyed } = actor;
    if (object.kind !== 'ground' || destroyed || pixelRadius < LEAST_PIXELS) continue;
    const { data, deck, deckLights } = vehicle;
    if (data.groundType ? data.groundType.endsWith('SHIP') : isNamedAsShip(object)) drawWake(stage, actor, time);
    if (!isNight || !deck || !deckLights) continue;
    const size = distance(deck.min, deck.max);
    stage.model(deckLights, pose, { role: 'object' });
    const position = applyTo(pose, add(centreOf(deck), [0, size / 8, 0]));
    stage.lamp({ position, radius: size * 0.6, colour: FLOODLIGHT, flicker: 0 });
  }
}
