import { stringify } from 'csv-stringify/sync';
import { flightDataAt, type FlightData } from '../analysis/flight-data';
import { scoresWithin } from '../analysis/within';
import { printable } from '../formats/words';
import { roundTo } from '../geometry/scalar';
import { byTime, isIn } from '../model/collections';
import { findObject, WEAPONS, type ObjectId } from '../model/replay/model';
import { displayName } from '../model/replay/pilots';
import { lifetime } from '../model/replay/pose';
import { weatherHistory } from '../model/replay/weather';
import { teamNamesOf } from '../notes/details';
import { logOf } from '../text/log';
import { nameOf } from '../text/names';
import type { CsvTable, ExportSubject, Writer } from './subject';

type Cell = string | number | boolean | null | undefined;
type Row = Record<string, Cell>;

const TELEMETRY_STEP = 0.25;
export const SCORED_WEAPONS = WEAPONS.filter((weapon) => !['FLR', 'SMK', 'FLRPOD'].includes(weapon));

const COLUMNS: Record<CsvTable, string[]> = {
  events: ['time', 'kind', 'text', 'match', 'date'],
  telemetry: `time id pilot x y z heading pitch bank altitude agl groundSpeed verticalSpeed tas ias mach aoa g
    turnRate turnRadius energy ps throttle gear flap elevator aileron rudder health team match date`.split(/\s+/),
  shots:
    'time launch shooterId shooter targetId target weapon rounds outcome victimId victim hits range aspect closure altitude targetAltitude timeOfFlight missDistance reason ruling leastMissDistance mostMissDistance victimIds shooterTeam targetTeam victimTeam match date'.split(
      ' ',
    ),
  kills:
    'time kind killerId killer victimId victim weapon teamKill rejected confirmedByVictim ruling rulingReason killerTeam victimTeam match date'.split(
      ' ',
    ),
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
    'rulings',
    'team',
    'match',
    'date',
  ],
};

/** A spreadsheet runs text that opens like a formula; a leading apostrophe keeps it text. Numbers keep their sign. */
const CAST = {
  string: (text: string): string => printable(text).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'"),
  number: (value: number): string => (Number.isFinite(value) ? String(roundTo(value, 3)) : ''),
  boolean: String,
};

export const CSV_OPTIONS = { cast: CAST, record_delimiter: 'windows', quoted_match: /;/ } as const;

/** In the order of its columns, from x on. Each is named, since a look-up by key would double the export's time. */
const figuresOf = (data: FlightData): number[] => [
  data.pose.position[0],
  data.pose.position[1],
  data.pose.position[2],
  data.heading,
  data.pitch,
  data.bank,
  data.altitude,
  data.agl,
  data.groundSpeed,
  data.verticalSpeed,
  data.tas,
  data.ias,
  data.mach,
  data.aoa,
  data.g,
  data.turnRate,
  data.turnRadius,
  data.energy,
  data.ps,
  data.throttle,
  data.gear,
  data.flap,
  data.elevator,
  data.aileron,
  data.rudder,
  data.health,
];

const writeTelemetry: Writer = function* ({ title, details, replay, game: { map }, from, to }, out) {
  const teamNames = teamNamesOf(replay, details);
  const around = { weather: weatherHistory(replay), map };
  for (const [i, sortie] of replay.aircraft.entries()) {
    const [start, end] = lifetime(sortie) ?? [0, -1];
    const who = `,${stringify([[sortie.id, displayName(sortie)]], { ...CSV_OPTIONS, eof: false })},`;
    const ending = `,${stringify([[teamNames[sortie.iff], title, details.date]], CSV_OPTIONS)}`;
    const first = Math.ceil(Math.max(from, start) / TELEMETRY_STEP) * TELEMETRY_STEP;
    for (let time = first; time <= Math.min(to, end); time += TELEMETRY_STEP) {
      out
        .number(time, 3)
        .text(who)
        .list(figuresOf(flightDataAt(sortie, around, time)), 3, ',')
        .text(ending);
      if (out.isFull) yield i / replay.aircraft.length;
    }
  }
};

function rowsOf(subject: ExportSubject, table: Exclude<CsvTable, 'telemetry'>): Row[] {
  const { details, replay, debrief, from, to, locale } = subject;
  const teamNames = teamNamesOf(replay, details);
  const party = (column: string, id: ObjectId | null): Row => ({
    [`${column}Id`]: id,
    [column]: id && nameOf(replay, id, locale),
    [`${column}Team`]: teamNames[findObject(replay, id)?.iff ?? -1],
  });
  switch (table) {
    case 'events':
      return logOf(replay, debrief, { ...locale, units: 'metric' })
        .filter(isIn(subject))
        .map(({ time, kind, text }) => ({ time, kind, text }));
    case 'kills':
      return [
        ...debrief.losses,
        ...debrief.uncounted
          .filter(({ ruling }) => ruling)
          .map((loss) => ({ ...loss, kind: 'uncounted', rejected: true })),
      ]
        .filter(isIn(subject))
        .sort(byTime)
        .map(({ by, victim, rejected = false, ruling, ...loss }) => ({
          ...loss,
          rejected,
          ruling: ruling?.decision,
          rulingReason: ruling?.reason,
          ...party('killer', by),
          ...party('victim', victim),
        }));
    case 'shots':
      return debrief.shots
        .filter(isIn(subject))
        .map(({ geometry, shooter, target, victim, victims, missDistanceRange, ...shot }) => ({
          ...shot,
          end: null,
          flight: null,
          ruling: shot.ruling?.decision,
          victimIds: victims.join(' '),
          leastMissDistance: missDistanceRange?.[0],
          mostMissDistance: missDistanceRange?.[1],
          ...geometry,
          ...party('shooter', shooter),
          ...party('target', target),
          ...party('victim', victim),
        }));
    case 'scores':
      return scoresWithin(replay, debrief, from, to).pilots.map(({ name, weapons, ...score }) => ({
        ...score,
        victims: null,
        pilot: name,
        team: teamNames[score.iff],
        ...Object.fromEntries(
          SCORED_WEAPONS.flatMap((weapon) =>
            (['hits', 'shots'] as const).map((count) => [`${weapon} ${count}`, weapons[weapon]?.[count] ?? 0]),
          ),
        ),
      }));
  }
}

/** UTF-8 with a byte-order mark, without which Excel garbles names. */
export const writeCsv: Writer = function* (subject, out) {
  const { table, title, details } = subject;
  out.text(`\ufeff${COLUMNS[table].join(',')}\r\n`);
  if (table === 'telemetry') yield* writeTelemetry(subject, out);
  else
    out.text(
      stringify(
        rowsOf(subject, table).map((row) => ({ ...row, match: title, date: details.date })),
        { ...CSV_OPTIONS, columns: COLUMNS[table] },
      ),
    );
};
