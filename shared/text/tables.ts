import type { Shot } from '../analysis/debrief';
import { isLanding, listed, type Movement } from '../analysis/movements/types';
import type { Tally } from '../analysis/scores';
import type { MessageCode } from '../model/message';
import type { Replay } from '../model/replay/model';
import { commaList, type Locale } from './locale';
import { describeRulings } from './losses';
import { describeUnjudged, faultNames, movementName } from './movements';
import { nameOf } from './names';
import { describeOutcome, describeWeapons } from './shots';
import { formatIn, formatTime, UNITS, type Unit } from './units';

export type HeadingName = MessageCode extends infer Code ? (Code extends `column.${infer Name}` ? Name : never) : never;

export interface TableColumn {
  heading: string;
  alignsRight: boolean;
}

/** For the terminal and the report. */
export interface TextTable {
  columns: TableColumn[];
  rows: (string | number)[][];
}

/** A name that ends in `>` has its column aligned right. */
export const tableColumns = (names: (HeadingName | `${HeadingName}>`)[], { t }: Locale): TableColumn[] =>
  names.map((name) => ({
    heading: t(`column.${name.replace('>', '') as HeadingName}`),
    alignsRight: name.endsWith('>'),
  }));

export const tallyColumns = (locale: Locale): TableColumn[] =>
  tableColumns(['sorties>', 'aloft>', 'kills>', 'ground>', 'teamKills>', 'losses>', 'peakG>', 'hitsOverShots'], locale);

export function tallyCells(tally: Tally): TextTable['rows'][0] {
  const { sorties, timeAloft, kills, groundKills, teamKills, losses, peakG } = tally;
  return [
    sorties,
    formatTime(timeAloft, 0),
    kills,
    groundKills,
    teamKills,
    losses,
    peakG.toFixed(1),
    describeWeapons(tally),
  ];
}

export const rulingTable = (rulings: ReturnType<typeof describeRulings>, locale: Locale): TextTable => ({
  columns: tableColumns(['time>', 'ruling'], locale),
  rows: rulings.map(({ time, text }) => [formatTime(time), text]),
});

export function shotTable(replay: Replay, shots: Shot[], locale: Locale): TextTable {
  const { range, speed } = UNITS[locale.units];
  return {
    columns: tableColumns(['time>', 'shooter', 'weapon', 'target', 'range>', 'aspect>', 'closure>', 'outcome'], locale),
    rows: shots.map((shot) => {
      const { time, shooter, weapon, target, geometry } = shot;
      const figures = geometry
        ? [formatIn(geometry.range, range), `${Math.round(geometry.aspect)}°`, formatIn(geometry.closure, speed)]
        : ['', '', ''];
      return [
        formatTime(time),
        nameOf(replay, shooter, locale),
        weapon,
        target ? nameOf(replay, target, locale) : '',
        ...figures,
        describeOutcome(replay, shot, locale),
      ];
    }),
  };
}

export function movementTable(replay: Replay, movements: Movement[], locale: Locale): TextTable {
  const { speed, climb, wind, altitude } = UNITS[locale.units];
  const cell = (value: number | null | undefined, unit: Unit): string =>
    typeof value === 'number' ? formatIn(value, unit) : '';
  return {
    columns: tableColumns(
      [
        'time>',
        'pilot',
        'what',
        'ias>',
        'headwind>',
        'crosswind>',
        'overThreshold>',
        'pastThreshold>',
        'offset>',
        'sink>',
        'grade',
      ],
      locale,
    ),
    rows: listed(movements).map((movement) => {
      const figures = movement.kind === 'go-around' ? undefined : movement;
      const landing = isLanding(movement) ? movement : undefined;
      const grade = landing
        ? [commaList([landing.grade, ...faultNames(landing, locale)], locale), describeUnjudged(landing, locale)]
        : [];
      return [
        ...[formatTime(movement.time), nameOf(replay, movement.aircraft, locale), movementName(movement, locale)],
        ...[cell(figures?.ias, speed), cell(figures?.headwind, wind), cell(figures?.crosswind, wind)],
        ...[landing?.thresholdHeight, landing?.pastThreshold, figures?.offset].map((metres) => cell(metres, altitude)),
        ...[cell(landing?.sinkRate, climb), grade.filter(Boolean).join(locale.t('list.semicolon'))],
      ];
    }),
  };
}
