import { flightPosition } from '#shared/analysis/weapons/flight';
import type { SourceView } from '#shared/document/snapshot';
import { scaled } from '#shared/geometry/transform';
import { distance, type Vec3 } from '#shared/geometry/vec3';
import { findObject } from '#shared/model/replay/model';
import { isPresent, poseAt } from '#shared/model/replay/pose';
import type { Stage } from '../gl/stage';
import { shotsActiveAt } from './active-at';
import type { Actor } from './actors';
import { drawFlightTrail } from './weapons';

const WHITE: Vec3 = [1, 1, 1];
/** A pilot's own aircraft is where the merge has it, and needs no ghost. */
const SAME_PLACE = 0.5;
const TRAIL_SECONDS = 6;

/** Where one source saw each aircraft and weapon, beside where they were. */
export function drawGhosts(stage: Stage, { replay, debrief }: SourceView, actors: Actor[], time: number): void {
  for (const { object, pose, vehicle, size } of actors) {
    const ghost = object.kind === 'aircraft' ? findObject(replay, object.id) : undefined;
    const seen = ghost && isPresent(ghost, time) && poseAt(ghost, time);
    if (!seen || distance(seen.position, pose.position) < SAME_PLACE) continue;
    stage.model(vehicle.model, scaled(seen, size), { role: 'ghost', tint: [...WHITE, 1] });
    stage.line(seen.position, pose.position, WHITE, 0.7, 1);
  }
  for (const { flight } of shotsActiveAt(debrief.shots)(time)) {
    if (!flight || time < flight.start || time > flight.end + TRAIL_SECONDS) continue;
    drawFlightTrail(stage, flight, time, TRAIL_SECONDS, WHITE);
    if (time <= flight.end) stage.sprite(flightPosition(flight, time), 1, WHITE, 0.9, { kind: 'fire', leastPixels: 4 });
  }
}
