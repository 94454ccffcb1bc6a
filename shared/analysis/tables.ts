import type { Replay } from '../replay/model';
import { nameOf } from '../replay/pilots';
import { formatIn, formatTime, UNITS, type Unit, type UnitSystem } from '../units';
import type { Shot } from './debrief';
import { isLanding, listed, type Movement } from './movements/types';
import { describeWeapons, type Tally } from './scores';
import { describeOutcome, describeUnjudged, faultWords, movementName, type rulingsOf } from './wording';

/** For the terminal and the report. A heading that ends in `>` has its column aligned right. */
export interface TextTable {
  headings: string[];
  rows: (string | number)[][];
}

export const TALLY_HEADINGS = [
  'Sorties>',
  'Aloft>',
  'Kills>',
  'Ground>',
  'Team kills>',
  'Losses>',
  'Peak G>',
  'Hits/shots',
];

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

export const rulingTable = (rulings: ReturnType<typeof rulingsOf>): TextTable => ({
  headings: ['Time>', 'Ruling'],
  rows: rulings.map(({ time, text }) => [formatTime(time), text]),
});

export function shotTable(replay: Replay, shots: Shot[], system: UnitSystem): TextTable {
  const { range, speed } = UNITS[system];
  return {
    headings: ['Time>', 'Shooter', 'Weapon', 'Target', 'Range>', 'Aspect>', 'Closure>', 'Outcome'],
    rows: shots.map((shot) => {
      const { time, shooter, weapon, target, geometry } = shot;
      const figures = geometry
        ? [formatIn(geometry.range, range), `${Math.round(geometry.aspect)}°`, formatIn(geometry.closure, speed)]
        : ['', '', ''];
      return [
        formatTime(time),
        nameOf(replay, shooter),
        weapon,
        target ? nameOf(replay, target) : '',
        ...figures,
        describeOutcome(replay, shot, system),
      ];
    }),
  };
}

export function movementTable(replay: Replay, movements: Movement[], system: UnitSystem): TextTable {
  const { speed, climb, wind, altitude } = UNITS[system];
  const cell = (value: number | null | undefined, unit: Unit): string =>
    typeof value === 'number' ? formatIn(value, unit) : '';
  return {
    headings: 'Time>,Pilot,What,IAS>,Headwind>,Crosswind>,Over threshold>,Past it>,Offset>,Sink>,Grade'.split(','),
    rows: listed(movements).map((movement) => {
      const figures = movement.kind === 'go-around' ? undefined : movement;
      const landing = isLanding(movement) ? movement : undefined;
      const grade = landing ? [[landing.grade, ...faultWords(landing)].join(', '), describeUnjudged(landing)] : [];
      return [
        ...[formatTime(movement.time), nameOf(replay, movement.aircraft), movementName(movement)],
        ...[cell(figures?.ias, speed), cell(figures?.headwind, wind), cell(figures?.crosswind, wind)],
        ...[landing?.thresholdHeight, landing?.pastThreshold, figures?.offset].map((metres) => cell(metres, altitude)),
        ...[cell(landing?.sinkRate, climb), grade.filter(Boolean).join('; ')],
      ];
    }),
  };
}
