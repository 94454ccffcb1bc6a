import { byTime, leastBy } from '../model/collections';
import { distance } from '../geometry/vec3';
import { indexOfId, type Explosion, type ReplayObject } from '../model/replay/model';
import { positionAt } from '../model/replay/pose';
import { timeIndex } from '../model/replay/time-index';
import { countSteps } from '../model/step-limit';
import { isCollisionPair } from '../analysis/collisions';
import { vanishedAt, healthLossesOf } from '../analysis/health-losses';
import { timeOn } from './clock';
import { groupDuplicates, type Observation } from './duplicates';
import { correctionOf, isOnline, type Copy, type Member, type Roster, type SyncedRecording } from './synced-recording';

/** One explosion, or the two fireballs of a collision. */
interface Blast extends Observation {
  explosions: Explosion[];
  /** The aircraft that it was on, as this file has it. */
  on: { member: Member; copy: Copy } | undefined;
}

const ON_AIRCRAFT = 60;
/** Games differ by this much on when and where the same weapon went off. */
const SAME_BLAST = { seconds: 1, metres: 400 };
/** A hit that only the shooter's game saw harms its victim up to this much later. */
const REPORT_DELAY = 1.5;

export const explosionsSeenBy = (source: number, recordings: SyncedRecording[], { memberOf }: Roster): Explosion[] =>
  recordings[source].replay.explosions.map((explosion) => ({
    ...explosion,
    time: timeOn(recordings[source].clock, explosion.time) + recordings[source].correction,
    cause: memberOf(source, explosion.cause)?.id ?? null,
  }));

function blastsIn({ replay, clock }: SyncedRecording, source: number, { memberOf }: Roster): Blast[] {
  const flown = replay.aircraft.flatMap(({ id }) => {
    const member = memberOf(source, id);
    const copy = member?.copies.find((one) => one.source === source);
    return member && copy ? [{ member, copy }] : [];
  });
  const flying = timeIndex(flown, ({ copy }) => [copy.object.track.time[0], copy.object.track.time.at(-1) ?? 0]);
  function aircraftAt({ time, position }: Explosion): Blast['on'] {
    const rangeOf = ({
      copy: {
        object: { track },
      },
    }: (typeof flown)[0]): number =>
      time < track.time[0] - 0.1 || time > track.time[track.time.length - 1] + 0.1
        ? Infinity
        : distance(positionAt(track, time), position);
    countSteps(5 * flying(time).length);
    const nearest = leastBy(flying(time), rangeOf);
    return nearest && rangeOf(nearest) < ON_AIRCRAFT ? nearest : undefined;
  }
  const blasts: Blast[] = [];
  for (let i = 0; i < replay.explosions.length;) {
    const explosions = replay.explosions.slice(
      i,
      (i += isCollisionPair(replay.explosions[i], replay.explosions[i + 1]) ? 2 : 1),
    );
    const struck = explosions.map(aircraftAt);
    const on = struck.find((aircraft) => aircraft?.copy.isOwn) ?? struck[0];
    // With the aircraft's lag taken out, it lies on that one's merged track.
    blasts.push({ source, explosions, on, time: timeOn(on?.copy.clock ?? clock, explosions[0].time) });
  }
  return blasts;
}

/**
 * Each explosion once. Every game flies every weapon itself, so one on an aircraft is taken from the file that knows
 * that aircraft best. One that its own pilot's game did not see counts only if the aircraft was in fact harmed.
 */
export function mergedExplosions(recordings: SyncedRecording[], roster: Roster, aircraft: ReplayObject[]): Explosion[] {
  const things = groupDuplicates(
    recordings.flatMap((recording, source) => blastsIn(recording, source, roster)),
    SAME_BLAST.seconds,
    ({ on, explosions: [{ duration, startRadius, endRadius }, second] }) =>
      `${on?.member.id} ${duration} ${startRadius} ${startRadius > 1 && endRadius} ${!second}`,
    (a, b) => distance(a.explosions[0].position, b.explosions[0].position) < SAME_BLAST.metres,
  );
  const trustIn = ({ on, source }: Blast): number => on?.member.copies.indexOf(on.copy) ?? recordings[source].delay;
  const chosen = things.flatMap((versions) => {
    const { on, source, explosions, time: measured } = leastBy(versions, trustIn) ?? versions[0];
    const time = measured + (on ? correctionOf(recordings, on.member) : recordings[source].correction);
    if (on && !on.copy.isOwn && isOnline(recordings)) {
      const sortie = aircraft[indexOfId(on.member.id)];
      const harms = [...healthLossesOf(sortie).map(({ to }) => to), vanishedAt(sortie) ?? NaN];
      // Only an aircraft's own game decides whether it collides or crashes.
      const isOwnAffair = explosions.length > 1 || explosions[0].startRadius === 0;
      const isDenied =
        isOwnAffair &&
        on.member.copies.some(
          ({ isOwn, start, end, source: other }) =>
            isOwn && start < measured && measured < end && !recordings[other].replay.isCutOff,
        );
      countSteps(harms.length);
      if (isDenied || !harms.some((harm) => Math.abs(harm - time) < REPORT_DELAY)) return [];
    }
    return explosions.map((explosion) => ({
      ...explosion,
      time,
      cause: roster.memberOf(source, explosion.cause)?.id ?? null,
    }));
  });
  return chosen.sort(byTime);
}
