import { FLIGHT_STEP, flightDirection, flightPosition } from '../analysis/weapons/flight';
import { aimAlong, attitudeOf } from '../geometry/attitude';
import { distance, length } from '../geometry/vec3';
import { killsOf } from '../merge/kills';
import { byTime, isIn } from '../model/collections';
import { LaunchList } from '../model/replay/launch-list';
import {
  packId,
  unpackId,
  weaponOf,
  type Launches,
  type Loadout,
  type ObjectId,
  type Replay,
  type ReplayEvent,
  type ReplayObject,
} from '../model/replay/model';
import { between, lifetime, trackPose } from '../model/replay/pose';
import { recorderHistory } from '../model/replay/recorder';
import { angleSteps, type Track } from '../model/replay/track';
import { joinedTracks, shiftedTrack, trackBetween, trackSamples } from '../model/replay/track-edit';
import { stepValue, weatherAt, weatherHistory } from '../model/replay/weather';
import { describeRulings } from '../text/losses';
import type { ExportSubject } from './subject';

/** The game never plays a launch or an explosion at time 0. */
const FIRST_MOMENT = 0.001;

/** One sample at exactly this time, with the switches of the one before. */
function sampleAt(track: Track, time: number): Track {
  const { before } = between(track, time);
  const pose = trackPose(track, time);
  const [heading, pitch, bank] = attitudeOf(pose).map((angle) => Int16Array.of(angleSteps(angle)));
  const [x, y, z] = pose.position;
  return {
    ...trackSamples(track, before, before + 1),
    time: Float64Array.of(time),
    x: Float64Array.of(x),
    y: Float32Array.of(y),
    z: Float64Array.of(z),
    heading,
    pitch,
    bank,
  };
}

function trimmedTrack({ kind, track }: ReplayObject, from: number, to: number): Track {
  if (!track.time.length) return track;
  const start = track.time[0];
  const end = track.time[track.time.length - 1];
  const opening = start <= from || kind === 'ground' ? [sampleAt(track, from)] : [];
  const inside = trackBetween(track, from, to);
  const closing = end > to && inside.time.at(-1) !== to ? [sampleAt(track, to)] : [];
  return shiftedTrack(joinedTracks([...opening, inside, ...closing]), -from);
}

/** What an aircraft still carries: its last loadout, less what it has fired since. Null if the file never says. */
function loadoutAt({ events, launches }: Replay, { id, commands }: ReplayObject, time: number): Loadout[] | null {
  const loaded = events.findLast((event) => event.kind === 'loadout' && event.object === id && event.time < time);
  const listed = commands
    .slice(commands.findLastIndex((command) => /^UNLOADWP/i.test(command)) + 1)
    .map((command) => command.toUpperCase().split(' '));
  const ordered = listed
    .filter(([keyword]) => keyword === 'LOADWEPN')
    .map(([, weapon, count]) => ({ weapon, count: Number(count) || 0 }));
  if (loaded?.kind !== 'loadout' && !ordered.length) return null;
  const left = (loaded?.kind === 'loadout' ? loaded.weapons : ordered).map((load) => ({ ...load }));
  const shooter = packId(id);
  launches.time.forEach((fired, launch) => {
    if (launches.shooter[launch] !== shooter || fired >= time || fired < (loaded?.time ?? -Infinity)) return;
    const name = weaponOf(launches.type[launch]);
    const load = left.find(
      ({ weapon, count }) => count > 0 && (weapon === name || (name === 'FLR' && weapon === 'IFLR')),
    );
    if (load) load.count--;
  });
  return left.filter(({ count }) => count > 0);
}

function commandsAt(replay: Replay, object: ReplayObject, time: number): string[] {
  // One that starts after this time has used nothing yet.
  const loadout = object.track.time[0] > time + 1 ? null : loadoutAt(replay, object, time);
  const others = object.commands.filter((command) => !/^(UNLOADWP|LOADWEPN)/i.test(command));
  return loadout
    ? [...others, 'UNLOADWP', ...loadout.map(({ weapon, count }) => `LOADWEPN ${weapon} ${count}`)]
    : object.commands;
}

/** A weapon that is already flying is launched again at the new start, from where it then is. */
function trimmedLaunches(
  { replay: { launches }, debrief, from, to }: ExportSubject,
  newId: (id: ObjectId | null) => ObjectId | null,
): Launches {
  const list = new LaunchList();
  const copy = (launch: number, time: number): void =>
    list.copy(launches, launch, {
      time: Math.max(time, FIRST_MOMENT),
      shooter: newId(unpackId(launches.shooter[launch])),
      target: newId(unpackId(launches.target[launch])),
    });
  for (const { flight, launch } of debrief.shots) {
    if (!flight || flight.start >= from || flight.end <= from) continue;
    copy(launch, 0);
    const row = list.count - 1;
    const { columns } = list;
    const direction = flightDirection(flight, from);
    columns.position.set(flightPosition(flight, from), row * 3);
    columns.attitude.set(aimAlong(direction), row * 3);
    columns.speed[row] = length(direction) / (2 * FLIGHT_STEP);
    for (let time = flight.start; time < from; time += FLIGHT_STEP)
      columns.range[row] -= distance(flightPosition(flight, time), flightPosition(flight, time + FLIGHT_STEP));
    columns.range[row] = Math.max(columns.range[row], 1);
  }
  launches.time.forEach((time, launch) => time >= from && time <= to && copy(launch, time - from));
  return list.finish();
}

/** The range as a replay of its own, which starts at 0. */
export function trimmed(subject: ExportSubject): Replay {
  const { replay, debrief, from, to } = subject;
  const kills = killsOf(subject).filter(isIn(subject));
  const inFlight = debrief.shots.filter(({ time, endTime }) => time <= to && endTime >= from);
  // A sortie that has ended stays if its weapon is still flying, so that the kill keeps its killer.
  const named = new Set([
    ...kills.flatMap(({ killer, victim }) => [killer, victim]),
    ...inFlight.map(({ shooter }) => shooter),
  ]);
  const aircraft = replay.aircraft.filter((sortie) => {
    const [start, end] = lifetime(sortie) ?? [from, to];
    return start <= to && (end >= from || named.has(sortie.id));
  });
  const ids = new Map<ObjectId | null, ObjectId>([
    ...aircraft.map(({ id }, i): [ObjectId, ObjectId] => [id, `A${i}`]),
    ...replay.ground.map(({ id }): [ObjectId, ObjectId] => [id, id]),
  ]);
  const newId = (id: ObjectId | null): ObjectId | null => ids.get(id) ?? null;
  const tags = new Map([...ids.values()].map((id, i): [ObjectId | null, number] => [id, i + 1]));
  const moved = <Item extends { time: number }>(item: Item): Item => ({ ...item, time: item.time - from });

  const history = weatherHistory(replay);
  const weather = weatherAt(history, from);
  // A change that is still ramping is announced again.
  const ramping = (['wind', 'visibility'] as const).flatMap((kind) => {
    const last = replay.events.findLast((event) => event.kind === kind && event.time < from);
    const isDone =
      last?.kind === 'wind'
        ? distance(last.velocity, weather.wind) < 1e-6
        : last?.kind !== 'visibility' || last.metres === weather.visibility;
    return last && !isDone ? [{ ...last, time: from }] : [];
  });
  // The format has no place for a ruling, so it is written as a message.
  const rulings = describeRulings(replay, debrief, subject.locale).map(({ time, text }): ReplayEvent => ({
    time,
    kind: 'text',
    text: text.replace(/\s+/g, ' '),
  }));
  const events = [...ramping, ...[...replay.events, ...rulings].filter(isIn(subject)).sort(byTime)]
    .map(moved)
    .flatMap((event): ReplayEvent[] => {
      if (!('object' in event)) return [event];
      const object = newId(event.object);
      return object ? [{ ...event, object, tag: tags.get(object) ?? 0 }] : [];
    });

  const recorder = recorderHistory(replay);
  const trim = (object: ReplayObject): ReplayObject => {
    const id = newId(object.id) ?? object.id;
    const track = trimmedTrack(object, from, to);
    return {
      ...object,
      id,
      tag: tags.get(id) ?? 0,
      isPlayer: object.id === stepValue(recorder, to),
      commands: commandsAt(replay, object, from),
      samples: track.time.length,
      track,
    };
  };
  return {
    ...replay,
    recorder: newId(stepValue(recorder, from)),
    start: 0,
    end: to - from,
    events,
    aircraft: aircraft.map(trim),
    ground: replay.ground.map(trim),
    launches: trimmedLaunches(subject, newId),
    kills: kills.map((kill) => ({ ...moved(kill), killer: newId(kill.killer), victim: newId(kill.victim) })),
    explosions: replay.explosions
      .filter(isIn(subject))
      .map((explosion) => ({
        ...explosion,
        time: Math.max(explosion.time - from, FIRST_MOMENT),
        cause: newId(explosion.cause),
      }))
      .sort(byTime),
    weather,
  };
}
