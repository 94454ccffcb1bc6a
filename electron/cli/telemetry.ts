import { flightDataAt } from '#shared/analysis/flight-data';
import { roundTo } from '#shared/geometry/scalar';
import { findObject, isObjectId, type Replay, type ReplayObject } from '#shared/replay/model';
import { displayName } from '#shared/replay/pilots';
import { LEAD_IN, lifetime, LINGER } from '#shared/replay/pose';
import { weatherAt, weatherHistory, type WeatherHistory } from '#shared/replay/weather';
import { formatTime } from '#shared/units';
import { openReplay, printJson, printTable, type CommonOptions } from './output';

interface TelemetryOptions extends CommonOptions {
  object: string;
  at?: number[];
}

type Row = Record<string, number | number[]> & { time: number };

function rowAt({ track }: ReplayObject, history: WeatherHistory, time: number): Row {
  const { pose, heading, pitch, bank, tas, mach, aoa, g } = flightDataAt(track, history, time);
  const { wind, visibility } = weatherAt(history, time);
  const [x, y, z] = pose.position;
  const values = {
    x,
    y,
    z,
    heading,
    pitch,
    bank,
    tas,
    mach,
    aoa,
    g,
    wind,
    visibility,
    forward: pose.forward,
    up: pose.up,
  };
  const row: Row = { time };
  for (const [name, value] of Object.entries(values)) {
    row[name] = Array.isArray(value) ? value.map((part) => roundTo(part, 4)) : roundTo(value, 3);
  }
  return row;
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
  y: 'Altitude m',
  heading: 'Heading°',
  pitch: 'Pitch°',
  bank: 'Bank°',
  tas: 'TAS m/s',
  mach: 'Mach',
  aoa: 'AoA°',
  g: 'G',
};

export async function telemetry(file: string, options: TelemetryOptions): Promise<void> {
  const replay = await openReplay(file, options);
  const object = chosenObject(file, replay, options);
  const history = weatherHistory(replay);
  const rows = (options.at ?? Array.from(object.track.time, (time) => roundTo(time, 4))).map((time) =>
    rowAt(object, history, time),
  );
  if (options.json) return printJson(rows);
  printTable(
    `${object.id} ${displayName(object)}, ${object.type}`,
    ['Time', ...Object.values(COLUMNS)].map((heading) => `${heading}>`),
    rows.map((row) => [
      formatTime(row.time, 2),
      ...Object.keys(COLUMNS).map((name) => Number(row[name]).toFixed(name === 'mach' ? 2 : 1)),
    ]),
  );
}
