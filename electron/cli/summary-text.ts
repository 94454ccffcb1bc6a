import { scoresOf } from '#shared/analysis/scores';
import { storyOf } from '#shared/analysis/story/story';
import type { DebriefDocument } from '#shared/document/document';
import { printable } from '#shared/formats/words';
import { isKill } from '#shared/merge/kills';
import { lifetime } from '#shared/model/replay/pose';
import { detailsIn, teamNamesOf } from '#shared/notes/details';
import { notesOn } from '#shared/notes/entries';
import { commaList, type Locale } from '#shared/text/locale';
import { logOf } from '#shared/text/log';
import { describeFate, describeLoss, describeRulings } from '#shared/text/losses';
import { describeClock, describeSupport } from '#shared/text/sources';
import { describeResult, engagementTable, momentTable } from '#shared/text/story';
import { movementTable, rulingTable, shotTable, tableColumns, tallyCells, tallyColumns } from '#shared/text/tables';
import { formatTime } from '#shared/text/units';
import { warningsOf } from './open-document';
import { print, printWarnings } from './output';
import { printTable } from './print-table';

export function printSummary(document: DebriefDocument, locale: Locale): void {
  const { replay, match, notes } = document.snapshot;
  const debrief = document.debrief();
  const { t } = locale;
  const overview = t('cli.overview', {
    map: replay.field?.name ?? t('name.noMap'),
    from: formatTime(replay.start),
    to: formatTime(replay.end),
    sorties: replay.aircraft.length,
    ground: replay.ground.length,
    kills: debrief.losses.filter((loss) => isKill(loss) && !loss.rejected).length,
  });
  const details = detailsIn(notes);
  const teamNames = teamNamesOf(replay, details);
  const story = storyOf(replay, debrief);
  const headline = commaList([details.date, describeResult(story, teamNames, locale)], locale);
  print(printable(details.title || replay.title || match.sources.map(({ file }) => file).join(', ')));
  print(printable(overview));
  if (headline) print(printable(headline));
  printTable(t('section.Moments'), momentTable(replay, story.moments, locale));
  printTable(t('section.Engagements'), engagementTable(replay, story.engagements, teamNames, locale));
  printTable(t('table.sources'), {
    columns: tableColumns(['file', 'recorder', 'clockOffset>', 'from>', 'to>', 'sortiesTaken>', 'remarks'], locale),
    rows:
      match.sources.length > 1
        ? match.sources.map((source) => [
            source.file,
            source.recorder ?? t('cli.server'),
            `${source.offset.toFixed(2)} s`,
            formatTime(source.start),
            formatTime(source.end),
            source.gives.length,
            describeClock(match, source, locale),
          ])
        : [],
  });
  printTable(t('table.sorties'), {
    columns: tableColumns(['id', 'pilot', 'type', 'iff>', 'from>', 'to>', 'samples>', 'fate'], locale),
    rows: replay.aircraft.map((sortie, i) => {
      const [from = '', to = ''] = lifetime(sortie)?.map((time) => formatTime(time)) ?? [];
      return [
        sortie.id,
        sortie.name,
        sortie.type,
        sortie.iff + 1,
        from,
        to,
        sortie.samples,
        from && describeFate(replay, debrief.sorties[i].fate, locale),
      ];
    }),
  });
  printTable(t('table.scores'), {
    columns: [...tableColumns(['pilot', 'iff>'], locale), ...tallyColumns(locale)],
    rows: scoresOf(replay, debrief).pilots.map((score) => [score.name, score.iff + 1, ...tallyCells(score)]),
  });
  printTable(t('table.unconfirmed'), {
    columns: tableColumns(['time>', 'claim', 'evidence'], locale),
    rows: debrief.uncounted
      .filter(({ ruling }) => !ruling)
      .map((loss) => [
        formatTime(loss.time),
        describeLoss(replay, { ...loss, confirmedByVictim: true }, locale),
        describeSupport(match, loss, locale),
      ]),
  });
  printTable(t('table.rulings'), rulingTable(describeRulings(replay, debrief, locale), locale));
  printTable(t('table.shots'), shotTable(replay, debrief.shots, locale));
  printTable(t('table.movements'), movementTable(replay, debrief.movements, locale));
  printTable(t('table.events'), {
    columns: tableColumns(['time>', 'kind', 'what'], locale),
    rows: logOf(replay, debrief, locale).map(({ time, kind, text }) => [formatTime(time), t(`cli.kind.${kind}`), text]),
  });
  printTable(t('table.notes'), {
    columns: tableColumns(['time>', 'note'], locale),
    rows: notesOn(replay, notes).map(({ time, text }) => [formatTime(time), text]),
  });
  printWarnings(warningsOf(document), locale);
}
