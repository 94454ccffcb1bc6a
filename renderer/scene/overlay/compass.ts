import { scaleLinear } from 'd3-scale';
import { bearingOf } from '#shared/geometry/attitude';
import { DEGREE } from '#shared/geometry/scalar';
import { addScaled, type Vec3 } from '#shared/geometry/vec3';
import { windFrom } from '#shared/model/replay/weather';
import { formatNumber, UNITS, type UnitSystem } from '#shared/text/units';
import { LOG_KINDS } from '../../common/log-kinds';
import { FONT_FAMILY } from './labels';
import type { View } from '../view';

const PLATE = 'rgb(14 18 23 / 80%)';
const RADIUS = 26;
const MARGIN = 8;

/** In the lower right corner: where north is, and an arrow that flies with the wind. The top is straight ahead. */
export function drawCompass(pen: CanvasRenderingContext2D, { eye, width, height }: View, wind: Vec3): void {
  const ahead = bearingOf(addScaled(eye.forward, eye.up, -eye.forward[1]));
  const from = windFrom(wind);
  pen.save();
  pen.translate(width - RADIUS - MARGIN, height - RADIUS - MARGIN);
  pen.beginPath();
  pen.arc(0, 0, RADIUS, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: PLATE }).fill();
  Object.assign(pen, { font: `700 10px ${FONT_FAMILY}`, textAlign: 'center', textBaseline: 'middle' });
  [...'NESW'].forEach((letter, i) => {
    const angle = (i * 90 - ahead) * DEGREE;
    Object.assign(pen, { fillStyle: i ? '#7d8a9a' : '#fff' }).fillText(
      letter,
      19 * Math.sin(angle),
      -19 * Math.cos(angle),
    );
  });
  if (from !== null) {
    pen.rotate((from - ahead) * DEGREE);
    Object.assign(pen, { fillStyle: LOG_KINDS.wind.colour }).fill(new Path2D('M-1.5-12h3V3h4L0 13-5.5 3h4z'));
  }
  pen.restore();
}

/** A bar of a round length, beside the compass. */
export function drawScale(
  pen: CanvasRenderingContext2D,
  { width, height }: View,
  pixelsPerMetre: number,
  system: UnitSystem,
): void {
  const room = 180 / pixelsPerMetre;
  const { symbol, factor } = room > 2000 ? UNITS[system].distance : UNITS[system].altitude;
  const [, length] = scaleLinear([0, room * factor], []).ticks(2);
  const pixels = (length / factor) * pixelsPerMetre;
  const right = width - 2 * RADIUS - 3 * MARGIN;
  const bottom = height - 2 * MARGIN;
  pen.save();
  pen.beginPath();
  pen.roundRect(right - pixels - MARGIN, bottom - 22, pixels + 2 * MARGIN, 22 + MARGIN, 6);
  Object.assign(pen, { fillStyle: PLATE }).fill();
  Object.assign(pen, { strokeStyle: '#fff', lineWidth: 1.5 }).stroke(
    new Path2D(`M${right} ${bottom - 5}v5h${-pixels}v-5`),
  );
  Object.assign(pen, { fillStyle: '#fff', font: `12px ${FONT_FAMILY}`, textAlign: 'center' });
  pen.fillText(`${formatNumber(length, length % 1 ? 1 : 0)} ${symbol}`, right - pixels / 2, bottom - 7);
  pen.restore();
}
