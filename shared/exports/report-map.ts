import { boundsOf, fitMap } from '../geometry/bounds';
import { applyTo } from '../geometry/transform';
import type { Vec3 } from '../geometry/vec3';
import { isIn } from '../model/collections';
import { findObject } from '../model/replay/model';
import { displayName } from '../model/replay/pilots';
import { positionAt, samplePosition } from '../model/replay/pose';
import { shadeOf, teamOf } from '../model/replay/teams';
import { trackBetween } from '../model/replay/track-edit';
import { formatIn, UNITS } from '../text/units';
import { markup, type Markup } from './markup';
import type { ExportSubject } from './subject';

const WIDTH = 1000;
const HEIGHT = 620;
const LEAST_SPAN = 4000;
const MOST_POINTS = 30_000;
/** Past this many, numbers on the losses would only hide each other. */
const MOST_NUMBERED = 60;
const FILLS = { land: '#2c3a2b', water: '#16283a', none: '#1b222b' };

/** A north-up map of every track, with the losses numbered as in the table. */
export function trackMap(subject: ExportSubject): Markup {
  const { replay, debrief, from, to, locale } = subject;
  const { map } = subject.game;
  const flown = replay.aircraft
    .map((sortie) => ({ sortie, track: trackBetween(sortie.track, from - 1e-6, to) }))
    .filter(({ track }) => track.time.length);
  const step = Math.max(4, Math.ceil(flown.reduce((sum, { track }) => sum + track.time.length, 0) / MOST_POINTS));
  const paths = flown.map(({ track }) =>
    Array.from({ length: Math.ceil(track.time.length / step) + 1 }, (_, i) =>
      samplePosition(track, Math.min(i * step, track.time.length - 1)),
    ),
  );
  const bounds = boundsOf(paths.flat());
  if (!bounds) return markup``;
  const { scale, pixelOf } = fitMap(bounds, WIDTH, HEIGHT, LEAST_SPAN);
  const pixel = (point: Vec3): string[] => pixelOf(point).map((value) => value.toFixed(1));
  const points = (list: Vec3[]): string => list.map((point) => pixel(point).join(',')).join(' ');

  const areas = map?.ground.areas
    .toReversed()
    .map(
      ({ frame, outline, surface }) =>
        markup`<polygon fill="${FILLS[surface]}" points="${points(outline.map((corner) => applyTo(frame, corner)))}"/>`,
    );
  const tracks = flown.map(
    ({ sortie }, i) =>
      markup`<polyline stroke="${shadeOf(replay, sortie).colour}" points="${points(paths[i])}"><title>${displayName(sortie)}</title></polyline>`,
  );
  const losses = debrief.losses.filter(isIn(subject));
  const marks = losses.map(({ victim: id, time }, i) => {
    const victim = findObject(replay, id);
    if (!victim) return null;
    const [x, y] = pixel(positionAt(victim.track, time));
    const isNumbered = losses.length <= MOST_NUMBERED;
    return markup`<circle cx="${x}" cy="${y}" r="${isNumbered ? 9 : 3}" fill="${teamOf(victim).colour}"/>${isNumbered && markup`<text x="${x}" y="${y}" class="number">${i + 1}</text>`}`;
  });
  const { distance } = UNITS[locale.units];
  const bar = 10 ** Math.floor(Math.log10((300 / scale) * distance.factor)) / distance.factor;
  return markup`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${locale.t('report.mapLabel')}" style="background:${FILLS[map?.ground.elsewhere ?? 'none']}">
${areas}<g fill="none" stroke-width="1.3" opacity="${flown.length > 60 ? 0.35 : 0.8}">${tracks}</g>${marks}
<path d="M20 ${HEIGHT - 26}v6h${(bar * scale).toFixed(1)}v-6" fill="none" stroke="#fff"/><text x="20" y="${HEIGHT - 32}" fill="#fff">${formatIn(bar, distance)}</text>
<text x="${WIDTH - 44}" y="28" fill="#fff">N ↑</text></svg>`;
}
