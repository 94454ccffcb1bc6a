import { stat } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { figuresOf, peopleTable } from '#shared/exports/logbook';
import { dateOf } from '#shared/logbook/dates';
import { peopleIn, type Person } from '#shared/logbook/people';
import type { MatchRecord } from '#shared/logbook/record';
import { headToHead, trendsOf } from '#shared/logbook/trends';
import { MessageError, withFileName } from '#shared/model/errors';
import { hashOf } from '#shared/model/replay/content-hash';
import { ENGLISH, type Locale } from '#shared/text/locale';
import { describeDirection, describeFigure, matchTitle, personName, trendTitle } from '#shared/text/logbook';
import { tableColumns } from '#shared/text/tables';
import { exportLogbook } from '../logbook/export-logbook';
import { indexLogbook } from '../logbook/indexer';
import { tuneCompiler } from '../tune-compiler';
import {
  inEnglish,
  leftOutJson,
  leftOutWarning,
  localeFor,
  print,
  printJson,
  printWarnings,
  withProgress,
  type CommonOptions,
} from './output';
import { printTable } from './print-table';
import { gameOptions, settingsFolder, windowPilotNames } from './window-settings';

function pilotsJson(matches: MatchRecord[], people: Person[]): object[] {
  const rivalries = headToHead(matches, people);
  return people.map((person) => ({
    ...person,
    name: personName(person.name, ENGLISH),
    matches: person.history.length,
    history: person.history.map((appearance) => ({ ...appearance, records: undefined, ...figuresOf(appearance) })),
    trends: trendsOf(person.history).map(({ measure, weapon, total, count, direction }) => ({
      measure,
      weapon,
      total,
      count,
      direction,
    })),
    headToHead: rivalries.get(person)?.map(({ name, won, lost }) => ({ name, won, lost })) ?? [],
  }));
}

/** Only those that rise or fall. */
function printTrends(people: Person[], locale: Locale): void {
  printTable(locale.t('table.trends'), {
    columns: tableColumns(['pilot', 'what', 'overall', 'trend'], locale),
    rows: people.flatMap(({ name, history }) =>
      trendsOf(history)
        .filter(({ line }) => line)
        .map((trend) => [
          personName(name, locale),
          trendTitle(trend, locale),
          describeFigure(trend, trend, locale),
          describeDirection(trend, locale),
        ]),
    ),
  });
}

/** Each pilot's record over every match in a folder and those below it. */
export async function season(folder: string, options: CommonOptions & { output?: string }): Promise<void> {
  tuneCompiler();
  const locale = localeFor(options);
  const { t } = locale;
  const root = resolve(folder);
  await withFileName(folder, () => stat(root));
  const request = {
    folders: [root],
    game: await gameOptions(options),
    cacheFolder: join(settingsFolder(), 'index', hashOf(root)),
  };
  const logbook = await withProgress(t('cli.reading'), (onProgress) => indexLogbook(request, { onProgress }));
  const { matches } = logbook;
  // A path goes on into a zip with forward slashes, on every system.
  const asGiven = (path: string): string =>
    path.replace(/^.*?(\.zip(?=\/)|$)/is, (own) => join(folder, relative(root, own)));
  const leftOut = logbook.leftOut.map(({ file, reason }) => ({ file: asGiven(file), reason }));
  if (!matches.length) {
    const [first] = leftOut;
    throw new MessageError(first ? 'cli.noMatchesBecause' : 'cli.noMatches', { folder, ...first });
  }
  const distinct = new Map(logbook.warnings.map((warning) => [inEnglish(warning), warning]));
  const warnings = [...leftOut.map(leftOutWarning), ...distinct.values()];
  const subject = { matches, people: peopleIn(matches, windowPilotNames(locale)), locale };
  const { output } = options;
  if (output) await withFileName(output, () => exportLogbook(output, subject));
  if (options.json)
    return printJson({
      matches: matches.map((match) => {
        const { field, files, seconds, teams, winner } = match;
        return {
          field,
          files: files.map(asGiven),
          title: matchTitle(match, ENGLISH),
          date: dateOf(match),
          seconds,
          teams,
          winner,
        };
      }),
      pilots: pilotsJson(matches, subject.people),
      leftOut: leftOut.map(leftOutJson),
      warnings: warnings.map(inEnglish),
    });
  if (!output) {
    print(t('cli.seasonOverview', { matches: matches.length, files: matches.flatMap(({ files }) => files).length }));
    printTable(t('table.pilots'), peopleTable(subject));
    printTrends(subject.people, locale);
  }
  printWarnings(warnings, locale);
}
