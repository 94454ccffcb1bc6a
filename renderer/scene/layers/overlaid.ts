import { scaled } from '#shared/geometry/transform';
import type { Vec3 } from '#shared/geometry/vec3';
import { isPresent } from '#shared/model/replay/pose';
import type { Vehicle } from '#shared/model/world/vehicle';
import { driveOf } from '#shared/model/world/animation';
import { poseNodes } from '#shared/model/mesh/nodes';
import type { Overlay } from '../../stores/comparison';
import type { Stage } from '../gl/stage';
import { pixelsPerMetre, type View } from '../view';
import { modelRadius } from './actors';

/** As its line in each plot. */
const RGB: Vec3 = [0.37, 0.83, 0.75];
const LEAST_PIXELS = 14;
const TRAIL = { seconds: 20, step: 0.5 };

/** The sortie that is compared with, as a ghost with a dashed trail. */
export function drawOverlaid(
  stage: Stage,
  view: View,
  { sortie, shift, poseAt }: Overlay,
  { model, data }: Vehicle,
  time: number,
): void {
  if (!isPresent(sortie, time + shift)) return;
  const pose = poseAt(time);
  const size = Math.max(1, LEAST_PIXELS / (modelRadius(model) * pixelsPerMetre(view, pose.position)));
  const parts = model.nodes.length ? poseNodes(model.nodes, driveOf(sortie, data, pose, time + shift)) : undefined;
  stage.model(model, scaled(pose, size), { role: 'ghost', tint: [...RGB, 1], parts });
  const earliest = Math.max(time - TRAIL.seconds, sortie.track.time[0] - shift);
  for (let at = Math.floor(time / TRAIL.step) * TRAIL.step; at > earliest; at -= TRAIL.step)
    stage.line(poseAt(at).position, poseAt(at - TRAIL.step * 0.6).position, RGB, 0.85, 1.8);
}
