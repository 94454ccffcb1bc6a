import type { Shot } from '#shared/analysis/debrief';
import { flightPosition, type Flight } from '#shared/analysis/weapons/flight';
import { distance, type Vec3 } from '#shared/geometry/vec3';
import { findObject, isMissile } from '#shared/model/replay/model';
import { isPresent, positionAt } from '#shared/model/replay/pose';
import { shadeOf } from '#shared/model/replay/teams';
import { formatRange } from '#shared/text/coach';
import { formatTime } from '#shared/text/units';
import { isInFight, type Frame } from '../frame';
import { shotsActiveAt } from '../layers/active-at';
import { DECOY_COLOUR } from '../layers/decoy';
import { ribbonTicks } from '../layers/ribbons';
import { project } from '../view';
import { fits, type Box } from './label-layout';
import { FONT_FAMILY, type Label } from './labels';

/** With more in the air, only those of the pair or the group are labelled. */
const FEW_MISSILES = 4;

/** "AIM9 0.8 nm, 3 s", while it has its target ahead. The time to go is at the present closure. */
function missileCaption({ replay, time, locale }: Frame, { weapon, target }: Shot, flight: Flight): string {
  const object = findObject(replay, target);
  if (!object?.track.time.length || !isPresent(object, time)) return weapon;
  const rangeAt = (at: number): number => distance(flightPosition(flight, at), positionAt(object.track, at));
  const earlier = Math.max(flight.start, time - 0.2);
  const range = rangeAt(time);
  const closure = (rangeAt(earlier) - range) / (time - earlier);
  const values = { weapon, range: formatRange(range, locale), seconds: (range / closure).toFixed(1) };
  return locale.t(closure > 0 && range / closure < 100 ? 'scene.missile' : 'scene.missileLosing', values);
}

/** Words on missiles in flight, on the ribbons' time ticks, and on a path that a flare would have caused. */
export function drawCaptions(pen: CanvasRenderingContext2D, frame: Frame, labels: Label[], room: Box): void {
  const { time, view, replay, debrief, decoy, subject } = frame;
  const taken = labels.map(({ box }) => box);

  function write(text: string, place: Vec3, colour: string): void {
    const pixel = project(view, place);
    if (!pixel) return;
    const { width } = pen.measureText(text);
    const box = [6, -19]
      .map((below) => ({ x: pixel[0] + 9, y: pixel[1] + below, width, height: 13 }))
      .find((one) => fits(one, room, taken));
    if (!box) return;
    taken.push(box);
    pen.strokeText(text, box.x, box.y);
    Object.assign(pen, { fillStyle: colour }).fillText(text, box.x, box.y);
  }

  pen.save();
  Object.assign(pen, {
    font: `600 11px ${FONT_FAMILY}`,
    strokeStyle: 'rgb(12 16 22 / 80%)',
    lineWidth: 3,
    lineJoin: 'round',
    textBaseline: 'top',
  });
  const missiles = shotsActiveAt(debrief?.shots ?? [])(time).filter(
    ({ weapon, flight, shooter }) =>
      isMissile(weapon) && flight && flight.start < time && time < flight.end && frame.shows(shooter),
  );
  for (const shot of missiles) {
    const isOfView = [shot.shooter, shot.target].some((id) => id === subject?.id || isInFight(frame, id));
    if (shot.flight && (isOfView || (missiles.length <= FEW_MISSILES && !frame.group.length)))
      write(missileCaption(frame, shot, shot.flight), flightPosition(shot.flight, time), '#fff');
  }
  if (decoy) write(frame.locale.t('scene.decoy'), flightPosition(decoy.missile, decoy.missile.end), DECOY_COLOUR);
  for (const sortie of frame.sorties) {
    if (!isInFight(frame, sortie.id) || (sortie === subject && frame.pose.seatedIn)) continue;
    for (const at of ribbonTicks(sortie, time, frame.display.trailSeconds))
      write(formatTime(at, 0), positionAt(sortie.track, at), shadeOf(replay, sortie).colour);
  }
  pen.restore();
}
