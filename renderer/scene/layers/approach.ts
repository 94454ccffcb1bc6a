import { corridorAt, thresholdAt } from '#shared/analysis/movements/glide-path';
import type { GoAround, Landing } from '#shared/analysis/movements/types';
import { applyTo, IDENTITY, intoFrame, type Transform } from '#shared/geometry/transform';
import type { Vec3 } from '#shared/geometry/vec3';
import { findObject, type Replay } from '#shared/model/replay/model';
import { trackPose } from '#shared/model/replay/pose';
import type { Stage } from '../gl/stage';
import { drawRing } from './trails';

const PATH: Vec3 = [1, 0.78, 0.34];
const TOUCH: Vec3 = [1, 1, 1];
/** The path is drawn out to here, with a gate at each step. The gates keep to the middle of the tolerance. */
const GATES = { count: 12, step: 300, share: 0.4 };
/** Marks float this high, clear of the paint. */
const LIFT = 0.3;

/** The ideal glide path down to its aim point, and a ring where the wheels touch. */
export function drawApproach(stage: Stage, replay: Replay, approach: Landing | GoAround, time: number): void {
  const { lane } = approach;
  const ship = findObject(replay, lane?.ship ?? ('deck' in approach ? approach.deck : null));
  const threshold = lane && thresholdAt(lane, ship, time);
  if (lane && threshold) {
    const at = (toGo: number, right = 0): Vec3 =>
      applyTo(threshold, [right, corridorAt(lane, toGo).ideal + LIFT, lane.aim - toGo]);
    for (let toGo = 0; toGo <= GATES.count * GATES.step; toGo += GATES.step) {
      const half = corridorAt(lane, toGo).side * (toGo ? GATES.share : 1);
      stage.line(at(toGo, -half), at(toGo, half), PATH, toGo ? 0.6 : 0.95, toGo ? 1.3 : 2.5);
      if (toGo) stage.line(at(toGo), at(toGo - GATES.step), PATH, 0.6, 1.3);
    }
  }
  if (approach.kind === 'go-around') return;
  const shipAt = (when: number): Transform => (ship ? trackPose(ship.track, when) : IDENTITY);
  const [x, y, z] = applyTo(shipAt(time), intoFrame(shipAt(approach.time), approach.position));
  drawRing(stage, [x, (threshold?.position[1] ?? y) + LIFT, z], 5, TOUCH, 24);
}
