import { claimsOf, creditsOf, reportsIn, type Report } from '../analysis/claims';
import { inFile } from '../model/message';
import { samplesIn, type Replay } from '../model/replay/model';
import { ownAircraft, recorderName } from '../model/replay/recorder';
import { hasLoggedOn } from '../model/replay/server-messages';
import { withStepLimit } from '../model/step-limit';
import { asSeenBy, assemble } from './assemble';
import { composed, delayed, inverse, shiftedClock, timeOn } from './clock';
import { fingerprintOf, type Match, type Recording, type Source } from './match';
import { rosterOf } from './roster';
import { selectMatch, type LinkedRecording, type Selection } from './selection';
import { fullNamesIn } from './sortie-roster';
import { correctionOf, type Roster, type SyncedRecording } from './synced-recording';
import { solveTimings } from './timing';

export interface Merged {
  replay: Replay;
  match: Match;
  /** The files left out that are of other matches. */
  others: Recording[];
  /** The match as one source saw it, in the same time and with the same ids. */
  asSeenBy(source: number): Replay;
}

/** Offsets that the user has corrected: seconds to add to the measured one, by fingerprint. */
export type Corrections = Map<string, number>;

function sourceOf(file: string, recording: SyncedRecording): Source {
  const { replay, recorder, correction, drift, freezes, delay, own } = recording;
  const clock = delayed(recording.clock, correction);
  return {
    file,
    fingerprint: fingerprintOf(replay),
    recorder,
    copyOf: null,
    offset: timeOn(clock, 0),
    measuredOffset: timeOn(recording.clock, 0),
    clock: clock.from.map((time, i) => [time, clock.to[i]]),
    drift,
    freezes: freezes.map(({ from, lost }) => ({ time: timeOn(clock, from), lost })),
    delay: own.size && delay ? delay : null,
    start: timeOn(clock, replay.start),
    end: timeOn(clock, replay.end),
    sees: replay.aircraft.length,
    gives: [],
  };
}

const unsynced = (replay: Replay): SyncedRecording => ({
  replay,
  recorder: recorderName(replay),
  own: ownAircraft(replay),
  clock: shiftedClock(0),
  delay: 0,
  drift: 0,
  freezes: [],
  correction: 0,
});

type Joined = Pick<Merged, 'replay' | 'asSeenBy'> &
  Pick<Match, 'claims'> & { synced: SyncedRecording[]; gives: Source['gives'][] };

function alone({ replay }: Recording): Joined {
  const claims = claimsOf(replay, reportsIn(replay, 0));
  return {
    replay,
    claims,
    synced: [unsynced(replay)],
    gives: [replay.aircraft.map(({ id }) => id)],
    asSeenBy: () => replay,
  };
}

function mergedReports(synced: SyncedRecording[], { memberOf }: Roster): Report[] {
  return synced.flatMap(({ replay, clock }, source) =>
    reportsIn(replay, source).flatMap((report) => {
      const victim = memberOf(source, report.victim);
      const time = victim && timeOn(clock, report.time) + correctionOf(synced, victim);
      return time === undefined || !victim
        ? []
        : { ...report, time, victim: victim.id, killer: memberOf(source, report.killer)?.id ?? null };
    }),
  );
}

function together(files: LinkedRecording[], corrections: Corrections): Joined {
  const timed = files.map(({ replay, sketch }) => ({
    sketch,
    isServer: !replay.recorder && !replay.isExport && !hasLoggedOn(replay),
    // A merge that was exported has every pilot's own track, and so none of the lag that the equations expect.
    follows: replay.isExport,
  }));
  const timings = solveTimings(
    timed,
    files.flatMap(({ links }) => links.filter(({ isAligned }) => isAligned)),
  );
  const fullName = fullNamesIn(files.map(({ replay }) => replay));
  const synced = files.map(({ replay }, i): SyncedRecording => {
    const recording = unsynced(replay);
    const correction = corrections.get(fingerprintOf(replay)) ?? 0;
    return { ...recording, ...timings[i], correction, recorder: recording.recorder && fullName(recording.recorder) };
  });
  const roster = rosterOf(synced, fullName);
  const replay = assemble(synced, roster);
  const claims = claimsOf(replay, mergedReports(synced, roster));
  replay.kills = creditsOf(replay, claims);
  const gives = files.map((_, i) => roster.aircraft.filter(({ copies }) => copies[0].source === i).map(({ id }) => id));
  return { replay, claims, synced, gives, asSeenBy: (source) => asSeenBy(source, synced, roster) };
}

function mergeSelected({ originals, copies, leftOut, others }: Selection, corrections: Corrections): Merged {
  const { synced, gives, claims, ...joined } =
    originals.length > 1 ? together(originals, corrections) : alone(originals[0]);
  const sources = originals.map(({ file }, i) => ({ ...sourceOf(file, synced[i]), gives: gives[i] }));
  const files = [...originals, ...copies];
  for (const { file, replay, links } of copies) {
    const place = files.findIndex(({ sketch }) => sketch === links[0].first);
    const original = synced[place];
    synced.push({ ...original, replay, clock: composed(inverse(links[0].clock), original.clock), freezes: [] });
    sources.push({ ...sourceOf(file, synced[synced.length - 1]), copyOf: sources[place].copyOf ?? place });
  }
  const warnings = files.flatMap(({ file, replay }) => replay.warnings.map((warning) => inFile(file, warning)));
  return {
    replay: files.length > 1 ? { ...joined.replay, warnings } : joined.replay,
    match: { sources, leftOut, claims },
    others,
    asSeenBy: (source) => joined.asSeenBy(sources[source].copyOf ?? source),
  };
}

/** Steps that a merge may take for each sample and launch of its files. Thirty-two pilots' files take 9. */
const STEPS_EACH = 100;

/** Makes one debrief of the match that most of the files are of. Their order makes no difference. */
export function merge(recordings: Recording[], corrections: Corrections = new Map()): Merged {
  const size = recordings.reduce((sum, { replay }) => sum + samplesIn(replay) + replay.launches.time.length, 0);
  return withStepLimit('job.merge', STEPS_EACH * size, () => {
    if (recordings.length > 1) return mergeSelected(selectMatch(recordings), corrections);
    const { synced, gives, claims, ...joined } = alone(recordings[0]);
    const sources = [{ ...sourceOf(recordings[0].file, synced[0]), gives: gives[0] }];
    return { ...joined, match: { sources, leftOut: [], claims }, others: [] };
  });
}
