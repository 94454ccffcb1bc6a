import type { Loss } from '../analysis/debrief';
import { airDataAt, controlAt, type Surroundings } from '../analysis/flight-data';
import { flightDirection, flightPosition } from '../analysis/weapons/flight';
import { roundPath } from '../analysis/weapons/motion';
import { lookAlong } from '../geometry/attitude';
import { IDENTITY, placed } from '../geometry/transform';
import { UP } from '../geometry/vec3';
import {
  findObject,
  isBomb,
  packId,
  unpackId,
  type ObjectId,
  type Replay,
  type ReplayObject,
} from '../model/replay/model';
import { shortType, typeName } from '../model/replay/pilots';
import { between, fixedPose, lifetime, poseAt } from '../model/replay/pose';
import { AircraftStatus, changesIn, GroundStatus, statusOf } from '../model/replay/track';
import { weatherHistory } from '../model/replay/weather';
import { categoryOf } from '../model/world/game-data';
import type { MatchDetails } from '../notes/details';
import { escaped, teamText, TYPE_TAGS, writePoint, writePose } from './acmi-text';
import type { ExportSubject } from './subject';
import type { TextBytes } from './text-bytes';

/** Frames a second. Slower things are written on every few frames. */
export const RATE = 10;

/** Something that exists for a while. */
export interface Body {
  id: string;
  time: number;
  end: number;
  /** Frames between updates. */
  every: number;
  /** Written once, with its first place. */
  identity: string;
  writeState(out: TextBytes, time: number): void;
  /** For what mostly stands still. */
  hasMoved?(time: number): boolean;
}

/** Hexadecimal ids that never collide: the last digit tells the kind. */
const KINDS = { aircraft: 1, ground: 2, launch: 3, flare: 4, explosion: 5 };
const hexId = (kind: keyof typeof KINDS, place: number): string => ((place + 1) * 16 + KINDS[kind]).toString(16);
export const objectHex = (id: ObjectId): string => hexId(packId(id) > 0 ? 'aircraft' : 'ground', Number(id.slice(1)));

function standing(object: ReplayObject, base: number): Pick<Body, 'every' | 'writeState' | 'hasMoved'> {
  const { track } = object;
  const columns = [track.x, track.y, track.z, track.heading, track.pitch, track.bank];
  const changes = (first: number, last: number): boolean =>
    columns.some((column) => {
      for (let i = first; i < last; i++) if (column[i] !== column[i + 1]) return true;
      return false;
    });
  let written = 0;
  return {
    every: track.time.length && !fixedPose(track) ? RATE / 2 : Infinity,
    writeState: (out, time) => writePose(out, poseAt(object, (written = time)) ?? IDENTITY, base),
    hasMoved: (time) => track.time.length > 0 && changes(between(track, written).before, between(track, time).after),
  };
}

/** In the order of `flying`'s values. */
const FIGURES = Object.entries({
  IAS: 1,
  TAS: 1,
  Mach: 2,
  AOA: 1,
  VerticalGForce: 1,
  Throttle: 2,
  LandingGear: 2,
  Flaps: 2,
  Health: 2,
}).map(([name, decimals]) => ({ label: `,${name}=`, decimals, steps: 10 ** decimals }));

/** The pose, and those figures that have changed. */
function flying(object: ReplayObject, around: Surroundings, base: number): Pick<Body, 'every' | 'writeState'> {
  const { track } = object;
  const fullHealth = statusOf(track, 0, AircraftStatus.health) || 1;
  const written = new Float64Array(FIGURES.length).fill(NaN);
  function writeState(out: TextBytes, time: number): void {
    const { pose, ias, tas, mach, aoa, g, sample } = airDataAt(object, around, time);
    const values = [
      ias,
      tas,
      mach,
      aoa,
      g,
      controlAt(track, sample, AircraftStatus.throttle),
      controlAt(track, sample, AircraftStatus.gear),
      controlAt(track, sample, AircraftStatus.flap),
      Math.min(1, statusOf(track, sample, AircraftStatus.health) / fullHealth),
    ];
    writePose(out, pose, base);
    for (let i = 0; i < values.length; i++) {
      const { label, decimals, steps } = FIGURES[i];
      const rounded = Math.floor(values[i] * steps + 0.5);
      if (rounded !== written[i]) out.text(label).number(rounded / steps, decimals);
      written[i] = rounded;
    }
  }
  return { every: 1, writeState };
}

/** The spans in which an object is there. A ground object that is destroyed goes, and comes back if it is revived. */
function spansOf(object: ReplayObject, losses: Loss[] = []): [start: number, end: number][] {
  const { kind, track } = object;
  if (kind === 'aircraft') return [lifetime(object) ?? [-Infinity, Infinity]];
  const isStanding = (sample: number): boolean =>
    !track.time.length || statusOf(track, sample, GroundStatus.state) === 0;
  const changes = [0, ...changesIn(track, GroundStatus.state)];
  return changes.flatMap((sample, i): [number, number][] => {
    const start = i ? track.time[sample] : -Infinity;
    const sampled = track.time[changes[i + 1]] ?? Infinity;
    // Its samples are a second apart, so the loss has the better time.
    const lost = losses.find(({ time }) => time > start && time < sampled + 1 && sampled < Infinity);
    return isStanding(sample) ? [[start, lost?.time ?? sampled]] : [];
  });
}

function objectBodies({ replay, debrief, game, details }: ExportSubject, base: number): Body[] {
  const around = { weather: weatherHistory(replay), map: game.map };
  const losses = Map.groupBy(debrief.losses, ({ victim }) => victim);
  return [...replay.aircraft, ...replay.ground].flatMap((object): Body[] => {
    const { track, kind, name, iff } = object;
    if (!poseAt(object, 0)) return [];
    const isFlying = kind === 'aircraft' && track.time.length > 0;
    const pilot = name && `,${kind === 'aircraft' ? 'Pilot' : 'CallSign'}=${escaped(name)}`;
    const identity = `Type=${TYPE_TAGS[categoryOf(game, object)]},Name=${escaped(kind === 'aircraft' ? shortType(object) : typeName(object))}${pilot}${teamText(iff, details)}`;
    return spansOf(object, losses.get(object.id)).map(([time, end]) => ({
      id: objectHex(object.id),
      time,
      end,
      identity,
      ...(isFlying ? flying(object, around, base) : standing(object, base)),
    }));
  });
}

const firedBy = (replay: Replay, details: MatchDetails, id: ObjectId | null): string =>
  id ? `,Parent=${objectHex(id)}${teamText(findObject(replay, id)?.iff, details)}` : '';

function weaponBodies({ replay, debrief, details }: ExportSubject, base: number): Body[] {
  const flights = debrief.shots.flatMap(({ flight, launch, weapon, shooter, target }): Body[] => {
    if (!flight) return [];
    const type = isBomb(weapon) ? 'Bomb' : weapon === 'RKT' ? 'Rocket' : 'Missile';
    const identity = `Type=Weapon+${type},Name=${weapon.replace(/^(AIM|AGM)/, '$1-')}${firedBy(replay, details, shooter)}${target && type === 'Missile' ? `,LockedTarget=${objectHex(target)}` : ''}`;
    const writeState: Body['writeState'] = (out, at) =>
      writePose(out, placed(flightPosition(flight, at), lookAlong(flightDirection(flight, at), UP)), base);
    return [{ id: hexId('launch', launch), time: flight.start, end: flight.end, identity, every: 1, writeState }];
  });
  const flares = debrief.flares.map((flare, i): Body => ({
    id: hexId('flare', i),
    time: flare.start,
    end: flare.end,
    identity: `Type=Misc+Decoy+Flare${firedBy(replay, details, flare.shooter)}`,
    every: RATE / 2,
    writeState: (out, at) => writePoint(out, flightPosition(flare, at), base),
  }));
  const explosions = [...replay.explosions, ...debrief.impacts].map(({ time, position, endRadius }, i): Body => ({
    id: hexId('explosion', i),
    time,
    end: time + 1.5,
    identity: `Type=Misc+Explosion,Radius=${Math.round(endRadius)}`,
    every: Infinity,
    writeState: (out) => writePoint(out, position, base),
  }));
  return [...flights, ...flares, ...explosions];
}

/** Gun rounds are most of all bodies, so they are made a stretch at a time: those fired after `after`, up to `until`. */
export function roundsOf(
  { replay, debrief, details, game: { map }, from }: ExportSubject,
  after: number,
  until: number,
): Body[] {
  const { launches } = replay;
  const range = { launches, weather: weatherHistory(replay) };
  const bodies: Body[] = [];
  debrief.roundLives.forEach((life, launch) => {
    const time = launches.time[launch];
    if (!life || time <= after || time > until || time + life < from) return;
    const path = roundPath(range, launch);
    bodies.push({
      id: hexId('launch', launch),
      time,
      end: time + life,
      identity: `Type=Projectile+Bullet${firedBy(replay, details, unpackId(launches.shooter[launch]))}`,
      every: RATE,
      writeState: (out, at) => writePoint(out, path(at), map?.baseElevation ?? 0),
    });
  });
  return bodies;
}

/** All else that exists within the subject's range. */
export function bodiesOf(subject: ExportSubject): Body[] {
  const base = subject.game.map?.baseElevation ?? 0;
  return [...objectBodies(subject, base), ...weaponBodies(subject, base)].filter(
    ({ time, end }) => time <= subject.to && end >= subject.from,
  );
}
