import { lookAlong } from '#shared/geometry/attitude';
import { placed, type Transform } from '#shared/geometry/transform';
import { addScaled, type Vec3 } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/replay/model';
import { lifetime, poseAt, trackPose } from '#shared/replay/pose';

/** Less than the gap between samples, or a jump would come through as a row of small ones. */
const TAP_SECONDS = 0.04;

/**
 * The pose averaged over `reach` seconds before and after. Another pilot's aircraft jumps at each network update, and
 * a camera that rode on it would shake. The average looks both ways, so it does not lag, and it needs no history.
 */
export function steadyPose(object: ReplayObject, time: number, reach: number): Transform | null {
  const span = lifetime(object);
  if (!span) return poseAt(object, time);
  // The window narrows toward either end, so that the place stays centred on the aircraft.
  const width = Math.max(0, Math.min(reach, time - span[0], span[1] - time));
  const taps = Math.ceil(reach / TAP_SECONDS);
  let [position, forward, up]: Vec3[] = [
    [0, 0, 0],
    [0, 0, 0],
    [0, 0, 0],
  ];
  for (let tap = 1 - taps; tap < taps; tap++) {
    const weight = (1 + Math.cos((Math.PI * tap) / taps)) / (2 * taps);
    const pose = trackPose(object.track, time + (width * tap) / taps);
    position = addScaled(position, pose.position, weight);
    forward = addScaled(forward, pose.forward, weight);
    up = addScaled(up, pose.up, weight);
  }
  return placed(position, lookAlong(forward, up));
}
