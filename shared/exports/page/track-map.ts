import { boundsOf, fitMap } from '../../geometry/bounds';
import { applyTo } from '../../geometry/transform';
import type { Vec3 } from '../../geometry/vec3';
import { isIn } from '../../model/collections';
import { findObject, type ReplayObject } from '../../model/replay/model';
import { displayName } from '../../model/replay/pilots';
import { positionAt, samplePosition } from '../../model/replay/pose';
import { shadeOf, teamOf } from '../../model/replay/teams';
import { trackBetween } from '../../model/replay/track-edit';
import { formatIn, UNITS } from '../../text/units';
import { markup, type Markup } from '../markup';
import type { ExportSubject } from '../subject';

/** In a smaller box, the same text and marks are larger on a phone. */
const WHOLE = { width: 640, height: 440 };
const MOMENT = { width: 400, height: 225 };
const LEAST_SPAN = 1500;
const MOST_POINTS = 12_000;
/** Past this many, numbers on the losses would only hide each other. */
const MOST_NUMBERED = 60;
const FILLS = { land: '#2c3a2b', water: '#16283a', none: '#1b222b' };

/** Some aircraft at a time, with where they had been and where they went. */
export interface MapMoment {
  time: number;
  from: number;
  to: number;
  objects: ReplayObject[];
}

/** A north-up map of every track, with the losses numbered as in the table; or of one moment. */
export function trackMap(subject: ExportSubject, moment?: MapMoment): Markup {
  const { replay, debrief, locale } = subject;
  const { from, to } = moment ?? subject;
  const { width, height } = moment ? MOMENT : WHOLE;
  const { map } = subject.game;
  const flown = (moment?.objects ?? replay.aircraft)
    .map((sortie) => ({ sortie, track: trackBetween(sortie.track, from - 1e-6, to) }))
    .filter(({ track }) => track.time.length);
  const step = Math.max(
    moment ? 10 : 4,
    Math.ceil(flown.reduce((sum, { track }) => sum + track.time.length, 0) / MOST_POINTS),
  );
  const paths = flown.map(({ track }) =>
    Array.from({ length: Math.ceil(track.time.length / step) + 1 }, (_, i) =>
      samplePosition(track, Math.min(i * step, track.time.length - 1)),
    ),
  );
  const bounds = boundsOf(paths.flat());
  if (!bounds) return markup``;
  const { scale, pixelOf } = fitMap(bounds, width, height, LEAST_SPAN);
  const pixel = (point: Vec3): string[] => pixelOf(point).map((value) => value.toFixed(1));
  const points = (list: Vec3[]): string => list.map((point) => pixel(point).join(',')).join(' ');

  const areas = map?.ground.areas.toReversed().map(({ frame, outline, surface }) => {
    const corners = outline.map((corner) => applyTo(frame, corner));
    const pixels = corners.map(pixelOf);
    const isOutside = [0, 1].some(
      (axis) => pixels.every((one) => one[axis] < 0) || pixels.every((one) => one[axis] > [width, height][axis]),
    );
    return !isOutside && markup`<polygon fill="${FILLS[surface]}" points="${points(corners)}"/>`;
  });
  const names = flown.map(({ sortie }, i) => {
    if (!moment) return null;
    const [x, y] = pixelOf(positionAt(sortie.track, moment.time));
    const isLeft = x > width / 2;
    return markup`<g fill="${shadeOf(replay, sortie).colour}"><circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="4"/><text x="${(x + (isLeft ? -8 : 8)).toFixed(1)}" y="${(y + (i % 2 ? 15 : -7)).toFixed(1)}" text-anchor="${isLeft ? 'end' : 'start'}">${displayName(sortie)}</text></g>`;
  });
  const tracks = flown.map(
    ({ sortie }, i) =>
      markup`<polyline stroke="${shadeOf(replay, sortie).colour}" points="${points(paths[i])}"><title>${displayName(sortie)}</title></polyline>`,
  );
  const losses = debrief.losses
    .filter(isIn({ from, to }))
    .filter(({ victim }) => moment?.objects.some(({ id }) => id === victim) ?? true);
  const marks = losses.map(({ victim: id, time }, i) => {
    const victim = findObject(replay, id);
    if (!victim) return null;
    const [x, y] = pixel(positionAt(victim.track, time));
    if (moment) return markup`<text x="${x}" y="${y}" class="cross">✕</text>`;
    const isNumbered = losses.length <= MOST_NUMBERED;
    return markup`<circle cx="${x}" cy="${y}" r="${isNumbered ? 9 : 3}" fill="${teamOf(victim).colour}"/>${isNumbered && markup`<text x="${x}" y="${y}" class="number">${i + 1}</text>`}`;
  });
  const { distance } = UNITS[locale.units];
  const bar = 10 ** Math.floor(Math.log10((width / 3 / scale) * distance.factor)) / distance.factor;
  return markup`<svg class="map" viewBox="0 0 ${width} ${height}" role="img" aria-label="${locale.t('report.mapLabel')}" style="background:${FILLS[map?.ground.elsewhere ?? 'none']}">
${areas}<g fill="none" stroke-width="1.3" opacity="${flown.length > 60 ? 0.35 : 0.8}">${tracks}</g>${marks}${names}
<path d="M20 ${height - 26}v6h${(bar * scale).toFixed(1)}v-6" fill="none" stroke="#fff"/><text x="20" y="${height - 32}" fill="#fff">${formatIn(bar, distance)}</text>
<text x="${width - 44}" y="28" fill="#fff">N ↑</text></svg>`;
}
