import { roundTo } from '#shared/geometry/scalar';
import type { Stroke } from '#shared/notes/schema';
import type { Pixel, View } from '../view';
import { FONT_FAMILY } from './labels';

/** Measured in view heights from the middle, as the camera is, so a drawing fits at any window size. */
export const strokePoint = (x: number, y: number, width: number, height: number): Stroke['points'][0] => [
  roundTo((x - width / 2) / height, 3),
  roundTo((y - height / 2) / height, 3),
];

const TEXT_HEIGHT = 0.045;
const HEAD = { pixels: 16, angle: 0.45 };

function traceHead(pen: CanvasRenderingContext2D, tail: Pixel, [x, y]: Pixel): void {
  const back = Math.atan2(tail[1] - y, tail[0] - x);
  for (const angle of [back - HEAD.angle, back + HEAD.angle]) {
    pen.moveTo(x, y);
    pen.lineTo(x + HEAD.pixels * Math.cos(angle), y + HEAD.pixels * Math.sin(angle));
  }
}

export function drawStrokes(pen: CanvasRenderingContext2D, { width, height }: View, strokes: Stroke[]): void {
  pen.save();
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
  pen.font = `700 ${height * TEXT_HEIGHT}px ${FONT_FAMILY}`;
  for (const { colour, points, isArrow, text } of strokes) {
    const pixels = points.map(([x, y]): Pixel => [width / 2 + x * height, height / 2 + y * height]);
    if (!pixels.length) continue;
    if (text) {
      Object.assign(pen, { strokeStyle: 'rgb(0 0 0 / 70%)', lineWidth: 4 }).strokeText(text, ...pixels[0]);
      Object.assign(pen, { fillStyle: colour }).fillText(text, ...pixels[0]);
      continue;
    }
    pen.beginPath();
    for (const pixel of pixels) pen.lineTo(...pixel);
    if (isArrow) traceHead(pen, pixels[0], pixels[pixels.length - 1]);
    Object.assign(pen, { strokeStyle: 'rgb(0 0 0 / 50%)', lineWidth: 6 }).stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: 3.5 }).stroke();
  }
  pen.restore();
}
