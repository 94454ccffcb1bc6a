import { airDataAt } from '#shared/analysis/flight-data';
import { distance } from '#shared/geometry/vec3';
import { displayName } from '#shared/model/replay/pilots';
import { isPresent, positionAt } from '#shared/model/replay/pose';
import { formatRange } from '#shared/text/coach';
import { formatIn, formatNumber, formatTime, UNITS } from '#shared/text/units';
import type { Frame } from '../frame';
import { FONT_FAMILY } from './labels';

const HEIGHT = 62;
const MARGIN = 16;
const CLOCK_WIDTH = 110;

/** The subject's speed, height and G, and the range to the other of its pair. */
function figuresOf({ subject, second, surroundings, time, locale }: Frame): string {
  if (!subject?.track.g.length || !isPresent(subject, time)) return '';
  const { speed, altitude, climb } = UNITS[locale.units];
  const data = airDataAt(subject, surroundings, time);
  const last =
    second?.track.time.length && isPresent(second, time)
      ? `${locale.t('channel.range')} ${formatRange(distance(data.pose.position, positionAt(second.track, time)), locale)}`
      : formatIn(data.velocity[1], climb);
  return [
    displayName(subject),
    formatIn(data.ias, speed),
    formatIn(data.altitude, altitude),
    `${formatNumber(data.g, 1)} G`,
    last,
  ].join('   ·   ');
}

/** A clip's caption, its key figures and the clock, along the foot of the picture. */
export function drawTitleBar(pen: CanvasRenderingContext2D, frame: Frame, caption: string): void {
  const { width, height } = frame.view;
  const room = width - 2 * MARGIN - CLOCK_WIDTH;
  pen.save();
  pen.fillStyle = 'rgb(12 16 22 / 72%)';
  pen.fillRect(0, height - HEIGHT, width, HEIGHT);
  Object.assign(pen, { fillStyle: '#fff', font: `600 20px ${FONT_FAMILY}` }).fillText(
    caption.replace(/\s+/g, ' ').slice(0, 140),
    MARGIN,
    height - 35,
    room,
  );
  Object.assign(pen, { fillStyle: '#cfd8e3', font: `16px ${FONT_FAMILY}` }).fillText(
    figuresOf(frame),
    MARGIN,
    height - 12,
    room,
  );
  Object.assign(pen, { fillStyle: '#ffc857', font: `600 22px ${FONT_FAMILY}` }).fillText(
    formatTime(frame.time),
    width - CLOCK_WIDTH,
    height - 23,
  );
  pen.restore();
}
