import { byTime, leastBy } from '../../collections';
import { distance } from '../../geometry/vec3';
import { indexOfId, type Explosion, type ReplayObject } from '../../replay/model';
import { positionAt } from '../../replay/pose';
import { timeIndex } from '../../replay/time-index';
import { countSteps } from '../../work';
import { isCollisionPair } from '../collisions';
import { vanishedAt, woundsOf } from '../wounds';
import { timeOn } from './clock';
import { sameThings, type Seen } from './same-things';
import { correctionOf, isOnline, type Copy, type Member, type Roster, type Witness } from './witness';

/** One explosion, or the two fireballs of a collision. */
interface Blast extends Seen {
  explosions: Explosion[];
  /** The aircraft that it was on, as this file has it. */
  on: { member: Member; copy: Copy } | undefined;
}

const ON_AIRCRAFT = 60;
/** Games differ by this much on when and where the same weapon went off. */
const SAME_BLAST = { seconds: 1, metres: 400 };
/** A hit that only the shooter's game saw harms its victim up to this much later. */
const REPORT_DELAY = 1.5;

export const explosionsSeenBy = (source: number, witnesses: Witness[], { memberOf }: Roster): Explosion[] =>
  witnesses[source].replay.explosions.map((explosion) => ({
    ...explosion,
    time: timeOn(witnesses[source].clock, explosion.time) + witnesses[source].correction,
    cause: memberOf(source, explosion.cause)?.id ?? null,
  }));

function blastsIn({ replay, clock }: Witness, source: number, { memberOf }: Roster): Blast[] {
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
export function mergedExplosions(witnesses: Witness[], roster: Roster, aircraft: ReplayObject[]): Explosion[] {
  const things = sameThings(
    witnesses.flatMap((witness, source) => blastsIn(witness, source, roster)),
    SAME_BLAST.seconds,
    ({ on, explosions: [{ duration, startRadius, endRadius }, second] }) =>
      `${on?.member.id} ${duration} ${startRadius} ${startRadius > 1 && endRadius} ${!second}`,
    (a, b) => distance(a.explosions[0].position, b.explosions[0].position) < SAME_BLAST.metres,
  );
  const trustIn = ({ on, source }: Blast): number => on?.member.copies.indexOf(on.copy) ?? witnesses[source].delay;
  const chosen = things.flatMap((versions) => {
    const { on, source, explosions, time: measured } = leastBy(versions, trustIn) ?? versions[0];
    const time = measured + (on ? correctionOf(witnesses, on.member) : witnesses[source].correction);
    if (on && !on.copy.isOwn && isOnline(witnesses)) {
      const sortie = aircraft[indexOfId(on.member.id)];
      const harms = [...woundsOf(sortie).map(({ to }) => to), vanishedAt(sortie) ?? NaN];
      // Only an aircraft's own game decides whether it collides or crashes.
      const isOwnAffair = explosions.length > 1 || explosions[0].startRadius === 0;
      const isDenied =
        isOwnAffair &&
        on.member.copies.some(
          ({ isOwn, start, end, source: other }) =>
            isOwn && start < measured && measured < end && !witnesses[other].replay.isCutOff,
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
