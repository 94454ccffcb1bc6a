import { lookAlong } from '#shared/geometry/attitude';
import { clamp } from '#shared/geometry/scalar';
import { placed, type Transform } from '#shared/geometry/transform';
import { addScaled, scale, type Vec3 } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/model/replay/model';
import { lifetime, poseAt, positionAt, sampleAxes, trackPose } from '#shared/model/replay/pose';
import { lastAtOrBefore } from '#shared/model/replay/track';

const TAP_SECONDS = 0.04;

/** Falls smoothly from 1 at the middle to 0 at ±1. */
const bell = (offset: number): number => (1 + Math.cos(Math.PI * offset)) / 2;

/**
 * The pose averaged over `reach` seconds before and after. Another pilot's aircraft jumps at each network update, and
 * a camera that rode on it would shake. The average looks both ways, so it does not lag, and it needs no history.
 */
export function steadyPose(object: ReplayObject, time: number, reach: number): Transform | null {
  const span = lifetime(object);
  // A ground object's samples are a second apart, and it does not jump.
  if (!span || object.kind === 'ground') return poseAt(object, time);
  const { track } = object;
  const now = clamp(time, ...span);

  // The window narrows toward either end, so that the place stays centred on the aircraft.
  const width = Math.min(reach, now - span[0], span[1] - now);
  const taps = Math.ceil(reach / TAP_SECONDS);
  let position: Vec3 = [0, 0, 0];
  for (let tap = 1 - taps; tap < taps; tap++) {
    position = addScaled(position, positionAt(track, now + (width * tap) / taps), bell(tap / taps) / taps);
  }

  // Attitudes are weighed sample by sample, so no jump passes through. The pose itself bridges any gap in the samples.
  const exact = trackPose(track, now);
  let forward = scale(exact.forward, 1e-4);
  let up = scale(exact.up, 1e-4);
  for (let i = lastAtOrBefore(track.time, now - reach) + 1; track.time[i] < now + reach; i++) {
    const share = Math.min(0.1, ((track.time[i + 1] ?? span[1]) - (track.time[i - 1] ?? span[0])) / 2);
    const weight = share * bell((track.time[i] - now) / reach) ** 2;
    const axes = sampleAxes(track, i);
    forward = addScaled(forward, axes.forward, weight);
    up = addScaled(up, axes.up, weight);
  }
  return placed(position, lookAlong(forward, up));
}
