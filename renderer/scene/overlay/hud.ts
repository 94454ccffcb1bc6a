import type { FlightData } from '#shared/analysis/flight-data';
import { aimAlong, axesOf, bearingOf } from '#shared/geometry/attitude';
import { DEGREE } from '#shared/geometry/scalar';
import type { Transform } from '#shared/geometry/transform';
import { addScaled, dot, length, type Vec3 } from '#shared/geometry/vec3';
import { formatBearing, formatIn, formatNumber, UNITS, type UnitSystem } from '#shared/text/units';
import { drawNeedles, type Needles } from './approach-hud';
import { FONT_FAMILY } from './labels';
import { project, type Pixel, type View } from '../view';

const GREEN = '#7dff9a';
/** The pitch ladder shows this far from the nose. */
const LADDER_REACH = Math.cos(15 * DEGREE);

/** The head-up display, fixed to the nose of `aircraft` and so true to the scene behind it. */
export function drawHud(
  pen: CanvasRenderingContext2D,
  view: View,
  aircraft: Transform,
  data: FlightData,
  units: UnitSystem,
  needles: Needles | null,
): void {
  const toward = (direction: Vec3): Pixel | null => project(view, addScaled(view.eye.position, direction, 1000));
  const nose = toward(aircraft.forward);
  if (!nose) return;
  const path = (...points: Pixel[]): void =>
    points.forEach((point, i) => (i ? pen.lineTo(...point) : pen.moveTo(...point)));
  const write = (text: string, x: number, y: number): void => {
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  };
  pen.save();
  Object.assign(pen, {
    fillStyle: GREEN,
    strokeStyle: 'rgb(0 20 0 / 55%)',
    lineWidth: 3,
    lineJoin: 'round',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  pen.font = `600 11px ${FONT_FAMILY}`;
  pen.beginPath();

  const [heading] = aimAlong(aircraft.forward);
  for (let pitch = -85; pitch <= 85; pitch += 5) {
    const { forward, right } = axesOf([heading, pitch * DEGREE, 0]);
    if (dot(forward, aircraft.forward) < LADDER_REACH) continue;
    for (const side of [-1, 1]) {
      const [inner, outer, number] = [0.035, pitch ? 0.11 : 0.24, 0.14].map((out) =>
        toward(addScaled(forward, right, side * out)),
      );
      if (inner && outer) path(inner, outer);
      if (number && pitch) write(String(pitch), ...number);
    }
  }

  const [x, y] = nose;
  path([x - 8, y], [x + 8, y]);
  path([x, y - 8], [x, y + 8]);
  const flightPath = length(data.velocity) > 10 && toward(data.velocity);
  if (flightPath) {
    const [pathX, pathY] = flightPath;
    for (const [dx, dy] of [
      [-1, 0],
      [1, 0],
      [0, -0.8],
    ])
      path([pathX + dx * 6, pathY + dy * 7], [pathX + dx * 15, pathY + dy * 15]);
    pen.moveTo(pathX + 6, pathY);
    pen.arc(pathX, pathY, 6, 0, 2 * Math.PI);
  }
  pen.stroke();

  const reach = view.focal * 0.3;
  const { speed, altitude, climb } = UNITS[units];
  pen.font = `600 15px ${FONT_FAMILY}`;
  write(formatBearing(bearingOf(aircraft.forward)), x, y - reach);
  write(formatIn(data.ias, speed), x - reach - 20, y);
  write(formatIn(data.altitude, altitude), x + reach + 20, y);
  pen.font = `600 12px ${FONT_FAMILY}`;
  write(`M ${data.mach.toFixed(2)}`, x - reach - 20, y + 22);
  write(`${data.g.toFixed(1)} G`, x - reach - 20, y + 40);
  write(`α ${formatNumber(data.aoa, 1)}°`, x - reach - 20, y + 58);
  write(formatIn(data.velocity[1], climb), x + reach + 20, y + 22);
  Object.assign(pen, { strokeStyle: GREEN, lineWidth: 1.3 }).stroke();
  if (needles) drawNeedles(pen, nose, reach, needles);
  pen.restore();
}
