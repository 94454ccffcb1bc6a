import { clamp } from '#shared/geometry/scalar';
import { distance } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/model/replay/model';
import { displayName, shortType, typeName } from '#shared/model/replay/pilots';
import { splitTag } from '#shared/model/replay/tags';
import { teamOf } from '#shared/model/replay/teams';
import type { Locale } from '#shared/text/locale';
import { formatIn, UNITS } from '#shared/text/units';
import type { Actor } from '../layers/actors';
import type { Pixel, View } from '../view';
import { layOutLabels, type Box } from './label-layout';

export interface Label {
  actor: Actor;
  box: Box;
}

export const FONT_FAMILY = '"Inter Variable", system-ui';
const NAME_FONT = `600 12px ${FONT_FAMILY}`;
const DETAIL_FONT = `11px ${FONT_FAMILY}`;
const MOST_LABELS = 60;
const PADDING = 5;
/** Digits differ in width; a width guessed from their count keeps a label from twitching as they change. */
const DETAIL_LETTER_WIDTH = 6.1;

/** A Japanese letter is about two digits wide. */
const columnsOf = (text: string): number => text.replace(/[\u3000-\uffff]/g, '00').length;

function detailOf({ object, pose, destroyed }: Actor, { t, units }: Locale): string {
  if (object.kind === 'ground') return destroyed ? t('state.destroyed') : '';
  const altitude = UNITS[units].altitude;
  const rounded = (Math.round((pose.position[1] * altitude.factor) / 10) * 10) / altitude.factor;
  return `${shortType(object)}  ${destroyed ? t('state.falling') : formatIn(rounded, altitude)}`;
}

/** Beyond this length a squadron's tag gives way to the name. */
const LONGEST_TAGGED = 16;

function titleOf(object: ReplayObject): string {
  const name = object.kind === 'ground' ? object.name || typeName(object) : displayName(object);
  return `${teamOf(object).mark} ${(name.length > LONGEST_TAGGED ? splitTag(name)[1] : name).slice(0, 28)}`;
}

/** Names every aircraft in view, and the chosen objects whatever they are. */
export function drawLabels(
  pen: CanvasRenderingContext2D,
  view: View,
  actors: Actor[],
  chosen: (ReplayObject | undefined)[],
  locale: Locale,
  room: Box,
): Label[] {
  const inView = ([x, y]: Pixel): boolean => x > 0 && y > 0 && x < view.width && y < view.height;
  const rank = (actor: Actor): number =>
    chosen.includes(actor.object) ? -1 : distance(actor.pose.position, view.eye.position);
  pen.font = NAME_FONT;
  const requests = actors
    .filter(({ object, pixel }) => (object.kind === 'aircraft' || chosen.includes(object)) && pixel && inView(pixel))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_LABELS)
    .map((actor) => {
      const [x, y] = actor.pixel ?? [0, 0];
      const title = titleOf(actor.object);
      const detail = detailOf(actor, locale);
      const width =
        Math.ceil(Math.max(pen.measureText(title).width, columnsOf(detail) * DETAIL_LETTER_WIDTH)) + 2 * PADDING;
      return {
        actor,
        title,
        detail,
        x,
        y,
        width,
        height: detail ? 32 : 19,
        clearance: clamp(actor.pixelRadius * 0.75, 12, 100),
        radius: clamp(actor.pixelRadius * 0.7, 10, 95),
      };
    });
  const boxes = layOutLabels(requests, room);
  return requests.flatMap(({ actor, title, detail, x, y }, i) => {
    const box = boxes[i];
    if (!box) return [];
    const { colour } = actor.shade;
    const cornerX = clamp(x, box.x, box.x + box.width);
    const cornerY = clamp(y, box.y, box.y + box.height);
    const gap = Math.min(1, (actor.pixelRadius * 0.45) / (Math.hypot(cornerX - x, cornerY - y) || 1));
    pen.strokeStyle = colour;
    pen.beginPath();
    pen.moveTo(x + (cornerX - x) * gap, y + (cornerY - y) * gap);
    pen.lineTo(cornerX, cornerY);
    pen.stroke();
    pen.beginPath();
    pen.roundRect(box.x + 0.5, box.y + 0.5, box.width, box.height, 3);
    pen.fillStyle = 'rgb(12 16 22 / 72%)';
    pen.fill();
    if (chosen.includes(actor.object)) pen.stroke();
    pen.font = NAME_FONT;
    pen.fillStyle = colour;
    pen.fillText(title, box.x + PADDING, box.y + 14);
    pen.font = DETAIL_FONT;
    pen.fillStyle = '#dde4ec';
    pen.fillText(detail, box.x + PADDING, box.y + 27, box.width - 2 * PADDING);
    return [{ actor, box }];
  });
}
