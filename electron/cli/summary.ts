import { roundTo } from '#shared/geometry/scalar';
import { logOf } from '#shared/replay/log';
import { findObject, type Replay } from '#shared/replay/model';
import { lifetime } from '#shared/replay/pose';
import { formatTime, plural } from '#shared/units';
import { openReplay, print, printable, printJson, printTable, type CommonOptions } from './output';

function summaryJson(file: string, replay: Replay): object {
  const { title, start, end, warnings, rules, weather, events } = replay;
  return {
    field: replay.field?.name ?? null,
    title,
    start,
    end,
    warnings,
    sources: [{ file, recorder: findObject(replay, replay.recorder)?.name ?? null, offset: 0 }],
    rules,
    weather,
    briefing: replay.briefing.text[''] ?? replay.briefing.text.en ?? [],
    aircraft: replay.aircraft.map((sortie) => {
      const { id, name, type, iff, samples } = sortie;
      const [start = null, end = null] = lifetime(sortie)?.map((time) => roundTo(time, 3)) ?? [];
      return { id, pilot: name, type, iff, samples, start, end };
    }),
    groundObjects: replay.ground.map(({ id, type, iff, name, samples }) => ({ id, type, iff, name, samples })),
    events,
    launches: replay.launches.time.length,
    explosions: replay.explosions.length,
    kills: replay.kills.map(({ time, killer, victim, weapon }) => ({ time, killer, victim, weapon })),
  };
}

function printSummary(file: string, replay: Replay): void {
  const counts = [
    plural(replay.aircraft.length, 'sortie'),
    plural(replay.ground.length, 'ground object'),
    plural(replay.kills.length, 'kill'),
  ];
  print(printable(replay.title || file));
  print(
    printable(
      `${replay.field?.name ?? 'No map'}, ${formatTime(replay.start)} to ${formatTime(replay.end)}: ${counts.join(', ')}`,
    ),
  );
  printTable(
    'Sorties',
    ['Id', 'Pilot', 'Type', 'IFF>', 'From>', 'To>', 'Samples>'],
    replay.aircraft.map((sortie) => {
      const [from = '', to = ''] = lifetime(sortie)?.map((time) => formatTime(time)) ?? [];
      return [sortie.id, sortie.name, sortie.type, sortie.iff + 1, from, to, sortie.samples];
    }),
  );
  printTable(
    'Events',
    ['Time>', 'Kind', 'What'],
    logOf(replay, 'aviation').map(({ time, kind, text }) => [formatTime(time), kind, text]),
  );
  if (replay.warnings.length)
    print(`\nWarnings\n${replay.warnings.map((warning) => `  ${printable(warning)}`).join('\n')}`);
}

export async function summary(file: string, options: CommonOptions): Promise<void> {
  const replay = await openReplay(file, options);
  if (options.json) printJson(summaryJson(file, replay));
  else printSummary(file, replay);
}
