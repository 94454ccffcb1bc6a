import { addScaled, type Vec3 } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/model/replay/model';
import { positionAt, samplePosition } from '#shared/model/replay/pose';
import { lastAtOrBefore } from '#shared/model/replay/track';
import type { Stage } from '../gl/stage';
import { pixelsPerMetre, type View } from '../view';
import type { Actor } from './actors';

/** Older parts of a trail use every 2nd, 4th, … sample; the step doubles after this many segments. */
const SEGMENTS_PER_STEP = 24;
const LONGEST_STEP = 8;

/** The last `seconds` of a sortie's path, fading with age. It outlives the aircraft, to show where one went down. */
export function drawTrail(
  stage: Stage,
  sortie: ReplayObject,
  time: number,
  seconds: number,
  { rgb, opacity, pixels }: { rgb: Vec3; opacity: number; pixels: number },
): void {
  const { track } = sortie;
  let sample = lastAtOrBefore(track.time, time);
  if (sample < 0 || track.time[track.time.length - 1] < time - seconds) return;
  let newer = positionAt(track, time);
  for (let drawn = 0; sample >= 0; drawn++) {
    const freshness = 1 - (time - track.time[sample]) / seconds;
    const older = samplePosition(track, sample);
    stage.line(newer, older, rgb, opacity * Math.sqrt(Math.max(freshness, 0)), pixels);
    if (freshness <= 0) return;
    newer = older;
    // Corners fall on multiples of the step, so they stay put as the trail moves on.
    const step = Math.min(LONGEST_STEP, 2 << Math.floor(drawn / SEGMENTS_PER_STEP));
    sample -= sample % step || step;
  }
}

/** Level, unless `floorAt` lays it on the ground. */
export function drawRing(
  stage: Stage,
  centre: Vec3,
  radius: number,
  colour: Vec3,
  sides: number,
  floorAt?: (point: Vec3) => number,
): void {
  const corners = Array.from({ length: sides }, (_, i): Vec3 => {
    const angle = (i * 2 * Math.PI) / sides;
    const [x, y, z] = addScaled(centre, [Math.cos(angle), 0, Math.sin(angle)], radius);
    return [x, floorAt ? floorAt([x, y, z]) + radius / 200 : y, z];
  });
  corners.forEach((corner, i) => stage.line(corner, corners[(i + 1) % sides], colour, 0.75, 1.4));
}

/** A plumb line to the ground, with a ring at its foot. */
export function drawHeightCue(stage: Stage, view: View, { shade: { rgb }, pose }: Actor, floor: number): void {
  const foot: Vec3 = [pose.position[0], floor, pose.position[2]];
  if (pose.position[1] - foot[1] < 15) return;
  stage.line(pose.position, foot, rgb, 0.4, 1);
  drawRing(stage, foot, 5 / pixelsPerMetre(view, foot), rgb, 10);
}
