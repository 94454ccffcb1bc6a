import { vec3At } from '../../geometry/vec3';
import { checkLimit } from '../../model/limits';
import { msg, type MessageCode } from '../../model/message';
import type { LaunchList } from '../../model/replay/launch-list';
import {
  isMissile,
  isObjectId,
  packId,
  weaponOf,
  type Explosion,
  type KillCredit,
  type Launches,
  type ObjectId,
  type Weapon,
} from '../../model/replay/model';
import { quote } from '../warnings';
import { looseNumber } from '../words';
import { blockLine, CutOff } from './blocks';
import type { Lines, Reading } from './lines';

/** `A3`, `G0` or `N`; the oldest files give an aircraft's bare number. */
function idAt(lines: Lines, place: number): ObjectId | null {
  const word = lines.word(place) || `A${lines.values[place]}`;
  return isObjectId(word) ? word : null;
}

function areNumbers(lines: Lines, first: number, count: number): boolean {
  for (let i = first; i < first + count; i++) if (!(Math.abs(lines.values[i]) < 1e9)) return false;
  return true;
}

/** Takes a line of so many numbers, which stand in `lines.values`. True if that completes a record. */
type RecordReader = (count: number) => boolean;

/** A launch is two lines, or three if the weapon has a motor. */
function launchReader(lines: Lines, version: number, launches: LaunchList): RecordReader {
  const { values } = lines;
  const hasPower = version > 1;
  let [step, sound, weapon]: [number, boolean, Weapon] = [0, true, 'UNKNOWN'];

  function readPlace(columns: Launches, row: number): void {
    weapon = weaponOf(values[1]);
    sound = areNumbers(lines, 0, 8);
    columns.time[row] = values[0];
    columns.type[row] = values[1];
    for (let i = 0; i < 3; i++) {
      columns.position[row * 3 + i] = values[2 + i];
      columns.attitude[row * 3 + i] = values[5 + i];
    }
  }

  function readShot(columns: Launches, row: number, count: number): void {
    sound &&= count >= (hasPower ? 4 : 3) && areNumbers(lines, 0, hasPower ? 3 : 2);
    columns.speed[row] = values[0];
    columns.range[row] = values[1];
    columns.power[row] = hasPower ? values[2] : weapon === 'GUN' ? 1 : 12;
    columns.shooter[row] = packId(idAt(lines, hasPower ? 3 : 2));
  }

  function readMotor(columns: Launches, row: number, count: number, width: number): void {
    sound &&= count >= width && areNumbers(lines, 0, width);
    columns.topSpeed[row] = width ? values[0] : 0;
    columns.turnRate[row] = width > 1 ? values[1] : 0;
    columns.seekerAngle[row] = width > 1 ? values[2] : 0;
    columns.target[row] = width > 1 && values[3] >= 0 ? packId(`${weapon === 'AGM65' ? 'G' : 'A'}${values[3]}`) : 0;
  }

  return (count) => {
    const { columns, count: row } = launches;
    if (step === 0) {
      step = count < 8 ? 0 : 1;
      if (step) readPlace(columns, row);
      else lines.warn('yfs.damagedLaunch');
      return false;
    }
    const width = isMissile(weapon) ? 4 : weapon === 'RKT' ? 1 : 0;
    if (step === 1) readShot(columns, row, count);
    if (step++ === 1 && width) return false;
    readMotor(columns, row, count, width);
    step = 0;
    checkLimit('launches', row + 1);
    if (sound) launches.keep();
    else lines.warn('yfs.damagedLaunch');
    return true;
  };
}

const killReader =
  (lines: Lines, kills: KillCredit[]): RecordReader =>
  (count) => {
    const { values } = lines;
    checkLimit('kills', kills.length + 1);
    if (count < 7 || !areNumbers(lines, count - 4, 4)) lines.warn('yfs.damagedKill');
    else
      kills.push({
        time: values[count - 1],
        killer: idAt(lines, 1),
        victim: idAt(lines, 2),
        weapon: weaponOf(values[0]),
        position: vec3At(values, count - 4),
      });
    return true;
  };

const explosionReader =
  (lines: Lines, explosions: Explosion[]): RecordReader =>
  (count) => {
    const { values } = lines;
    checkLimit('explosions', explosions.length + 1);
    if (count < 7 || !areNumbers(lines, 0, 7)) lines.warn('yfs.damagedExplosion');
    else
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
    return true;
  };

/** Reads up to the next keyword, and returns how many records that was. */
function* readList(lines: Lines, block: MessageCode, readRecord: RecordReader): Reading<number> {
  let read = 0;
  while (yield* lines.more()) {
    while (lines.ready) {
      const count = lines.numbers();
      if (count && lines.atKeyword) {
        lines.unread();
        return read;
      }
      // A closing keyword always follows the last record, so a line with no line end was cut short.
      if (count && !lines.unterminated && readRecord(count)) read++;
    }
  }
  throw new CutOff('yfs.endsInBlock', { block: msg(block) });
}

/** The frame that launches and explosions share: `VERSION`, counted lists, `ENDRECO`. Returns the version. */
function* readRecords(
  lines: Lines,
  block: MessageCode,
  readerFor: (keyword: string, version: number) => RecordReader | null,
): Reading<number> {
  let version = 1;
  for (let words; (words = yield* blockLine(lines, 'ENDRECO', block));) {
    if (lines.unterminated) throw new CutOff('yfs.endsInBlock', { block: msg(block) });
    const reader = readerFor(words[0], version);
    if (reader) {
      const claimed = looseNumber(words.at(-1));
      const read = yield* readList(lines, words[0] === 'KILLCREDIT' ? 'block.kills' : block, reader);
      if (read !== claimed) lines.warn('yfs.recordCount', { word: words[0], claimed, read });
    } else if (words[0] === 'VERSION') version = looseNumber(words[1]);
    else lines.warn('yfs.unknownBlockLine', { word: quote(words[0]), block: msg(block) });
  }
  return version;
}

export const readLaunchBlock = (lines: Lines, launches: LaunchList, kills: KillCredit[]): Reading<number> =>
  readRecords(lines, 'block.launches', (keyword, version) => {
    if (keyword === 'NUMRECO') return launchReader(lines, version, launches);
    return keyword === 'KILLCREDIT' ? killReader(lines, kills) : null;
  });

export const readExplosionBlock = (lines: Lines, explosions: Explosion[]): Reading<number> =>
  readRecords(lines, 'block.explosions', (keyword) =>
    keyword === 'NUMRECO' ? explosionReader(lines, explosions) : null,
  );
