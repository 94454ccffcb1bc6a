import { killsOf } from '#shared/analysis/kills';
import { scoresOf } from '#shared/analysis/scores';
import { movementTable, shotTable, TALLY_HEADINGS, tallyCells } from '#shared/analysis/tables';
import { describeFate, describeLoss, describeSupport } from '#shared/analysis/wording';
import { notesIn } from '#shared/notes/entries';
import { lossFrom } from '#shared/notes/verdicts';
import { logOf } from '#shared/replay/log';
import { lifetime } from '#shared/replay/pose';
import { formatTime, plural } from '#shared/units';
import { openDebriefing, warningsOf, type Debriefing } from './debriefing';
import { print, printable, printJson, printTable, printWarnings, type CommonOptions } from './output';

function summaryJson(opened: Debriefing): object {
  const { replay, match, debrief, notes } = opened;
  const { title, start, end, rules, weather, events } = replay;
  const movements = (wanted: string): object[] =>
    debrief.movements
      .filter(({ kind }) => kind === wanted)
      .map((movement) => ({ ...movement, kind: undefined, approach: undefined }));
  return {
    field: replay.field?.name ?? null,
    title,
    start,
    end,
    warnings: warningsOf(opened),
    sources: match.sources,
    leftOut: match.leftOut,
    rules,
    weather,
    briefing: replay.briefing.text[''] ?? replay.briefing.text.en ?? [],
    aircraft: replay.aircraft.map((sortie, i) => {
      const { id, name, type, iff, samples } = sortie;
      const [start = null, end = null] = lifetime(sortie) ?? [];
      return { id, pilot: name, type, iff, samples, start, end, ...debrief.sorties[i] };
    }),
    groundObjects: replay.ground.map(({ id, type, iff, name, samples }) => ({ id, type, iff, name, samples })),
    events,
    launches: replay.launches.time.length,
    explosions: replay.explosions.length,
    kills: killsOf(opened).map(({ time, killer, victim, weapon }) => ({
      time,
      killer,
      victim,
      weapon: weapon === 'UNKNOWN' ? null : weapon,
    })),
    claims: match.claims,
    losses: debrief.losses,
    shots: debrief.shots.map(({ geometry, ...shot }) => ({ ...shot, ...geometry, flight: undefined })),
    landings: movements('landing'),
    takeOffs: movements('take-off'),
    scores: scoresOf(replay, debrief),
    notes: notesIn(notes.entries).map(({ time, end, text }) => ({ time, end, text })),
  };
}

function printSummary(opened: Debriefing): void {
  const { replay, match, debrief, notes } = opened;
  const counts = [
    plural(replay.aircraft.length, 'sortie'),
    plural(replay.ground.length, 'ground object'),
    plural(killsOf(opened).length, 'kill'),
  ];
  print(printable(replay.title || match.sources.map(({ file }) => file).join(', ')));
  print(
    printable(
      `${replay.field?.name ?? 'No map'}, ${formatTime(replay.start)} to ${formatTime(replay.end)}: ${counts.join(', ')}`,
    ),
  );
  printTable('Sources', {
    headings: ['File', 'Recorder', 'Offset>', 'From>', 'To>', 'Sorties taken>'],
    rows:
      match.sources.length > 1
        ? match.sources.map(({ file, recorder, offset, start, end, gives }) => [
            file,
            recorder ?? 'server',
            `${offset.toFixed(2)} s`,
            formatTime(start),
            formatTime(end),
            gives.length,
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
    rows: match.claims
      .filter(({ confirmed }) => !confirmed)
      .map((claim) => [
        formatTime(claim.time),
        describeLoss(replay, lossFrom(replay, claim)),
        describeSupport(match, claim),
      ]),
  });
  printTable('Shots', shotTable(replay, debrief.shots, 'aviation'));
  printTable('Take-offs and landings', movementTable(replay, debrief.movements, 'aviation'));
  printTable('Events', {
    headings: ['Time>', 'Kind', 'What'],
    rows: logOf(replay, debrief, 'aviation').map(({ time, kind, text }) => [formatTime(time), kind, text]),
  });
  printTable('Notes', {
    headings: ['Time>', 'Note'],
    rows: notesIn(notes.entries).map(({ time, text }) => [formatTime(time), text]),
  });
  printWarnings(warningsOf(opened));
}

export async function summary(files: string[], options: CommonOptions): Promise<void> {
  const opened = await openDebriefing(files, options);
  if (options.json) printJson(summaryJson(opened));
  else printSummary(opened);
}
