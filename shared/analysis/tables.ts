import type { Replay } from '../replay/model';
import { nameOf } from '../replay/pilots';
import { formatIn, formatTime, UNITS, type UnitSystem } from '../units';
import type { Debrief, Shot } from './debrief';
import { describeWeapons, type Tally } from './scores';
import { describeOutcome, type rulingsOf } from './wording';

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

export function movementTable(replay: Replay, movements: Debrief['movements'], system: UnitSystem): TextTable {
  const { speed, climb, wind, altitude } = UNITS[system];
  return {
    headings: ['Time>', 'Pilot', 'What', 'IAS>', 'Headwind>', 'Crosswind>', 'Offset>', 'Sink>', 'Grade'],
    rows: movements.map((movement) => {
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
  };
}
