import { vec3At } from '../../geometry/vec3';
import { isObjectId, packId, weaponOf } from '../../replay/model';
import type { Explosion, KillCredit, Launches, ObjectId } from '../../replay/model';
import { quote } from '../problems';
import { looseNumber } from '../words';
import { blockLine, CutOff, numberLine } from './blocks';
import type { Lines, Reading } from './lines';

/** Places in a launch's row while it is being read. */
const ROW = { time: 0, type: 1, position: 2, attitude: 5, speed: 8, range: 9, power: 10, shooter: 11, guidance: 12 };
const ROW_WIDTH = 16;
const GUIDED = new Set(['AIM9', 'AIM9X', 'AIM120', 'AGM65']);

export function launchColumns(rows: number[]): Launches {
  const count = rows.length / ROW_WIDTH;
  function column<T extends { [index: number]: number }>(Kind: new (length: number) => T, first: number, width = 1): T {
    const values = new Kind(count * width);
    for (let row = 0; row < count; row++) {
      for (let i = 0; i < width; i++) values[row * width + i] = rows[row * ROW_WIDTH + first + i];
    }
    return values;
  }
  return {
    time: column(Float64Array, ROW.time),
    type: column(Uint8Array, ROW.type),
    position: column(Float64Array, ROW.position, 3),
    attitude: column(Float32Array, ROW.attitude, 3),
    speed: column(Float32Array, ROW.speed),
    range: column(Float32Array, ROW.range),
    power: column(Float32Array, ROW.power),
    shooter: column(Int32Array, ROW.shooter),
    topSpeed: column(Float32Array, ROW.guidance),
    turnRate: column(Float32Array, ROW.guidance + 1),
    seekerAngle: column(Float32Array, ROW.guidance + 2),
    target: column(Int32Array, ROW.guidance + 3),
  };
}

/** `A3`, `G0` or `N`; the oldest files give an aircraft's bare number. */
function idAt(lines: Lines, place: number): ObjectId | null {
  const word = lines.word(place) || `A${lines.values[place]}`;
  return isObjectId(word) ? word : null;
}

function areNumbers(lines: Lines, first: number, count: number): boolean {
  for (let i = first; i < first + count; i++) if (!(Math.abs(lines.values[i]) < 1e9)) return false;
  return true;
}

/** A record's next line. A closing keyword always follows the last, so one with no line end was cut short. */
const recordLine = (lines: Lines, name: string): Reading<number> => numberLine(lines, name, true);

function* readLaunches(lines: Lines, version: number, rows: number[]): Reading<number> {
  const { values } = lines;
  const name = 'the launches';
  const row: number[] = [];
  let read = 0;
  for (let count; (count = yield* recordLine(lines, name));) {
    if (count < 8) {
      lines.warn('damaged launch left out');
      continue;
    }
    let sound = areNumbers(lines, 0, 8);
    for (let i = 0; i < ROW_WIDTH; i++) row[i] = i < 8 ? values[i] : 0;
    const weapon = weaponOf(row[ROW.type]);
    if (!(count = yield* recordLine(lines, name))) break;
    const hasPower = version > 1;
    sound &&= count >= (hasPower ? 4 : 3) && areNumbers(lines, 0, hasPower ? 3 : 2);
    row[ROW.speed] = values[0];
    row[ROW.range] = values[1];
    row[ROW.power] = hasPower ? values[2] : weapon === 'GUN' ? 1 : 12;
    row[ROW.shooter] = packId(idAt(lines, hasPower ? 3 : 2));
    if (GUIDED.has(weapon) || weapon === 'RKT') {
      if (!(count = yield* recordLine(lines, name))) break;
      const width = weapon === 'RKT' ? 1 : 4;
      sound &&= count >= width && areNumbers(lines, 0, width);
      for (let i = 0; i < Math.min(width, 3); i++) row[ROW.guidance + i] = values[i];
      if (width === 4 && values[3] >= 0)
        row[ROW.guidance + 3] = packId(`${weapon === 'AGM65' ? 'G' : 'A'}${values[3]}`);
    }
    read++;
    if (sound) rows.push(...row);
    else lines.warn('damaged launch left out');
  }
  return read;
}

function* readKills(lines: Lines, kills: KillCredit[]): Reading<number> {
  const { values } = lines;
  let read = 0;
  for (let count; (count = yield* recordLine(lines, 'the kill credits')); read++) {
    if (count < 7 || !areNumbers(lines, count - 4, 4)) {
      lines.warn('damaged kill credit left out');
      continue;
    }
    kills.push({
      time: values[count - 1],
      killer: idAt(lines, 1),
      victim: idAt(lines, 2),
      weapon: weaponOf(values[0]),
      position: vec3At(values, count - 4),
    });
  }
  return read;
}

function* readExplosions(lines: Lines, explosions: Explosion[]): Reading<number> {
  const { values } = lines;
  let read = 0;
  for (let count; (count = yield* recordLine(lines, 'the explosions')); read++) {
    if (count < 7 || !areNumbers(lines, 0, 7)) {
      lines.warn('damaged explosion left out');
      continue;
    }
    explosions.push({
      time: values[0],
      position: vec3At(values, 1),
      duration: values[4],
      startRadius: values[5],
      endRadius: values[6],
      cause: count > 7 ? idAt(lines, 7) : null,
      flash: count <= 8 || values[8] !== 0,
      water: count > 9 && values[9] === 1,
    });
  }
  return read;
}

/** The frame that launches and explosions share: `VERSION`, counted lists, `ENDRECO`. */
function* readRecords(
  lines: Lines,
  name: string,
  readList: (keyword: string, version: number) => Reading<number> | null,
): Reading {
  let version = 1;
  for (let words; (words = yield* blockLine(lines, 'ENDRECO', name));) {
    if (lines.unterminated) throw new CutOff(`inside ${name}`);
    const list = readList(words[0], version);
    if (list) {
      const claimed = looseNumber(words.at(-1));
      const read = yield* list;
      if (read !== claimed) lines.warn(`${words[0]} announces ${claimed} records, but ${read} follow`);
    } else if (words[0] === 'VERSION') version = looseNumber(words[1]);
    else lines.warn(`${quote(words[0])} line not understood in ${name}`);
  }
}

export const readLaunchBlock = (lines: Lines, rows: number[], kills: KillCredit[]): Reading =>
  readRecords(lines, 'the launches', (keyword, version) => {
    if (keyword === 'NUMRECO') return readLaunches(lines, version, rows);
    return keyword === 'KILLCREDIT' ? readKills(lines, kills) : null;
  });

export const readExplosionBlock = (lines: Lines, explosions: Explosion[]): Reading =>
  readRecords(lines, 'the explosions', (keyword) => (keyword === 'NUMRECO' ? readExplosions(lines, explosions) : null));
