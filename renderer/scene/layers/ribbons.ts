import { addScaled, type Vec3 } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/model/replay/model';
import { lifetime, trackPose } from '#shared/model/replay/pose';
import type { Stage } from '../gl/stage';
import { pixelsPerMetre, type View } from '../view';

const RIBBON_SECONDS = 12;
const RUNG_SECONDS = 0.25;
/** At the same replay times for everyone, so that two paths can be compared. */
const TICK_SECONDS = 5;
const HALF_WIDTH = { metres: 4, pixels: 7 };

/** The times of a sortie's ticks, the newest first. */
export function ribbonTicks(sortie: ReplayObject, time: number, seconds: number): number[] {
  const [start, end] = lifetime(sortie) ?? [Infinity, 0];
  const ticks: number[] = [];
  const oldest = Math.max(start, time - Math.min(seconds, RIBBON_SECONDS));
  for (let at = Math.floor(Math.min(time, end) / TICK_SECONDS) * TICK_SECONDS; at > oldest; at -= TICK_SECONDS)
    ticks.push(at);
  return ticks;
}

/** The paths of the wing tips, joined by rungs, so that bank shows. In the distance it is drawn wider than the wings. */
export function drawRibbon(
  stage: Stage,
  view: View,
  sortie: ReplayObject,
  time: number,
  seconds: number,
  rgb: Vec3,
): void {
  const [start, end] = lifetime(sortie) ?? [Infinity, 0];
  const lasting = Math.min(seconds, RIBBON_SECONDS);
  let newer: Vec3[] = [];
  for (
    let at = Math.min(time, end);
    at > Math.max(start, time - lasting);
    at = (Math.ceil(at / RUNG_SECONDS) - 1) * RUNG_SECONDS
  ) {
    const { position, right } = trackPose(sortie.track, at);
    const half = Math.max(HALF_WIDTH.metres, HALF_WIDTH.pixels / pixelsPerMetre(view, position));
    const tips = [addScaled(position, right, -half), addScaled(position, right, half)];
    const opacity = Math.sqrt(1 - (time - at) / lasting);
    const isTick = at % TICK_SECONDS === 0;
    newer.forEach((tip, side) => stage.line(tip, tips[side], rgb, 0.9 * opacity, 1.5));
    if (newer.length)
      stage.line(tips[0], tips[1], isTick ? [1, 1, 1] : rgb, isTick ? 1 : 0.55 * opacity, isTick ? 3 : 1.2);
    newer = tips;
  }
}
