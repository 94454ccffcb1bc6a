import { TOLERANCE } from '#shared/analysis/movements/glide-path';
import type { Lane } from '#shared/analysis/movements/types';
import { clamp, DEGREE } from '#shared/geometry/scalar';
import type { Vec3 } from '#shared/geometry/vec3';
import type { Pixel } from '../view';

/** How far an approach is off, as shares of the tolerance. Positive is right of the centreline, and above the path. */
export interface Needles {
  right: number;
  high: number;
  hasBall: boolean;
}

/** The needles reach this many times the tolerance. */
const FULL_SCALE = 2;
/** Beyond this angle from the centreline there is no signal. */
const COVERAGE = 35;

/** For wheels at a place in the threshold's axes. Null past the aim point, and where no ILS reaches. */
export function needlesAt({ aim, glideSlope, hasIls, ship }: Lane, [right, height, along]: Vec3): Needles | null {
  const angleOf = (across: number): number => Math.atan2(across, aim - along) / DEGREE;
  if (!hasIls || along >= aim || Math.abs(angleOf(right)) > COVERAGE) return null;
  return {
    right: clamp(angleOf(right) / TOLERANCE.lateral, -FULL_SCALE, FULL_SCALE),
    high: clamp((angleOf(height) - glideSlope) / TOLERANCE.vertical, -FULL_SCALE, FULL_SCALE),
    hasBall: ship !== null,
  };
}

const AMBER = '#ffc857';
const DOT_PIXELS = 26;

/** The needles show where the path is: fly toward them. The ball shows where the aircraft is, against a row of lights. */
export function drawNeedles(
  pen: CanvasRenderingContext2D,
  [x, y]: Pixel,
  reach: number,
  { right, high, hasBall }: Needles,
): void {
  const length = FULL_SCALE * DOT_PIXELS;
  const dot = (left: number, top: number, radius: number, colour: string): void => {
    pen.beginPath();
    pen.arc(left, top, radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
  };
  for (const step of [-2, -1, 1, 2]) {
    dot(x + step * DOT_PIXELS, y, 1.6, AMBER);
    dot(x, y + step * DOT_PIXELS, 1.6, AMBER);
  }
  pen.fillRect(x - right * DOT_PIXELS - 1, y - length, 2, 2 * length);
  pen.fillRect(x - length, y + high * DOT_PIXELS - 1, 2 * length, 2);
  if (!hasBall) return;
  const [left, top] = [x - reach - 20, y - 62];
  pen.fillStyle = 'rgb(12 16 22 / 72%)';
  pen.fillRect(left - 38, top - 36, 76, 72);
  for (const across of [-31, -23, -15, 15, 23, 31]) dot(left + across, top, 2.6, '#7dff9a');
  dot(left, top - high * 14, 5.5, high < -1 ? '#ff5147' : AMBER);
}
