import { flightDataAt } from '#shared/analysis/flight-data';
import { thresholdAt } from '#shared/analysis/movements/glide-path';
import { applyTo, intoFrame } from '#shared/geometry/transform';
import { findObject } from '#shared/model/replay/model';
import { isPresent, poseAt } from '#shared/model/replay/pose';
import { shadeOf } from '#shared/model/replay/teams';
import type { Frame } from '../frame';
import { pixelsPerMetre } from '../view';
import { needlesAt, type Needles } from './approach-hud';
import { drawCaptions } from './captions';
import { drawCompass, drawScale } from './compass';
import { drawControls } from './controls';
import { drawHud } from './hud';
import type { Box } from './label-layout';
import { drawLabels, type Label } from './labels';
import { drawStrokes } from './strokes';
import { drawTitleBar } from './title-bar';

/** Kept free for the controls and readings that lie over the view. */
const TOP_MARGIN = 48;
const FOOT_MARGINS = { bare: 34, oneRow: 76, pair: 112 };

function roomForText({ view, display, subject, second, bannersHeight, isExport }: Frame): Box {
  const top = TOP_MARGIN + (isExport ? 0 : bannersHeight);
  const foot = FOOT_MARGINS[!display.dataStrip || !subject ? 'bare' : second ? 'pair' : 'oneRow'];
  return { x: 0, y: top, width: view.width, height: view.height - top - foot };
}

function needlesOf({ approach, subject, replay, camera, time }: Frame): Needles | null {
  const pose = subject && poseAt(subject, time);
  if (!approach?.lane || !pose) return null;
  const threshold = thresholdAt(approach.lane, findObject(replay, approach.lane.ship), time);
  const [right, centre, along] = intoFrame(threshold, pose.position);
  const wheels = camera.vehicle?.data.wheels.map((wheel) => intoFrame(threshold, applyTo(pose, wheel))[1]) ?? [centre];
  return needlesAt(approach.lane, [right, Math.min(...wheels), along]);
}

/** Labels, instruments and drawings, on a 2D canvas over the 3D picture. Returns the labels, which can be clicked. */
export function drawOverlay(pen: CanvasRenderingContext2D, frame: Frame, pixelRatio: number): Label[] {
  const { time, pose, view, subject, second, display, locale } = frame;
  const width = Math.round(view.width * pixelRatio);
  const height = Math.round(view.height * pixelRatio);
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  pen.clearRect(0, 0, view.width, view.height);
  if (frame.caption !== null) drawTitleBar(pen, frame, frame.caption);
  if (display.clean) return [];
  if (pose.seatedIn && subject?.track.g.length && isPresent(subject, time))
    drawHud(pen, view, pose.seatedIn, flightDataAt(subject, frame.surroundings, time), locale.units, needlesOf(frame));
  for (const [i, object] of (display.controls ? [subject, second] : []).entries()) {
    if (object?.track.g.length && isPresent(object, time))
      drawControls(
        pen,
        10,
        50 + i * 80,
        flightDataAt(object, frame.surroundings, time),
        shadeOf(frame.replay, object).colour,
      );
  }
  const room = roomForText(frame);
  const named = frame.actors.filter(({ dimmed }) => !dimmed);
  const labels = display.labels ? drawLabels(pen, view, named, [subject, second], locale, room) : [];
  if (display.labels) drawCaptions(pen, frame, labels, room);
  drawStrokes(pen, view, frame.strokes);
  if (!frame.isExport) drawCompass(pen, view, frame.weather.wind);
  if (frame.camera.rig.mode === 'top') drawScale(pen, view, pixelsPerMetre(view, pose.focus), locale.units);
  return labels;
}
