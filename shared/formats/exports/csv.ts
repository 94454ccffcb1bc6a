import { stringify } from 'csv-stringify/sync';
import { flightDataAt, type FlightNumbers } from '../../analysis/flight-data';
import { scoresWithin } from '../../analysis/within';
import { logOf } from '../../replay/log';
import { WEAPONS, type ObjectId } from '../../replay/model';
import { displayName, nameOf } from '../../replay/pilots';
import { lifetime } from '../../replay/pose';
import { weatherHistory } from '../../replay/weather';
import { decimal, isIn, type CsvTable, type ExportSubject, type Pieces } from './subject';

type Cell = string | number | boolean | null | undefined;
type Row = Record<string, Cell>;

const TELEMETRY_STEP = 0.25;
const FIGURES: (keyof FlightNumbers)[] = [
  ...([
    'heading',
    'pitch',
    'bank',
    'altitude',
    'agl',
    'groundSpeed',
    'verticalSpeed',
    'tas',
    'ias',
    'mach',
    'aoa',
    'g',
  ] as const),
  ...([
    'turnRate',
    'turnRadius',
    'energy',
    'ps',
    'throttle',
    'gear',
    'flap',
    'elevator',
    'aileron',
    'rudder',
    'health',
  ] as const),
];
const SCORED_WEAPONS = WEAPONS.filter((weapon) => !['FLR', 'SMK', 'FLRPOD'].includes(weapon));

const COLUMNS: Record<CsvTable, string[]> = {
  events: ['time', 'kind', 'text'],
  telemetry: ['time', 'id', 'pilot', 'x', 'y', 'z', ...FIGURES],
  shots:
    'time launch shooterId shooter targetId target weapon rounds outcome victimId victim hits range aspect closure altitude targetAltitude timeOfFlight missDistance reason'.split(
      ' ',
    ),
  kills: 'time kind killerId killer victimId victim weapon teamKill rejected'.split(' '),
  scores: [
    'pilot',
    'iff',
    'sorties',
    'timeAloft',
    'kills',
    'groundKills',
    'teamKills',
    'losses',
    'peakG',
    ...SCORED_WEAPONS.flatMap((weapon) => [`${weapon} hits`, `${weapon} shots`]),
  ],
};

/** A spreadsheet runs text that opens like a formula; a leading apostrophe keeps it text. Numbers keep their sign. */
const CAST = {
  string: (text: string): string => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text),
  number: (value: number): string => (Number.isFinite(value) ? decimal(value, 3) : ''),
  boolean: String,
};

function* telemetryRows({ replay, map, from, to }: ExportSubject): Generator<Row[] | number> {
  const around = { weather: weatherHistory(replay), map };
  for (const [i, sortie] of replay.aircraft.entries()) {
    const [start, end] = lifetime(sortie) ?? [0, -1];
    const rows: Row[] = [];
    for (
      let step = Math.ceil(Math.max(from, start) / TELEMETRY_STEP);
      step * TELEMETRY_STEP <= Math.min(to, end);
      step++
    ) {
      const data = flightDataAt(sortie.track, around, step * TELEMETRY_STEP);
      const [x, y, z] = data.pose.position;
      rows.push(
        Object.assign(data as FlightNumbers, {
          time: step * TELEMETRY_STEP,
          id: sortie.id,
          pilot: displayName(sortie),
          x,
          y,
          z,
        }) as unknown as Row,
      );
    }
    yield rows;
    yield (i + 1) / replay.aircraft.length;
  }
}

function rowsOf(subject: ExportSubject): Iterable<Row[] | number> {
  const { replay, debrief, from, to } = subject;
  const party = (column: string, id: ObjectId | null): Row => ({
    [`${column}Id`]: id,
    [column]: id && nameOf(replay, id),
  });
  switch (subject.table) {
    case 'telemetry':
      return telemetryRows(subject);
    case 'events':
      return [
        logOf(replay, debrief, 'metric')
          .filter(isIn(subject))
          .map(({ time, kind, text }) => ({ time, kind, text })),
      ];
    case 'kills':
      return [
        debrief.losses.filter(isIn(subject)).map(({ by, victim, rejected = false, ...loss }) => ({
          ...loss,
          rejected,
          ...party('killer', by),
          ...party('victim', victim),
        })),
      ];
    case 'shots':
      return [
        debrief.shots.filter(isIn(subject)).map(({ geometry, shooter, target, victim, ...shot }) => ({
          ...{ ...shot, end: null, flight: null },
          ...geometry,
          ...party('shooter', shooter),
          ...party('target', target),
          ...party('victim', victim),
        })),
      ];
    case 'scores':
      return [
        scoresWithin(replay, debrief, from, to).pilots.map(({ name, weapons, ...score }) => ({
          ...{ ...score, victims: null, pilot: name },
          ...Object.fromEntries(
            SCORED_WEAPONS.flatMap((weapon) =>
              (['hits', 'shots'] as const).map((count) => [`${weapon} ${count}`, weapons[weapon]?.[count] ?? 0]),
            ),
          ),
        })),
      ];
  }
}

/** UTF-8 with a byte-order mark, without which Excel garbles names. */
export function* writeCsv(subject: ExportSubject): Pieces {
  const options = {
    columns: COLUMNS[subject.table],
    cast: CAST,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
  } as const;
  yield `\ufeff${COLUMNS[subject.table].join(',')}\r\n`;
  for (const rows of rowsOf(subject)) yield typeof rows === 'number' ? rows : stringify(rows, options);
}
