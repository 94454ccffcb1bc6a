import { roundTo } from '#shared/geometry/scalar';
import type { Stroke } from '#shared/notes/schema';
import type { View } from '../view';

/** Measured in view heights from the middle, as the camera is, so a drawing fits at any window size. */
export const strokePoint = (x: number, y: number, width: number, height: number): Stroke['points'][0] => [
  roundTo((x - width / 2) / height, 3),
  roundTo((y - height / 2) / height, 3),
];

export function drawStrokes(pen: CanvasRenderingContext2D, { width, height }: View, strokes: Stroke[]): void {
  pen.save();
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
  for (const { colour, points } of strokes) {
    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(width / 2 + x * height, height / 2 + y * height);
    Object.assign(pen, { strokeStyle: 'rgb(0 0 0 / 50%)', lineWidth: 6 }).stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: 3.5 }).stroke();
  }
  pen.restore();
}
