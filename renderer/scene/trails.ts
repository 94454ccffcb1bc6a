import { addScaled, type Vec3 } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/replay/model';
import { positionAt, samplePosition } from '#shared/replay/pose';
import { lastAtOrBefore } from '#shared/replay/track';
import { teamOf } from '../common/teams';
import type { Actor } from './actors';
import type { Stage } from './gl/stage';
import { pixelsPerMetre, type View } from './view';

/** Older parts of a trail use every 2nd, 4th, … sample; the step doubles after this many segments. */
const SEGMENTS_PER_STEP = 24;
const LONGEST_STEP = 16;

/** The last `seconds` of a sortie's path, fading with age. It outlives the aircraft, to show where one went down. */
export function drawTrail(stage: Stage, sortie: ReplayObject, time: number, seconds: number, pixels: number): void {
  const { track } = sortie;
  let sample = lastAtOrBefore(track.time, time);
  if (sample < 0 || track.time[track.time.length - 1] < time - seconds) return;
  const { rgb } = teamOf(sortie);
  let newer = positionAt(track, time);
  for (let drawn = 0; sample >= 0; drawn++) {
    const freshness = 1 - (time - track.time[sample]) / seconds;
    const older = samplePosition(track, sample);
    stage.line(newer, older, rgb, 0.9 * Math.sqrt(Math.max(freshness, 0)), pixels);
    if (freshness <= 0) return;
    newer = older;
    // Corners fall on multiples of the step, so they stay put as the trail moves on.
    const step = Math.min(LONGEST_STEP, 2 << Math.floor(drawn / SEGMENTS_PER_STEP));
    sample -= sample % step || step;
  }
}

export function drawRing(
  stage: Stage,
  centre: Vec3,
  radius: number,
  colour: Vec3,
  opacity: number,
  sides: number,
): void {
  const corner = (i: number): Vec3 => {
    const angle = (i * 2 * Math.PI) / sides;
    return addScaled(centre, [Math.cos(angle), 0, Math.sin(angle)], radius);
  };
  for (let i = 0; i < sides; i++) stage.line(corner(i), corner(i + 1), colour, opacity, 1.2);
}

/** A plumb line to the ground, with a ring at its foot. */
export function drawHeightCue(stage: Stage, view: View, { object, pose }: Actor): void {
  const foot: Vec3 = [pose.position[0], 0, pose.position[2]];
  if (pose.position[1] - foot[1] < 15) return;
  const { rgb } = teamOf(object);
  stage.line(pose.position, foot, rgb, 0.4, 1);
  drawRing(stage, foot, 5 / pixelsPerMetre(view, foot), rgb, 0.7, 10);
}
