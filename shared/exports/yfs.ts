import { attitudeOf } from '../geometry/attitude';
import { roundTo } from '../geometry/scalar';
import { vec3At, type Vec3 } from '../geometry/vec3';
import {
  findObject,
  isMissile,
  unpackId,
  weaponOf,
  WEAPONS,
  type CloudLayer,
  type ObjectId,
  type Replay,
  type ReplayEvent,
  type ReplayObject,
} from '../model/replay/model';
import { withoutQuotes } from '../model/replay/names';
import { poseAt } from '../model/replay/pose';
import { AircraftStatus, ANGLE_STEP, GroundStatus, signedStatusOf, statusOf, type Track } from '../model/replay/track';
import { printable } from '../formats/words';
import { EXPORT_MARK, ONLINE_MARK, RULE_KEYWORDS } from '../formats/yfs/settings';
import type { Writer } from './subject';
import { TextBytes } from './text-bytes';
import { trimmed } from './trim';

const decimal = (value: number, decimals: number): string => String(roundTo(value, decimals));
const list = (values: ArrayLike<number>, decimals: number, unit = ''): string =>
  Array.from(values, (value) => decimal(value, decimals) + unit).join(' ');
const word = (text: string): string => (/^[^\s"]+$/.test(text) ? text : `"${text.replaceAll('"', "'")}"`);
const yesNo = (value: boolean): string => (value ? 'TRUE' : 'FALSE');
const lines = (texts: (string | false | null | undefined)[]): string =>
  texts.flatMap((text) => (text ? `${printable(text)}\n` : [])).join('');
const layerText = ({ base, top }: CloudLayer): string => `OVC ${list([base, top], 3, 'm')}`;

function eventBody(event: ReplayEvent): [keyword: string, ...body: string[]] {
  switch (event.kind) {
    case 'text':
      return ['TXTEVT', `TXT ${event.text}`];
    case 'visibility':
      return ['VISCHG', `VISI ${list([event.metres], 3, 'm')}`];
    case 'wind':
      return ['WNDCHG', `WIND ${list(event.velocity, 6, 'm/s')}`];
    case 'clouds':
      return ['CLDCHG', ...event.layers.map((layer) => `CLDLYR ${layerText(layer)}`)];
    case 'light':
      return ['ENVCHG', `ENV ${event.night ? 'NIGHT' : 'DAY'}`];
    case 'camera':
      return ['PLRAIR', `OBJID ${event.tag}`];
    case 'command':
      return [
        event.to === 'aircraft' ? 'AIRCMD' : 'GNDCMD',
        `${event.to === 'aircraft' ? 'AIRID' : 'OBJID'} ${event.tag}`,
        `TXT ${event.text}`,
      ];
    case 'loadout':
      return ['WPNCFG', `AIRID ${event.tag}`, ...event.weapons.map(({ weapon, count }) => `CFG ${weapon} ${count}`)];
  }
}

/** The first version of the game that is known to read all the layouts written here. */
const NEWEST_VERSION = 20180930;

/** Versions 3 and 4 of an aircraft's samples differ only in what the smoke value means. */
const sampleVersionFor = ({ kind, sampleVersion }: ReplayObject): number =>
  kind === 'ground' || sampleVersion === 3 ? 3 : 4;

/** The game refuses a file that is stamped newer than itself. The one that wrote the source reads what it wrote. */
const isReadableByItsGame = ({ aircraft, ground, blockVersions: { launches = 4, explosions = 3 } }: Replay): boolean =>
  launches >= 4 &&
  explosions >= 3 &&
  [...aircraft, ...ground].every(
    (object) => !object.samples || (object.sampleVersion ?? 0) >= sampleVersionFor(object),
  );

function headText(replay: Replay): string {
  const { title, field, weather, rules, events } = replay;
  const recorder = findObject(replay, replay.recorder);
  return lines([
    `YFSVERSI ${(isReadableByItsGame(replay) && replay.version) || NEWEST_VERSION}`,
    EXPORT_MARK,
    replay.online && ONLINE_MARK,
    title && `SIMTITLE "${title.replaceAll('"', "'")}"`,
    field &&
      `FIELDNAM ${word(field.name)} ${list([...field.position, ...field.attitude], 6)} ${yesNo(field.addsGround)} LOADAIR:${yesNo(field.addsAircraft)}`,
    recorder && `INITPLYR ${recorder.kind === 'aircraft' ? 'AIR' : 'GND'} ${recorder.tag}`,
    `ENVIRONM ${weather.night ? 'NIGHT' : 'DAY'}`,
    ...Object.entries(RULE_KEYWORDS).map(
      ([keyword, rule]) => rule in rules && `${keyword} ${yesNo(rules[rule] ?? true)}`,
    ),
    'EVTBLOCK',
    ...events.flatMap((event) => {
      const [keyword, ...body] = eventBody(event);
      return [`${keyword} ${event.time.toFixed(6)} 0`, ...body, 'ENDEVT'];
    }),
    'EDEVTBLK',
  ]);
}

const POSE_DECIMALS = [3, 3, 3, 4, 4, 4];

function writeStatus(out: TextBytes, track: Track, sample: number, first: number, end: number): void {
  const isAircraft = track.g.length > 0;
  const fields: number[] = [];
  for (let field = first; field < end; field++) {
    const isSigned = isAircraft
      ? field >= AircraftStatus.elevator && field <= AircraftStatus.trim
      : field === GroundStatus.steering;
    fields.push(isSigned ? signedStatusOf(track, sample, field) : statusOf(track, sample, field));
  }
  out.list(fields, 0, ' ').text('\n');
}

function writeSample(out: TextBytes, track: Track, i: number): void {
  const { turretCount, statusWidth } = track;
  const isAircraft = track.g.length > 0;
  out.number(track.time[i], 3).text('\n');
  out.list(
    [
      track.x[i],
      track.y[i],
      track.z[i],
      track.heading[i] * ANGLE_STEP,
      track.pitch[i] * ANGLE_STEP,
      track.bank[i] * ANGLE_STEP,
    ],
    POSE_DECIMALS,
    ' ',
  );
  if (isAircraft) out.text(' ').number(track.g[i], 1).text('\n');
  else {
    writeStatus(out.text('\n'), track, i, 0, GroundStatus.steering);
    out.list(track.aims.subarray(i * 9, i * 9 + 9), 2, ' ').text(' 0 0 0\n');
  }
  writeStatus(out, track, i, isAircraft ? 0 : GroundStatus.steering, statusWidth);
  out.number(turretCount, 0);
  if (turretCount) out.text(' ').list(track.turrets.subarray(i * turretCount * 3, (i + 1) * turretCount * 3), 2, ' ');
  out.text('\n');
}

function objectText(object: ReplayObject): string {
  const { kind, type, isPlayer, substitutes, iff, tag, name, commands, startName, track } = object;
  const isAircraft = kind === 'aircraft';
  const pose = isAircraft && track.time.length ? null : poseAt(object, 0);
  const [positionKey, attitudeKey] = isAircraft ? ['AIRPCMND POSITION', 'AIRPCMND ATTITUDE'] : ['GNDPOSIT', 'GNDATTIT'];
  return lines([
    [
      isAircraft ? 'AIRPLANE' : 'GROUNDOB',
      word(type),
      yesNo(isPlayer),
      ...substitutes.map((other) => word(`SUBST:${other}`)),
    ].join(' '),
    startName && !track.time.length && `STARTPOS NA ${word(startName)}`,
    `IDENTIFY ${iff}`,
    `IDANDTAG ${tag} "${name}"`,
    isAircraft && name && `USERNAME "${withoutQuotes(name)}"`,
    ...commands.map((command) => `${isAircraft ? 'AIRPCMND' : 'GRNDCMND'} ${command}`),
    pose && `${positionKey} ${list(pose.position, 2, 'm')}`,
    pose && `${attitudeKey} ${list(attitudeOf(pose), 4, 'rad')}`,
    object.primaryTarget && `${isAircraft ? 'ARTARGET' : 'PRTARGET'} TRUE`,
    track.time.length > 0 && `${isAircraft ? 'NUMRECOR' : 'NUMGDREC'} ${track.time.length} ${sampleVersionFor(object)}`,
  ]);
}

function* writeWeapons(out: TextBytes, { launches, kills, explosions, aircraft }: Replay): ReturnType<Writer> {
  const player = aircraft.find(({ isPlayer }) => isPlayer)?.id;
  const whose = (id: ObjectId | null): string => (id === player ? 'P' : 'N');
  out.text(`BULRECOR\nVERSION 4\nNUMRECO ${launches.time.length}\n`);
  for (const [i, time] of launches.time.entries()) {
    const weapon = weaponOf(launches.type[i]);
    const shooter = unpackId(launches.shooter[i]);
    const guidance = `${list([launches.turnRate[i], launches.seekerAngle[i]], 2)} ${unpackId(launches.target[i])?.slice(1) ?? -1}`;
    out.text(
      lines([
        `${decimal(time, 3)} ${launches.type[i]} ${list(vec3At(launches.position, i * 3), 2)} ${list(vec3At(launches.attitude, i * 3), 3)}`,
        `${list([launches.speed[i], launches.range[i], launches.power[i]], 2)} ${shooter ?? 'N'} ${whose(shooter)}`,
        isMissile(weapon)
          ? `${decimal(launches.topSpeed[i], 2)} ${guidance}`
          : weapon === 'RKT' && decimal(launches.topSpeed[i], 2),
      ]),
    );
    if (out.isFull) yield 1;
  }
  out.text(
    lines([
      `KILLCREDIT 1 ${kills.length}`,
      ...kills.map(
        ({ weapon, killer, victim, position, time }) =>
          `${WEAPONS.findIndex((name) => name === weapon)} ${killer ?? 'N'} ${victim ?? 'N'} ${whose(killer)} ${list(position, 1)} ${decimal(time, 3)}`,
      ),
      ...['ENDRECO', 'EXPRECOR', 'VERSION 3', `NUMRECO ${explosions.length}`],
      ...explosions.map(
        ({ time, position, duration, startRadius, endRadius, cause, flash, water }) =>
          `${decimal(time, 3)} ${list([...position, duration, startRadius, endRadius], 2)} ${cause ?? 'N'} ${Number(flash)} ${Number(water)}`,
      ),
      'ENDRECO',
    ]),
  );
}

function skyText({ weather, cloudShapes: { flat, solid } }: Replay): string {
  const point = (corner: Vec3): string => list(corner, 3);
  return lines([
    'WEATHERX',
    `CONSTWIND ${list(weather.wind, 6, 'm/s')}`,
    `VISIBILIT ${list([weather.visibility], 3, 'm')}`,
    ...weather.layers.map((layer) => `CLOUDLAYER ${layerText(layer)}`),
    'ENDWEATHER',
    ...(flat.length ? ['CLOUDCFG', `${flat.length}`] : []),
    ...flat.flatMap(({ colour, corners }) => [`${corners.length}`, list(colour, 0), ...corners.map(point)]),
    ...(solid.length ? ['SLDCLOUD', `0 ${solid.length}`] : []),
    ...solid.flatMap(({ vertices, faces }) => [
      'Surf',
      ...vertices.map((vertex) => `V ${point(vertex)} R`),
      ...faces.flatMap(({ corners, normal }) => ['F', `V ${corners.join(' ')}`, `N ${list(normal, 6)}`, 'E']),
      'E',
    ]),
  ]);
}

/** The range as a replay of its own, laid out as the game writes one. */
export const writeYfs: Writer = function* (subject, out) {
  const replay = trimmed(subject);
  const objects = [...replay.aircraft, ...replay.ground];
  out.text(headText({ ...replay, title: subject.details.title || replay.title }));
  for (const [place, object] of objects.entries()) {
    out.text(objectText(object));
    for (let i = 0; i < object.track.time.length; i++) writeSample(out, object.track, i);
    if (out.isFull) yield place / objects.length;
  }
  yield* writeWeapons(out, replay);
  out.text(skyText(replay));
};
