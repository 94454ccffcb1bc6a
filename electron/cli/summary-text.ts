import { printable } from '#shared/formats/words';
import { isKill } from '#shared/analysis/kills';
import { scoresOf } from '#shared/analysis/scores';
import { movementTable, rulingTable, shotTable, TALLY_HEADINGS, tallyCells } from '#shared/analysis/tables';
import { describeClock, describeFate, describeLoss, describeSupport, rulingsOf } from '#shared/analysis/wording';
import { notesOn } from '#shared/notes/entries';
import { logOf } from '#shared/replay/log';
import { lifetime } from '#shared/replay/pose';
import { formatTime, plural } from '#shared/units';
import { warningsOf, type Debriefing } from './debriefing';
import { print, printWarnings } from './output';
import { printTable } from './print-table';

export function printSummary(opened: Debriefing): void {
  const { replay, match, debrief, notes } = opened;
  const counts = [
    plural(replay.aircraft.length, 'sortie'),
    plural(replay.ground.length, 'ground object'),
    plural(debrief.losses.filter((loss) => isKill(loss) && !loss.rejected).length, 'kill'),
  ];
  print(printable(replay.title || match.sources.map(({ file }) => file).join(', ')));
  print(
    printable(
      `${replay.field?.name ?? 'No map'}, ${formatTime(replay.start)} to ${formatTime(replay.end)}: ${counts.join(', ')}`,
    ),
  );
  printTable('Sources', {
    headings: ['File', 'Recorder', 'Offset>', 'From>', 'To>', 'Sorties taken>', 'Remarks'],
    rows:
      match.sources.length > 1
        ? match.sources.map((source) => [
            source.file,
            source.recorder ?? 'server',
            `${source.offset.toFixed(2)} s`,
            formatTime(source.start),
            formatTime(source.end),
            source.gives.length,
            describeClock(match, source),
          ])
        : [],
  });
  printTable('Sorties', {
    headings: ['Id', 'Pilot', 'Type', 'IFF>', 'From>', 'To>', 'Samples>', 'Fate'],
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
        from && describeFate(replay, debrief.sorties[i].fate),
      ];
    }),
  });
  printTable('Scores', {
    headings: ['Pilot', 'IFF>', ...TALLY_HEADINGS],
    rows: scoresOf(replay, debrief).pilots.map((score) => [score.name, score.iff + 1, ...tallyCells(score)]),
  });
  printTable('Unconfirmed kills', {
    headings: ['Time>', 'Claim', 'Evidence'],
    rows: debrief.uncounted
      .filter(({ ruling }) => !ruling)
      .map((loss) => [
        formatTime(loss.time),
        describeLoss(replay, { ...loss, confirmedByVictim: true }),
        describeSupport(match, loss),
      ]),
  });
  printTable('Rulings', rulingTable(rulingsOf(replay, debrief)));
  printTable('Shots', shotTable(replay, debrief.shots, 'aviation'));
  printTable('Take-offs and landings', movementTable(replay, debrief.movements, 'aviation'));
  printTable('Events', {
    headings: ['Time>', 'Kind', 'What'],
    rows: logOf(replay, debrief, 'aviation').map(({ time, kind, text }) => [formatTime(time), kind, text]),
  });
  printTable('Notes', {
    headings: ['Time>', 'Note'],
    rows: notesOn(replay, notes.entries).map(({ time, text }) => [formatTime(time), text]),
  });
  printWarnings(warningsOf(opened));
}
