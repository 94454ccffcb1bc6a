import { leastBy } from '../model/collections';
import { length } from '../geometry/vec3';
import { newObject } from '../model/replay/empty';
import { packId, type Replay, type ReplayObject } from '../model/replay/model';
import type { Track } from '../model/replay/track';
import { retimedTrack } from '../model/replay/track-edit';
import { closingSample } from '../analysis/health-losses';
import { timeOn } from './clock';
import { eventsSeenBy, mergedEvents } from './events';
import { explosionsSeenBy, mergedExplosions } from './explosions';
import { launchesSeenBy, mergedLaunches } from './launches';
import { trackOf, trackPieces } from './pieces';
import {
  byRank,
  correctionOf,
  isOnline,
  type Copy,
  type Member,
  type Roster,
  type SyncedRecording,
} from './synced-recording';

function objectOf({ id, name, type }: Member, like: ReplayObject, track: Track): ReplayObject {
  const tag = packId(id) > 0 ? 2 * packId(id) : -2 * packId(id) - 1;
  return { ...like, id, tag, name, type, isPlayer: false, samples: track.time.length, track };
}

function mergedObject(member: Member, recordings: SyncedRecording[]): ReplayObject {
  const pieces = trackPieces(member, recordings);
  const seconds = correctionOf(recordings, member);
  const object = objectOf(member, member.copies[0].object, trackOf(member, pieces, seconds));
  if (object.kind === 'ground') return object;
  const end = object.track.time.at(closingSample(object)) ?? 0;
  const { copy } = pieces.findLast(({ from }) => from + seconds < end) ?? pieces[0];
  const isCopy = ({ isOwn }: Copy): boolean => !isOwn && isOnline(recordings);
  const copied = pieces
    .filter((piece) => isCopy(piece.copy))
    .map(({ from, to }) => ({ from: from + seconds, to: to + seconds }));
  return Object.assign(object, { isRemote: isCopy(copy), copied });
}

const timeIn = ({ clock, correction }: SyncedRecording, time: number): number => timeOn(clock, time) + correction;

const spanOf = (recordings: SyncedRecording[]): Pick<Replay, 'start' | 'end'> => ({
  start: Math.min(...recordings.map((recording) => timeIn(recording, recording.replay.start))),
  end: Math.max(...recordings.map((recording) => timeIn(recording, recording.replay.end))),
});

/** Only the server's file has its wind. A file that is cut off has no weather at all. */
function skyOf(recordings: SyncedRecording[]): Pick<Replay, 'weather' | 'cloudShapes' | 'clouds'> {
  const hasWeather = ({ weather, events }: Replay): boolean =>
    length(weather.wind) > 0 || events.some(({ kind }) => kind === 'wind' || kind === 'visibility');
  const ranked = recordings.toSorted(
    byRank(({ replay, delay }) => [replay.isCutOff, !hasWeather(replay), replay.isExport, delay]),
  );
  const { cloudShapes, clouds } = (ranked.find(({ replay }) => replay.clouds.length) ?? ranked[0]).replay;
  return { weather: ranked[0].replay.weather, cloudShapes, clouds };
}

/** Builds one replay from the roster, with no kills yet. */
export function assemble(recordings: SyncedRecording[], roster: Roster): Replay {
  const [aircraft, ground] = [roster.aircraft, roster.ground].map((members) =>
    members.map((member) => mergedObject(member, recordings)),
  );
  const filmed = recordings.filter(({ replay }) => replay.recorder);
  const camera = Math.max(
    0,
    recordings.indexOf(leastBy(filmed, (recording) => timeIn(recording, recording.replay.start)) ?? recordings[0]),
  );
  return {
    ...recordings[0].replay,
    ...spanOf(recordings),
    ...skyOf(recordings),
    title: recordings.find(({ replay }) => replay.title)?.replay.title ?? '',
    online: isOnline(recordings),
    isCutOff: recordings.every(({ replay }) => replay.isCutOff),
    recorder: roster.memberOf(camera, recordings[camera].replay.recorder)?.id ?? null,
    events: mergedEvents(recordings, roster, camera),
    aircraft,
    ground,
    launches: mergedLaunches(recordings, roster),
    kills: [],
    explosions: mergedExplosions(recordings, roster, aircraft),
    warnings: [],
  };
}

/** The match as one file saw it, lag and all, but in the debrief's time and ids. */
export function asSeenBy(source: number, recordings: SyncedRecording[], roster: Roster): Replay {
  const recording = recordings[source];
  const { replay } = recording;
  const idOf = (id: Replay['recorder']): Replay['recorder'] => roster.memberOf(source, id)?.id ?? null;
  function seen(member: Member): ReplayObject {
    const { kind, iff } = member.copies[0].object;
    const object = member.copies.find((copy) => copy.source === source)?.object ?? { ...newObject(kind, 0, ''), iff };
    return objectOf(
      member,
      object,
      retimedTrack(object.track, (time) => timeIn(recording, time)),
    );
  }
  return {
    ...replay,
    ...spanOf(recordings),
    recorder: idOf(replay.recorder),
    events: eventsSeenBy(source, recordings, roster),
    aircraft: roster.aircraft.map(seen),
    ground: roster.ground.map(seen),
    launches: launchesSeenBy(source, recordings, roster),
    kills: replay.kills.map((kill) => ({
      ...kill,
      time: timeIn(recording, kill.time),
      killer: idOf(kill.killer),
      victim: idOf(kill.victim),
    })),
    explosions: explosionsSeenBy(source, recordings, roster),
    warnings: [],
  };
}
