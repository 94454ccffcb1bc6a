import { analyse } from '#shared/analysis/analyse';
import type { Debrief } from '#shared/analysis/debrief';
import { describeWeapons, scoresOf } from '#shared/analysis/scores';
import { describeFate, describeOutcome } from '#shared/analysis/wording';
import { logOf } from '#shared/replay/log';
import { findObject, type Replay } from '#shared/replay/model';
import { nameOf } from '#shared/replay/pilots';
import { lifetime } from '#shared/replay/pose';
import { formatIn, formatTime, plural, UNITS } from '#shared/units';
import { mapFor, openReplay, print, printable, printJson, printTable, type CommonOptions } from './output';

function summaryJson(file: string, replay: Replay, debrief: Debrief): object {
  const { title, start, end, warnings, rules, weather, events } = replay;
  const movements = (wanted: string): object[] =>
    debrief.movements
      .filter(({ kind }) => kind === wanted)
      .map((movement) => ({ ...movement, kind: undefined, approach: undefined }));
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
    aircraft: replay.aircraft.map((sortie, i) => {
      const { id, name, type, iff, samples } = sortie;
      const [start = null, end = null] = lifetime(sortie) ?? [];
      return { id, pilot: name, type, iff, samples, start, end, ...debrief.sorties[i] };
    }),
    groundObjects: replay.ground.map(({ id, type, iff, name, samples }) => ({ id, type, iff, name, samples })),
    events,
    launches: replay.launches.time.length,
    explosions: replay.explosions.length,
    kills: replay.kills.map(({ time, killer, victim, weapon }) => ({ time, killer, victim, weapon })),
    losses: debrief.losses,
    shots: debrief.shots.map(({ geometry, ...shot }) => ({ ...shot, ...geometry, flight: undefined })),
    landings: movements('landing'),
    takeOffs: movements('take-off'),
    scores: scoresOf(replay, debrief),
  };
}

function printDebrief(replay: Replay, debrief: Debrief): void {
  const { distance, speed, climb, wind, altitude } = UNITS.aviation;
  printTable(
    'Scores',
    ['Pilot', 'IFF>', 'Sorties>', 'Aloft>', 'Kills>', 'Ground>', 'Team kills>', 'Losses>', 'Peak G>', 'Hits/shots'],
    scoresOf(replay, debrief).pilots.map((score) => {
      const { name, iff, sorties, timeAloft, kills, groundKills, teamKills, losses, peakG } = score;
      return [
        name,
        iff + 1,
        sorties,
        formatTime(timeAloft, 0),
        kills,
        groundKills,
        teamKills,
        losses,
        peakG.toFixed(1),
        describeWeapons(score),
      ];
    }),
  );
  printTable(
    'Shots',
    ['Time>', 'Shooter', 'Weapon', 'Target', 'Range>', 'Aspect>', 'Closure>', 'Outcome'],
    debrief.shots.map((shot) => {
      const { time, shooter, weapon, target, geometry } = shot;
      const figures = geometry
        ? [formatIn(geometry.range, distance), `${Math.round(geometry.aspect)}°`, formatIn(geometry.closure, speed)]
        : ['', '', ''];
      return [
        formatTime(time),
        nameOf(replay, shooter),
        weapon,
        target ? nameOf(replay, target) : '',
        ...figures,
        describeOutcome(replay, shot, 'aviation'),
      ];
    }),
  );
  printTable(
    'Take-offs and landings',
    ['Time>', 'Pilot', 'What', 'IAS>', 'Headwind>', 'Crosswind>', 'Offset>', 'Sink>', 'Grade'],
    debrief.movements.map((movement) => {
      const { time, aircraft, kind, deck, ias, headwind, crosswind, offset } = movement;
      const graded =
        movement.kind === 'landing'
          ? [formatIn(movement.sinkRate, climb), [movement.grade, ...movement.faults].join(', ')]
          : ['', ''];
      const figures = [
        formatIn(ias, speed),
        formatIn(headwind, wind),
        formatIn(crosswind, wind),
        offset === null ? '' : formatIn(offset, altitude),
      ];
      return [formatTime(time), nameOf(replay, aircraft), deck ? `${kind}, deck` : kind, ...figures, ...graded];
    }),
  );
}

function printSummary(file: string, replay: Replay, debrief: Debrief): void {
  const counts = [
    plural(replay.aircraft.length, 'sortie'),
    plural(replay.ground.length, 'ground object'),
    plural(replay.kills.length, 'kill credit'),
  ];
  print(printable(replay.title || file));
  print(
    printable(
      `${replay.field?.name ?? 'No map'}, ${formatTime(replay.start)} to ${formatTime(replay.end)}: ${counts.join(', ')}`,
    ),
  );
  printTable(
    'Sorties',
    ['Id', 'Pilot', 'Type', 'IFF>', 'From>', 'To>', 'Samples>', 'Fate'],
    replay.aircraft.map((sortie, i) => {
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
  );
  printDebrief(replay, debrief);
  printTable(
    'Events',
    ['Time>', 'Kind', 'What'],
    logOf(replay, debrief, 'aviation').map(({ time, kind, text }) => [formatTime(time), kind, text]),
  );
  if (replay.warnings.length)
    print(`\nWarnings\n${replay.warnings.map((warning) => `  ${printable(warning)}`).join('\n')}`);
}

export async function summary(file: string, options: CommonOptions): Promise<void> {
  const replay = await openReplay(file, options);
  const debrief = analyse(replay, mapFor(file, replay, options));
  if (options.json) printJson(summaryJson(file, replay, debrief));
  else printSummary(file, replay, debrief);
}
