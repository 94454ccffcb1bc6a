import { flightDataAt } from '../../analysis/flight-data';
import { describeLoss } from '../../analysis/wording';
import { flightDirection, flightPosition } from '../../analysis/weapons/flight';
import { isBomb, roundPosition } from '../../analysis/weapons/motion';
import { byTime } from '../../collections';
import { lookAlong } from '../../geometry/attitude';
import { IDENTITY, placed } from '../../geometry/transform';
import { UP } from '../../geometry/vec3';
import { logOf } from '../../replay/log';
import { findObject, packId, unpackId, type ObjectId, type ReplayObject } from '../../replay/model';
import { shortType, typeName } from '../../replay/pilots';
import { lifetime, poseAt } from '../../replay/pose';
import { lastAtOrBefore } from '../../replay/track';
import { weatherHistory } from '../../replay/weather';
import { escaped, eventLine, pointText, poseText, REFERENCE, teamText, typeTags } from './acmi-text';
import { decimal, isIn, type ExportSubject, type Pieces } from './subject';

/** Frames a second. Slower things are written on every few frames. */
const RATE = 10;

/** Something that exists for a while. */
interface Body {
  id: string;
  time: number;
  end: number;
  /** Frames between updates. */
  every: number;
  /** Written once, with its first place. */
  identity: string;
  /** Empty if nothing has changed. */
  stateAt(time: number): string;
}

/** Hexadecimal ids that never collide: the last digit tells the kind. */
const KINDS = { aircraft: 1, ground: 2, launch: 3, flare: 4, explosion: 5 };
const hexId = (kind: keyof typeof KINDS, place: number): string => ((place + 1) * 16 + KINDS[kind]).toString(16);
const objectHex = (id: ObjectId): string => hexId(packId(id) > 0 ? 'aircraft' : 'ground', Number(id.slice(1)));

function standWriter(object: ReplayObject, base: number): Body['stateAt'] {
  let written = '';
  return (time) => {
    const text = poseText(poseAt(object, time) ?? IDENTITY, base);
    return text === written ? '' : (written = text);
  };
}

/** In the order of `flightWriter`'s values, each with its decimals. */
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
function flightWriter(
  { track }: ReplayObject,
  around: Parameters<typeof flightDataAt>[1],
  base: number,
): Body['stateAt'] {
  const fullHealth = flightDataAt(track, around, track.time[0]).health || 1;
  const written = new Float64Array(FIGURES.length).fill(NaN);
  return (time) => {
    const { pose, ias, tas, mach, aoa, g, throttle, gear, flap, health } = flightDataAt(track, around, time);
    const values = [ias, tas, mach, aoa, g, throttle, gear, flap, Math.min(1, health / fullHealth)];
    let text = poseText(pose, base);
    for (let i = 0; i < values.length; i++) {
      const { label, decimals, steps } = FIGURES[i];
      const rounded = Math.sign(values[i]) * Math.round(Math.abs(values[i]) * steps);
      if (rounded !== written[i]) text += label + decimal(values[i], decimals);
      written[i] = rounded;
    }
    return text;
  };
}

function objectBodies({ replay, map }: ExportSubject, base: number): Body[] {
  const around = { weather: weatherHistory(replay), map };
  return [...replay.aircraft, ...replay.ground].flatMap((object): Body[] => {
    const { track, kind, name, iff } = object;

    if (!poseAt(object, 0)) return [];
    const isFlying = kind === 'aircraft' && track.time.length > 0;
    const [time, end] = (isFlying && lifetime(object)) || [-Infinity, Infinity];
    const pilot = name && `,${kind === 'aircraft' ? 'Pilot' : 'CallSign'}=${escaped(name)}`;
    const identity = `Type=${typeTags(object)},Name=${escaped(kind === 'aircraft' ? shortType(object) : typeName(object))}${pilot}${teamText(iff)}`;
    const stateAt = isFlying ? flightWriter(object, around, base) : standWriter(object, base);
    return [{ id: objectHex(object.id), time, end, every: isFlying ? 1 : RATE / 2, identity, stateAt }];
  });
}

function weaponBodies({ replay, debrief }: ExportSubject, base: number): Body[] {
  const { launches } = replay;
  const range = { launches, weather: weatherHistory(replay) };
  const from = (id: ObjectId | null): string =>
    id ? `,Parent=${objectHex(id)}${teamText(findObject(replay, id)?.iff)}` : '';
  const flights = debrief.shots.flatMap(({ flight, launch, weapon, shooter, target }): Body[] => {
    if (!flight) return [];
    const type = isBomb(weapon) ? 'Bomb' : weapon === 'RKT' ? 'Rocket' : 'Missile';
    const identity = `Type=Weapon+${type},Name=${weapon.replace(/^(AIM|AGM)/, '$1-')}${from(shooter)}${target && type === 'Missile' ? `,LockedTarget=${objectHex(target)}` : ''}`;
    const stateAt = (at: number): string =>
      poseText(placed(flightPosition(flight, at), lookAlong(flightDirection(flight, at), UP)), base);
    return [{ id: hexId('launch', launch), time: flight.start, end: flight.end, every: 1, identity, stateAt }];
  });
  const flares = debrief.flares.map((flare, i): Body => {
    return {
      id: hexId('flare', i),
      time: flare.start,
      end: flare.end,
      every: RATE / 2,
      identity: `Type=Misc+Decoy+Flare${from(flare.shooter)}`,
      stateAt: (at) => pointText(flightPosition(flare, at), base),
    };
  });
  const rounds = [...debrief.roundLives].flatMap((life, launch): Body[] => {
    const time = launches.time[launch];
    const stateAt = (at: number): string => pointText(roundPosition(range, launch, at - time), base);
    return life
      ? [
          {
            id: hexId('launch', launch),
            time,
            end: time + life,
            every: RATE,
            identity: `Type=Projectile+Bullet${from(unpackId(launches.shooter[launch]))}`,
            stateAt,
          },
        ]
      : [];
  });
  const explosions = [...replay.explosions, ...debrief.impacts].map(({ time, position, endRadius }, i): Body => {
    return {
      id: hexId('explosion', i),
      time,
      end: time + 1.5,
      every: Infinity,
      identity: `Type=Misc+Explosion,Radius=${decimal(endRadius, 0)}`,
      stateAt: () => pointText(position, base),
    };
  });
  return [...flights, ...flares, ...rounds, ...explosions];
}

function eventsOf(subject: ExportSubject): { time: number; text: string }[] {
  const { replay, debrief, notes } = subject;
  const line = (time: number, kind: string, id: ObjectId | null, text = ''): { time: number; text: string } => ({
    time,
    text: eventLine(kind, id ? [objectHex(id)] : [], text),
  });
  const said = logOf(replay, debrief, 'metric').filter(({ kind }) =>
    ['chat', 'message', 'wind', 'visibility', 'clouds', 'light'].includes(kind),
  );
  const events = [
    ...said.map(({ time, text }) => line(time, 'Message', null, text)),
    ...notes.map(({ time, text }) => line(time, 'Bookmark', null, text || 'Bookmark')),
    ...debrief.losses.map((loss) => line(loss.time, 'Destroyed', loss.victim, describeLoss(replay, loss))),
    ...debrief.sorties.flatMap(({ fate }, i) =>
      fate.kind === 'left' && fate.time !== null ? [line(fate.time, 'LeftArea', `A${i}`)] : [],
    ),
    ...debrief.movements.map(({ time, kind, aircraft }) =>
      line(time, kind === 'landing' ? 'Landed' : 'TakenOff', aircraft),
    ),
  ];
  return events.filter(isIn(subject)).sort(byTime);
}

/** Tacview's ACMI 2.2, with the debrief's own times. */
export function* writeAcmi(subject: ExportSubject): Pieces {
  const { from, to, title, replay, map } = subject;
  yield '\ufeffFileType=text/acmi/tacview\nFileVersion=2.2\n';
  // A replay has no date; the hour at least gives the right light at the reference point.
  yield `0,ReferenceTime=2020-03-20T${replay.weather.night ? '09' : '21'}:00:00Z,ReferenceLongitude=${REFERENCE.longitude},ReferenceLatitude=${REFERENCE.latitude}\n`;
  yield `0,DataSource=YSFlight,DataRecorder=Hotwash,Title=${escaped(title)},Comments=${escaped(replay.field?.name ?? '')}\n`;

  const base = map?.baseElevation ?? 0;
  const waiting = [...objectBodies(subject, base), ...weaponBodies(subject, base)]
    .filter(({ time, end }) => time <= to && end >= from)
    .sort((a, b) => (a.time > b.time ? 1 : a.time < b.time ? -1 : 0));
  const events = eventsOf(subject);
  const [starts, eventTimes] = [waiting, events].map((list) => list.map(({ time }) => time));
  let live: Body[] = [];
  let [born, told, written] = [0, 0, NaN];
  for (let frame = Math.floor(from * RATE), before = -Infinity; before < to; frame++) {
    const now = Math.min(to, Math.max(from, frame / RATE));
    // What begins or ends between two frames gets a frame of its own, so that hits and launches fall where they were.
    const lines: { time: number; text: string }[] = [];
    const newborn = waiting.slice(born, (born = lastAtOrBefore(starts, now) + 1));
    for (const { id, time, identity, stateAt } of newborn)
      lines.push({ time: Math.max(time, from), text: `${id},${stateAt(Math.max(time, from))},${identity}\n` });
    lines.push(...events.slice(told, (told = lastAtOrBefore(eventTimes, now) + 1)));
    live = live.concat(newborn).filter(({ id, time, end, every, stateAt }) => {
      const isOver = end <= now && end < replay.end - 1 / RATE;
      const at = Math.min(end, now);
      const state = at > Math.max(time, from) && (isOver || frame % every === 0) ? stateAt(at) : '';
      if (state || isOver) lines.push({ time: at, text: `${state && `${id},${state}\n`}${isOver ? `-${id}\n` : ''}` });
      return end > now;
    });
    let text = '';
    for (const line of lines.sort(byTime)) {
      const time = Math.round(line.time * 1000) / 1000;
      text += time === written ? line.text : `#${(written = time)}\n${line.text}`;
    }
    yield text;
    if (frame % 100 === 0) yield (now - from) / (to - from || 1);
    before = now;
  }
}
