import { flightDataAt, type FlightNumbers, type Surroundings } from '#shared/analysis/flight-data';
import { weaponsLeft } from '#shared/analysis/weapons-left';
import { MessageError } from '#shared/model/errors';
import { findObject, isObjectId, type Replay, type ReplayObject } from '#shared/model/replay/model';
import { displayName } from '#shared/model/replay/pilots';
import { LEAD_IN, lifetime, LINGER } from '#shared/model/replay/pose';
import { weatherAt, weatherHistory } from '#shared/model/replay/weather';
import { typeDataOf } from '#shared/model/world/game-data';
import { describeWeaponsLeft } from '#shared/text/shots';
import { formatTime } from '#shared/text/units';
import { openDocument } from './open-document';
import { localeFor, printJson, type CommonOptions } from './output';
import { printTable } from './print-table';

interface TelemetryOptions extends CommonOptions {
  object: string;
  at?: number[];
}

function rowAt(
  object: ReplayObject,
  around: Surroundings,
  time: number,
): FlightNumbers & Record<string, unknown> & Record<'time' | 'x' | 'z', number> {
  const { pose, velocity, ...numbers } = flightDataAt(object, around, time);
  const { wind, visibility } = weatherAt(around.weather, time);
  const [x, y, z] = pose.position;
  return { time, x, y, z, ...numbers, wind, visibility, velocity, forward: pose.forward, up: pose.up };
}

function chosenObject(file: string, replay: Replay, { object: name, at = [] }: TelemetryOptions): ReplayObject {
  const id = name.toUpperCase();
  const object = isObjectId(id) ? findObject(replay, id) : undefined;
  if (!object) {
    throw new MessageError('cli.noObject', {
      file,
      name,
      aircraft: replay.aircraft.length,
      ground: replay.ground.length,
    });
  }
  const span = lifetime(object);
  if (!span) throw new MessageError('cli.noSamples', { file, id });
  const outside = at.find(
    (time) => object.kind === 'aircraft' && (time < span[0] - LEAD_IN || time > span[1] + LINGER),
  );
  if (outside !== undefined)
    throw new MessageError('cli.outsideLifetime', { file, id, from: span[0], to: span[1], time: outside });
  return object;
}

const COLUMNS = [
  'x',
  'z',
  'altitude',
  'agl',
  'heading',
  'pitch',
  'bank',
  'tas',
  'ias',
  'mach',
  'aoa',
  'g',
  'turnRate',
  'ps',
] as const;

export async function telemetry(file: string, options: TelemetryOptions): Promise<void> {
  const { snapshot, game } = await openDocument([file], options);
  const { replay, map } = snapshot;
  const object = chosenObject(file, replay, options);
  const around = { weather: weatherHistory(replay), map };
  const rows = (options.at ?? [...object.track.time]).map((time) => ({
    ...rowAt(object, around, time),
    stores: object.kind === 'aircraft' ? weaponsLeft(replay, object, typeDataOf(game, object)?.data, time) : null,
  }));
  if (options.json) return printJson(rows);
  const locale = localeFor(options);
  const { t } = locale;
  printTable(`${object.id} ${displayName(object)}, ${object.type}`, {
    columns: [
      ...[t('column.time'), ...COLUMNS.map((name) => t(`telemetry.${name}`))].map((heading) => ({
        heading,
        alignsRight: true,
      })),
      { heading: t('stores.left'), alignsRight: false },
    ],
    rows: rows.map((row) => [
      formatTime(row.time, 2),
      ...COLUMNS.map((name) => row[name].toFixed(name === 'mach' ? 2 : 1)),
      row.stores ? describeWeaponsLeft(row.stores, locale) : '',
    ]),
  });
}
