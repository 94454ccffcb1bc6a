import { deathReport } from '../../analysis/coach/death-report';
import { landingReport } from '../../analysis/coach/landing-report';
import { coachInputs, shotReport } from '../../analysis/coach/shot-report';
import type { Debrief } from '../../analysis/debrief';
import { isLanding } from '../../analysis/movements/types';
import { isIn } from '../../model/collections';
import { fileName } from '../../model/file-names';
import type { Model } from '../../model/mesh/model';
import type { Replay, ReplayObject } from '../../model/replay/model';
import { lastAtOrBefore } from '../../model/replay/track';
import { trackSamples } from '../../model/replay/track-edit';
import { isRecorded } from '../../notes/entries';
import type { Entry } from '../../notes/schema';
import type { ExportSubject, PageOptions } from '../subject';
import { encode } from './codec';
import type { PageContent, PageReports, PageScenery } from './content';
import { closeSpansOf, thinnedTrack, TOLERANCES, type Tolerance } from './thinning';

/** In compressed bytes. Base64 adds a third, and the player and the text about 1.5 MB, to make a page under 10 MB. */
const MOST_BYTES = 6e6;
/** The game's own models get no more of that than this, so that an ordinary match stays under 3 MB. */
const MOST_STOCK_BYTES = 0.95e6;

/** Flying each missile again is most of an export's time, so this pauses with the share done. */
export function* reportsOf(subject: ExportSubject, withShots: boolean): Generator<number, PageReports, void> {
  const { replay, debrief, game } = subject;
  const inputs = coachInputs(replay, debrief, game);
  const reports: PageReports = { deaths: [], shots: [], landings: [] };
  const add = <Report>(list: Report[], report: Report | null): unknown => report && list.push(report);
  const jobs = [
    ...debrief.losses.filter(isIn(subject)).map((loss) => () => add(reports.deaths, deathReport(inputs, loss))),
    ...debrief.movements
      .filter(isLanding)
      .filter(isIn(subject))
      .map((landing) => () => add(reports.landings, landingReport(inputs, landing))),
    ...(withShots ? debrief.shots : [])
      .filter(isIn(subject))
      .map((shot) => () => add(reports.shots, shotReport(inputs, shot))),
  ];
  for (const [i, job] of jobs.entries()) {
    job();
    if (i % 20 === 19) yield (0.7 * i) / jobs.length;
  }
  return reports;
}

/** Warnings quote files' names and lines. */
const withoutWarnings = (model: Model): Model => ({ ...model, warnings: [] });

function replayFor(subject: ExportSubject, { withChat }: PageOptions, tolerance: Tolerance): Replay {
  const { replay, debrief, from, to } = subject;
  const spans = closeSpansOf(debrief);
  function thinned(object: ReplayObject): ReplayObject {
    const { time } = object.track;
    // One that is gone by the start, or comes after the end, keeps its nearest sample.
    const part = trackSamples(
      object.track,
      Math.max(0, lastAtOrBefore(time, from)),
      Math.min(time.length, lastAtOrBefore(time, to) + 2),
    );
    return { ...object, track: thinnedTrack(part, tolerance, spans.get(object.id)) };
  }
  return {
    ...replay,
    start: from,
    end: to,
    // A server's messages can hold an address too.
    events: replay.events.filter((event) =>
      event.kind === 'text' ? withChat && isIn(subject)(event) : event.time <= to,
    ),
    aircraft: replay.aircraft.map(thinned),
    ground: replay.ground.map(thinned),
    briefing: { ...replay.briefing, picture: '' },
    cloudShapes: { flat: [], solid: [] },
    warnings: [],
  };
}

function analysisFor({ analysis, from, to }: ExportSubject): Debrief {
  const within = isIn({ from, to });
  const overlaps = ({ start, end }: { start: number; end: number }): boolean => end >= from && start <= to;
  return {
    ...analysis,
    shots: analysis.shots.filter(within),
    losses: analysis.losses.filter(within),
    movements: analysis.movements.filter(within),
    gates: analysis.gates.filter(within),
    flares: analysis.flares.filter(overlaps),
    dogfights: analysis.dogfights.filter(overlaps),
    formations: analysis.formations.filter(overlaps),
  };
}

function notesFor({ entries, from, to }: ExportSubject): Entry[] {
  return entries.filter(({ value }) =>
    value?.kind === 'note'
      ? isRecorded({ start: from, end: to }, value)
      : value?.kind === 'ruling'
        ? isIn({ from, to })(value)
        : value?.kind === 'detail' || value?.kind === 'order',
  );
}

export interface Payload {
  /** Compressed. The first is a `PageContent`, and the rest are parts of a `PageScenery`. */
  parts: Uint8Array[];
  /** Away from shots, landings and formations. */
  tolerance: Tolerance;
}

const sizeOf = (parts: Uint8Array[]): number => parts.reduce((sum, { length }) => sum + length, 0);

/** Thins the tracks as far as it must, and then adds models for as long as there is room. The rest get stand-ins. */
export function payloadOf(subject: ExportSubject, options: PageOptions, reports: PageReports): Payload {
  const { title, match, locale, game } = subject;
  const { scenery, withAddOns, compress } = options;
  const budget = MOST_BYTES - 0.75 * [...options.pictures.values()].reduce((sum, { length }) => sum + length, 0);
  const content = (tolerance: Tolerance): PageContent => ({
    title,
    language: locale.language,
    units: locale.units,
    replay: replayFor(subject, options, tolerance),
    match: {
      sources: match.sources.map((source) => ({ ...source, file: fileName(source.file) })),
      leftOut: [],
      claims: match.claims.filter(isIn(subject)),
    },
    map: game.map,
    analysis: analysisFor(subject),
    notes: notesFor(subject),
    reports,
  });
  const packed = (part: Partial<PageScenery>): Uint8Array => compress(encode(part));
  const [map, ...vehicles] = [
    () => packed({ map: scenery.map?.map(withoutWarnings) }),
    ...scenery.vehicles.map(
      ([key, vehicle]) =>
        () =>
          packed({
            vehicles: [
              [
                key,
                {
                  ...vehicle,
                  model: withoutWarnings(vehicle.model),
                  bridge: vehicle.bridge && withoutWarnings(vehicle.bridge),
                  coarse: null,
                  cockpit: null,
                },
              ],
            ],
          }),
    ),
  ];
  const models = [packed({ standIns: scenery.standIns })];
  let first: Uint8Array = new Uint8Array(0);
  let tolerance = TOLERANCES[0];
  const mapPart = map();
  for (tolerance of TOLERANCES) {
    first = compress(encode(content(tolerance)));
    if (first.length + sizeOf(models) + Math.min(mapPart.length, MOST_STOCK_BYTES) <= budget) break;
  }
  const room = Math.min(
    budget - first.length,
    withAddOns ? Infinity : Math.max(MOST_STOCK_BYTES, mapPart.length + sizeOf(models)),
  );
  for (const part of [mapPart, ...vehicles.map((pack) => pack())])
    if (sizeOf(models) + part.length <= room) models.push(part);
  return { parts: [first, ...models], tolerance };
}
