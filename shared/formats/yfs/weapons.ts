import { vec3At } from '../../geometry/vec3';
import type { LaunchList } from '../../replay/launch-list';
import { isObjectId, packId, weaponOf } from '../../replay/model';
import type { Explosion, KillCredit, ObjectId } from '../../replay/model';
import { checkLimit } from '../limits';
import { quote } from '../problems';
import { looseNumber } from '../words';
import { blockLine, CutOff, numberLine } from './blocks';
import type { Lines, Reading } from './lines';

const GUIDED = new Set(['AIM9', 'AIM9X', 'AIM120', 'AGM65']);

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

function* readLaunches(lines: Lines, version: number, launches: LaunchList): Reading<number> {
  const { values } = lines;
  const name = 'the launches';
  const hasPower = version > 1;
  let read = 0;
  for (let count; (count = yield* recordLine(lines, name));) {
    if (count < 8) {
      lines.warn('damaged launch left out');
      continue;
    }
    const { columns, count: row } = launches;
    const weapon = weaponOf(values[1]);
    let sound = areNumbers(lines, 0, 8);
    columns.time[row] = values[0];
    columns.type[row] = values[1];
    for (let i = 0; i < 3; i++) {
      columns.position[row * 3 + i] = values[2 + i];
      columns.attitude[row * 3 + i] = values[5 + i];
    }

    if (!(count = yield* recordLine(lines, name))) break;
    sound &&= count >= (hasPower ? 4 : 3) && areNumbers(lines, 0, hasPower ? 3 : 2);
    columns.speed[row] = values[0];
    columns.range[row] = values[1];
    columns.power[row] = hasPower ? values[2] : weapon === 'GUN' ? 1 : 12;
    columns.shooter[row] = packId(idAt(lines, hasPower ? 3 : 2));

    const width = GUIDED.has(weapon) ? 4 : weapon === 'RKT' ? 1 : 0;
    if (width && !(count = yield* recordLine(lines, name))) break;
    sound &&= count >= width && areNumbers(lines, 0, width);
    columns.topSpeed[row] = width ? values[0] : 0;
    columns.turnRate[row] = width > 1 ? values[1] : 0;
    columns.seekerAngle[row] = width > 1 ? values[2] : 0;
    columns.target[row] = width > 1 && values[3] >= 0 ? packId(`${weapon === 'AGM65' ? 'G' : 'A'}${values[3]}`) : 0;

    read++;
    checkLimit('launches', row + 1);
    if (sound) launches.keep();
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
    checkLimit('kills', kills.length + 1);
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
    checkLimit('explosions', explosions.length + 1);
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

export const readLaunchBlock = (lines: Lines, launches: LaunchList, kills: KillCredit[]): Reading =>
  readRecords(lines, 'the launches', (keyword, version) => {
    if (keyword === 'NUMRECO') return readLaunches(lines, version, launches);
    return keyword === 'KILLCREDIT' ? readKills(lines, kills) : null;
  });

export const readExplosionBlock = (lines: Lines, explosions: Explosion[]): Reading =>
  readRecords(lines, 'the explosions', (keyword) => (keyword === 'NUMRECO' ? readExplosions(lines, explosions) : null));
