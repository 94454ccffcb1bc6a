import { leastBy } from '../../collections';
import { length } from '../../geometry/vec3';
import { newObject } from '../../replay/empty';
import { packId, type Replay, type ReplayObject } from '../../replay/model';
import type { Track } from '../../replay/track';
import { retimedTrack } from '../../replay/track-edit';
import { closingSample } from '../wounds';
import { timeOn } from './clock';
import { eventsSeenBy, mergedEvents } from './events';
import { explosionsSeenBy, mergedExplosions } from './explosions';
import { launchesSeenBy, mergedLaunches } from './launches';
import { trackOf, trackPieces } from './pieces';
import { byRank, correctionOf, isOnline, type Copy, type Member, type Roster, type Witness } from './witness';

function objectOf({ id, name, type }: Member, like: ReplayObject, track: Track): ReplayObject {
  const tag = packId(id) > 0 ? 2 * packId(id) : -2 * packId(id) - 1;
  return { ...like, id, tag, name, type, isPlayer: false, samples: track.time.length, track };
}

function mergedObject(member: Member, witnesses: Witness[]): ReplayObject {
  const [pieces, seconds] = [trackPieces(member, witnesses), correctionOf(witnesses, member)];
  const object = objectOf(member, member.copies[0].object, trackOf(member, pieces, seconds));
  if (object.kind === 'ground') return object;
  const end = object.track.time.at(closingSample(object)) ?? 0;
  const { copy } = pieces.findLast(({ from }) => from + seconds < end) ?? pieces[0];
  const isCopy = ({ isOwn }: Copy): boolean => !isOwn && isOnline(witnesses);
  const copied = pieces
    .filter((piece) => isCopy(piece.copy))
    .map(({ from, to }) => ({ from: from + seconds, to: to + seconds }));
  return Object.assign(object, { isRemote: isCopy(copy), copied });
}

const timeIn = ({ clock, correction }: Witness, time: number): number => timeOn(clock, time) + correction;

const spanOf = (witnesses: Witness[]): Pick<Replay, 'start' | 'end'> => ({
  start: Math.min(...witnesses.map((witness) => timeIn(witness, witness.replay.start))),
  end: Math.max(...witnesses.map((witness) => timeIn(witness, witness.replay.end))),
});

/** Only the server's file has its wind. A file that is cut off has no weather at all. */
function skyOf(witnesses: Witness[]): Pick<Replay, 'weather' | 'cloudShapes' | 'clouds'> {
  const hasWeather = ({ weather, events }: Replay): boolean =>
    length(weather.wind) > 0 || events.some(({ kind }) => kind === 'wind' || kind === 'visibility');
  const ranked = witnesses.toSorted(
    byRank(({ replay, delay }) => [replay.isCutOff, !hasWeather(replay), replay.isExport, delay]),
  );
  const { cloudShapes, clouds } = (ranked.find(({ replay }) => replay.clouds) ?? ranked[0]).replay;
  return { weather: ranked[0].replay.weather, cloudShapes, clouds };
}

/** Builds one replay from the roster, with no kills yet. */
export function assemble(witnesses: Witness[], roster: Roster): Replay {
  const [aircraft, ground] = [roster.aircraft, roster.ground].map((members) =>
    members.map((member) => mergedObject(member, witnesses)),
  );
  const filmed = witnesses.filter(({ replay }) => replay.recorder);
  const camera = Math.max(
    0,
    witnesses.indexOf(leastBy(filmed, (witness) => timeIn(witness, witness.replay.start)) ?? witnesses[0]),
  );
  return {
    ...witnesses[0].replay,
    ...spanOf(witnesses),
    ...skyOf(witnesses),
    title: witnesses.find(({ replay }) => replay.title)?.replay.title ?? '',
    online: isOnline(witnesses),
    isCutOff: witnesses.every(({ replay }) => replay.isCutOff),
    recorder: roster.memberOf(camera, witnesses[camera].replay.recorder)?.id ?? null,
    events: mergedEvents(witnesses, roster, camera),
    aircraft,
    ground,
    launches: mergedLaunches(witnesses, roster),
    kills: [],
    explosions: mergedExplosions(witnesses, roster, aircraft),
    warnings: [],
  };
}

/** The match as one file saw it, lag and all, but in the debrief's time and ids. */
export function asSeenBy(source: number, witnesses: Witness[], roster: Roster): Replay {
  const witness = witnesses[source];
  const { replay } = witness;
  const idOf = (id: Replay['recorder']): Replay['recorder'] => roster.memberOf(source, id)?.id ?? null;
  function seen(member: Member): ReplayObject {
    const { kind, iff } = member.copies[0].object;
    const object = member.copies.find((copy) => copy.source === source)?.object ?? { ...newObject(kind, 0, ''), iff };
    return objectOf(
      member,
      object,
      retimedTrack(object.track, (time) => timeIn(witness, time)),
    );
  }
  return {
    ...replay,
    ...spanOf(witnesses),
    recorder: idOf(replay.recorder),
    events: eventsSeenBy(source, witnesses, roster),
    aircraft: roster.aircraft.map(seen),
    ground: roster.ground.map(seen),
    launches: launchesSeenBy(source, witnesses, roster),
    kills: replay.kills.map((kill) => ({
      ...kill,
      time: timeIn(witness, kill.time),
      killer: idOf(kill.killer),
      victim: idOf(kill.victim),
    })),
    explosions: explosionsSeenBy(source, witnesses, roster),
    warnings: [],
  };
}
