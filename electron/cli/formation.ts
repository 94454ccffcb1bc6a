import { withLead, type Formation } from '#shared/analysis/formation/find';
import { formationReport, placeOn, type FormationReport } from '#shared/analysis/formation/report';
import { printable } from '#shared/formats/words';
import type { Match } from '#shared/merge/match';
import { leastBy } from '#shared/model/collections';
import { MessageError } from '#shared/model/errors';
import {
  findObject,
  isAircraftId,
  isObjectId,
  type ObjectId,
  type Replay,
  type ReplayObject,
} from '#shared/model/replay/model';
import { isPresent } from '#shared/model/replay/pose';
import {
  describeFormation,
  describeSmoke,
  describeTrust,
  formatPlace,
  formatStation,
  stationUnit,
} from '#shared/text/formation';
import type { Locale } from '#shared/text/locale';
import { nameOf } from '#shared/text/names';
import { formatSpan } from '#shared/text/story';
import { tableColumns } from '#shared/text/tables';
import { formatTime } from '#shared/text/units';
import { openAndAnalyse, warningsOf } from './open-document';
import { inEnglish, localeFor, print, printJson, printWarnings, type CommonOptions } from './output';
import { printTable } from './print-table';

interface Offset {
  time: number;
  right: number;
  up: number;
  forward: number;
}

interface FormationOptions extends CommonOptions {
  lead?: string;
  at?: number[];
}

function chosenLead(replay: Replay, name: string): ObjectId {
  const id = name.toUpperCase();
  if (isObjectId(id) && isAircraftId(id) && findObject(replay, id)) return id;
  throw new MessageError('cli.noAircraft', { name, aircraft: replay.aircraft.length });
}

const flownWith = (formations: Formation[], lead: ObjectId): Formation[] =>
  formations.flatMap((one) =>
    one.lead === lead ? one : one.wingmen.some(({ aircraft }) => aircraft === lead) ? withLead(one, lead) : [],
  );

const eachSecond = ({ start, end }: { start: number; end: number }): number[] =>
  Array.from({ length: Math.floor(end) - Math.ceil(start) + 1 }, (_, i) => Math.ceil(start) + i);

/** Everyone who flew on the lead, and where, at the times asked for or else each second. */
function wingmenOf(
  replay: Replay,
  reports: FormationReport[],
  at?: number[],
): { aircraft: ObjectId; copy: boolean; offsets: Offset[] }[] {
  const spans = Map.groupBy(
    reports.flatMap(({ wingmen }) => wingmen),
    ({ aircraft }) => aircraft,
  );
  return [...spans].map(([aircraft, flown]) => {
    const [lead, wingman] = [reports[0].lead, aircraft].map((id) => findObject(replay, id) as ReplayObject);
    const offsets = (at ?? flown.flatMap(eachSecond))
      .filter((time) => isPresent(lead, time) && isPresent(wingman, time))
      .map((time) => {
        const [right, up, forward] = placeOn(lead, wingman, time);
        return { time, right, up, forward };
      });
    return { aircraft, copy: reports.some(({ copies }) => copies.includes(aircraft)), offsets };
  });
}

function printReport(replay: Replay, match: Match, report: FormationReport, locale: Locale): void {
  const { t } = locale;
  print(printable(`${formatSpan(report.start, report.end)} ${describeFormation(replay, report, locale)}`));
  const trust = describeTrust(replay, match, report, locale);
  if (trust) print(printable(trust));
  const timed = ({ time, distance }: { time: number; distance: number }): string =>
    `${formatStation(distance, locale)} ${formatTime(time, 0)}`;
  for (const { start, end, shape, wingmen } of report.parts)
    printTable(`${formatSpan(start, end)} ${t(`shape.${shape}`)} (${stationUnit(locale).symbol})`, {
      columns: tableColumns(['pilot', 'right>', 'up>', 'forward>', 'worst>', 'closest>', 'smoke'], locale),
      rows: wingmen.map((keeping) => [
        nameOf(replay, keeping.aircraft, locale),
        ...[0, 1, 2].map((axis) => formatPlace(keeping, axis, locale)),
        timed(keeping.worst),
        timed(keeping.closest),
        describeSmoke(keeping, locale),
      ]),
    });
  print('');
}

export async function formation(files: string[], options: FormationOptions): Promise<void> {
  const document = await openAndAnalyse(files, options);
  const { replay, match } = document.snapshot;
  const { formations } = document.debrief();
  const chosen = options.lead === undefined ? null : chosenLead(replay, options.lead);
  const lead = chosen ?? leastBy(formations, ({ start, end, wingmen }) => (start - end) * wingmen.length)?.lead ?? null;
  const reports = (chosen ? flownWith(formations, chosen) : formations).map((one) => formationReport(replay, one));
  const led = reports.filter((report) => report.lead === lead);
  const wingmen = wingmenOf(replay, led, options.at);
  const warnings = warningsOf(document);
  if (options.json) {
    const listed = reports.map((report) => ({ ...report, times: undefined, places: undefined }));
    return printJson({ lead, wingmen, formations: listed, warnings: warnings.map(inEnglish) });
  }
  const locale = localeFor(options);
  if (!reports.length) print(locale.t('cli.noFormation'));
  for (const report of reports) printReport(replay, match, report, locale);
  printTable(locale.t('table.offsets', { lead: nameOf(replay, lead, locale) }), {
    columns: tableColumns(['time>', 'pilot', 'right>', 'up>', 'forward>'], locale),
    rows: (options.at ? wingmen : []).flatMap(({ aircraft, offsets }) =>
      offsets.map(({ time, right, up, forward }) => [
        formatTime(time),
        nameOf(replay, aircraft, locale),
        ...[right, up, forward].map((metres) => formatStation(metres, locale)),
      ]),
    ),
  });
  printWarnings(warnings, locale);
}
