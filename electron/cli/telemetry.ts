import { flightDataAt, type FlightNumbers, type Surroundings } from '#shared/analysis/flight-data';
import { findObject, isObjectId, type Replay, type ReplayObject } from '#shared/replay/model';
import { displayName } from '#shared/replay/pilots';
import { LEAD_IN, lifetime, LINGER } from '#shared/replay/pose';
import { weatherAt, weatherHistory } from '#shared/replay/weather';
import { formatTime } from '#shared/units';
import { openMatch } from './debriefing';
import { printJson, type CommonOptions } from './output';
import { printTable } from './print-table';

interface TelemetryOptions extends CommonOptions {
  object: string;
  at?: number[];
}

function rowAt(
  object: ReplayObject,
  around: Surroundings,
  time: number,
): FlightNumbers & Record<string, unknown> & { time: number } {
  const { pose, velocity, ...numbers } = flightDataAt(object, around, time);
  const { wind, visibility } = weatherAt(around.weather, time);
  const [x, y, z] = pose.position;
  return { time, x, y, z, ...numbers, wind, visibility, velocity, forward: pose.forward, up: pose.up };
}

function chosenObject(file: string, replay: Replay, { object: name, at = [] }: TelemetryOptions): ReplayObject {
  const id = name.toUpperCase();
  const object = isObjectId(id) ? findObject(replay, id) : undefined;
  if (!object) {
    throw new Error(
      `${file}: no object ${name}; it has ${replay.aircraft.length} aircraft from A0 and ${replay.ground.length} ground objects from G0`,
    );
  }
  const span = lifetime(object);
  if (!span) throw new Error(`${file}: ${id} has no samples`);
  const outside = at.find(
    (time) => object.kind === 'aircraft' && (time < span[0] - LEAD_IN || time > span[1] + LINGER),
  );
  if (outside !== undefined)
    throw new Error(`${file}: ${id} exists from ${span[0]} to ${span[1]} s, not at ${outside} s`);
  return object;
}

const COLUMNS = {
  x: 'East m',
  z: 'North m',
  altitude: 'Altitude m',
  agl: 'AGL m',
  heading: 'Heading°',
  pitch: 'Pitch°',
  bank: 'Bank°',
  tas: 'TAS m/s',
  ias: 'IAS m/s',
  mach: 'Mach',
  aoa: 'AoA°',
  g: 'G',
  turnRate: 'Turn°/s',
  ps: 'Ps m/s',
};

export async function telemetry(file: string, options: TelemetryOptions): Promise<void> {
  const { replay, game } = await openMatch([file], options);
  const object = chosenObject(file, replay, options);
  const around = { weather: weatherHistory(replay), map: game.map };
  const rows = (options.at ?? [...object.track.time]).map((time) => rowAt(object, around, time));
  if (options.json) return printJson(rows);
  printTable(`${object.id} ${displayName(object)}, ${object.type}`, {
    headings: ['Time', ...Object.values(COLUMNS)].map((heading) => `${heading}>`),
    rows: rows.map((row) => [
      formatTime(row.time, 2),
      ...Object.keys(COLUMNS).map((name) => Number(row[name]).toFixed(name === 'mach' ? 2 : 1)),
    ]),
  });
}
