import { byTime, leastBy } from '../model/collections';
import { distance, vec3At, type Vec3 } from '../geometry/vec3';
import { LaunchList } from '../model/replay/launch-list';
import { unpackId, weaponOf, type Launches } from '../model/replay/model';
import { timeOn } from './clock';
import { gunPieces, type Piece } from './pieces';
import { deliveryWindow, isCarriedOver, groupDuplicates, type Observation } from './duplicates';
import { correctionOf, type Member, type Roster, type SyncedRecording } from './synced-recording';

interface Launch extends Observation {
  launch: number;
  shooter: Member | undefined;
}

/** The server passes a launch on with its exact place. */
const SAME_LAUNCH = 0.5;

/** Each game fires other pilots' guns by itself, so rounds are taken, for each shooter and moment, from one file. */
function* roundsOf(recordings: SyncedRecording[], { memberOf }: Roster): Generator<Launch> {
  const pieces = new Map<Member, Piece[]>();
  for (const [source, { replay, clock }] of recordings.entries()) {
    const { type, time: times, shooter: shooters } = replay.launches;
    for (let launch = 0; launch < type.length; launch++) {
      if (weaponOf(type[launch]) !== 'GUN') continue;
      const shooter = memberOf(source, unpackId(shooters[launch]));
      if (shooter && !pieces.has(shooter)) pieces.set(shooter, gunPieces(shooter.copies, recordings));
      if (!shooter && source === 0) yield { source, launch, shooter, time: timeOn(clock, times[launch]) };
      for (const { copy, from, to } of (shooter && pieces.get(shooter)) ?? []) {
        const time = copy.source === source ? timeOn(copy.clock, times[launch]) : NaN;
        if (time > from && time <= to) yield { source, launch, shooter, time };
      }
    }
  }
}

/** Every other launch is the same in all files. It takes its time from the file that knows its shooter best. */
function othersOf(recordings: SyncedRecording[], { memberOf }: Roster): Launch[] {
  const seen = recordings.flatMap((recording, source) => {
    const { type, time: times, shooter: shooters } = recording.replay.launches;
    const launches = [...type.keys()].filter(
      (i) => weaponOf(type[i]) !== 'GUN' && !isCarriedOver(recordings, recording, times[i]),
    );
    return launches.map((launch) => {
      const shooter = memberOf(source, unpackId(shooters[launch]));
      const rank = shooter?.copies.findIndex((copy) => copy.source === source) ?? Infinity;
      return {
        source,
        launch,
        shooter,
        rank,
        type: type[launch],
        time: timeOn((shooter?.copies[rank] ?? recording).clock, times[launch]),
      };
    });
  });
  const placeOf = ({ source, launch }: Launch): Vec3 => vec3At(recordings[source].replay.launches.position, launch * 3);
  return groupDuplicates(
    seen,
    deliveryWindow(recordings),
    ({ type }) => type,
    (a, b) => distance(placeOf(a), placeOf(b)) < SAME_LAUNCH,
  ).map((versions) => leastBy(versions, ({ rank }) => rank) ?? versions[0]);
}

function listOf(launches: Launch[], recordings: SyncedRecording[], { memberOf }: Roster): Launches {
  const list = new LaunchList();
  for (const { source, launch, time, shooter } of launches.sort(byTime)) {
    const from = recordings[source].replay.launches;
    list.copy(from, launch, {
      time,
      shooter: shooter?.id ?? null,
      target: memberOf(source, unpackId(from.target[launch]))?.id ?? null,
    });
  }
  return list.finish();
}

/** Each launch of the match once. */
export function mergedLaunches(recordings: SyncedRecording[], roster: Roster): Launches {
  const launches = [...roundsOf(recordings, roster), ...othersOf(recordings, roster)];
  for (const launch of launches)
    launch.time += launch.shooter ? correctionOf(recordings, launch.shooter) : recordings[launch.source].correction;
  return listOf(launches, recordings, roster);
}

/** One file's launches, in the match's time and ids. */
export function launchesSeenBy(source: number, recordings: SyncedRecording[], roster: Roster): Launches {
  const { replay, clock, correction } = recordings[source];
  const launches = Array.from(replay.launches.time, (time, launch) => ({
    source,
    launch,
    time: timeOn(clock, time) + correction,
    shooter: roster.memberOf(source, unpackId(replay.launches.shooter[launch])),
  }));
  return listOf(launches, recordings, roster);
}
