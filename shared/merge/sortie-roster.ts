import { leastBy, median } from '../model/collections';
import { mix } from '../geometry/scalar';
import { distance, type Vec3 } from '../geometry/vec3';
import type { ReplayObject } from '../model/replay/model';
import { fullNameFinder, isNamesake, objectKey } from '../model/replay/names';
import { positionAt } from '../model/replay/pose';
import { chatNames } from '../model/replay/server-messages';
import { FlightState, statusOf } from '../model/replay/track';
import { countSteps } from '../model/step-limit';
import { healthLossesOf } from '../analysis/health-losses';
import { delayed, inverse, timeOn } from './clock';
import { flownIn } from './sketch';
import { byRank, type Copy, type Member, type SyncedRecording } from './synced-recording';

/** Copies of a sortie that only meet end to end lie within so many seconds and metres of each other. */
const JOINT = { seconds: 1.5, metres: 400 };
/** Copies that differ by less than this many seconds are as long as each other. */
const SAME_LENGTH = 5;

const isGoneAt = ({ object: { track } }: Copy, sample: number): boolean =>
  statusOf(track, sample, 0) === FlightState.gone;

/** A clip keeps one last sample of a sortie that is over, if its weapon is still flying. */
export const isRemnant = (copy: Copy): boolean => isGoneAt(copy, 0);

/** Whether the copy shows the sortie's end for certain. Where its file stops, a copy may only seem to be gone. */
export function showsEnd(copy: Copy, { replay }: SyncedRecording): boolean {
  const { time } = copy.object.track;
  const goesOn = replay.end > time[time.length - 1] + 1 && !(replay.isCutOff && copy.object === replay.aircraft.at(-1));
  return isGoneAt(copy, time.length - 1) && (copy.isOwn || goesOn);
}

function copyOf(recordings: SyncedRecording[], source: number, object: ReplayObject, ownersDelay = 0): Copy {
  const { own, delay } = recordings[source];
  const lag = own.has(object) ? 0 : delay + ownersDelay;
  const clock = delayed(recordings[source].clock, -lag);
  const { time } = object.track;
  return {
    source,
    object,
    isOwn: own.has(object),
    lag,
    clock,
    start: timeOn(clock, time[0]),
    end: timeOn(clock, time[time.length - 1]),
  };
}

const placeOf = ({ object, clock }: Copy, time: number): Vec3 => positionAt(object.track, timeOn(inverse(clock), time));
const overlapOf = (a: Copy, b: Copy): number => Math.min(a.end, b.end) - Math.max(a.start, b.start);

/** How badly a copy fits those of a namesake's sortie; Infinity if it is of another. */
function misfit(copy: Copy, known: Copy[]): number {
  const other = leastBy(known, (one) => -overlapOf(copy, one)) ?? known[0];
  const overlap = overlapOf(copy, other);
  if (overlap < -JOINT.seconds && !isRemnant(copy) && !isRemnant(other)) return Infinity;
  const from = Math.max(copy.start, other.start);
  const to = Math.min(copy.end, other.end);
  countSteps(100);
  const gap = median(
    [0.2, 0.5, 0.8]
      .map((share) => mix(from, to, share))
      .map((time) => distance(placeOf(copy, time), placeOf(other, time))),
  );
  // One pilot flies one aircraft at a time, so copies of the same time are of one sortie, however far they have strayed.
  if (overlap > Math.min(copy.end - copy.start, other.end - other.start, 4 * JOINT.seconds) / 2) return gap;
  const [earlier, later] = copy.start < other.start ? [copy, other] : [other, copy];
  const isOver = isGoneAt(earlier, earlier.object.track.time.length - 1);
  const isRespawn = isOver && !isRemnant(later) && later.end > earlier.end + JOINT.seconds;
  return gap < JOINT.metres && !isRespawn ? 1e9 + gap : Infinity;
}

/** Each sortie's copies, at most one from each file. */
function copiesBySortie(recordings: SyncedRecording[]): Copy[][] {
  const byKey = new Map<string, Copy[][]>();
  recordings.forEach(({ replay }, source) => {
    const copies = flownIn(replay).map((object) => copyOf(recordings, source, object));
    for (const [key, alike] of Map.groupBy(copies, ({ object }) => objectKey(object))) {
      const sorties = byKey.get(key) ?? [];
      countSteps(alike.length * sorties.reduce((sum, { length }) => sum + 2 + length, 0));
      // Computer pilots may share name and type, and fly in formation: the best fits go first.
      const fits = alike
        .flatMap((copy) =>
          sorties.map((known) => ({
            copy,
            known,
            cost: isNamesake(copy.object, known[0].object) ? misfit(copy, known) : Infinity,
          })),
        )
        .filter(({ cost }) => cost < Infinity)
        .sort((a, b) => a.cost - b.cost);
      const unplaced = new Set(alike);
      for (const { copy, known } of fits)
        if (known.at(-1)?.source !== source && unplaced.delete(copy)) known.push(copy);
      byKey.set(key, [...sorties, ...[...unplaced].map((copy) => [copy])]);
    }
  });
  return [...byKey.values()].flat();
}

function mostTrustedFirst(copies: Copy[], recordings: SyncedRecording[]): Copy[] {
  const longest = Math.max(...copies.map(({ start, end }) => end - start));
  return copies.sort(
    byRank((copy) => {
      const recording = recordings[copy.source];
      const showsDeath = healthLossesOf(copy.object).some(({ fatal }) => fatal);
      const isShort = copy.end - copy.start < longest - SAME_LENGTH;
      return [
        isRemnant(copy),
        !copy.isOwn,
        !showsEnd(copy, recording),
        recording.replay.isExport,
        isShort,
        !showsDeath,
        recording.delay,
      ];
    }),
  );
}

/** Returns what gives a name as fully as any of the files has it. */
export const fullNamesIn = (replays: SyncedRecording['replay'][]): ((name: string) => string) =>
  fullNameFinder(replays.flatMap((replay) => [...replay.aircraft.map(({ name }) => name), ...chatNames(replay)]));

/** Every sortie of the match once, in order of take-off. */
export function sortieRoster(recordings: SyncedRecording[], fullName: (name: string) => string): Member[] {
  const delays = new Map(recordings.toReversed().map(({ recorder, delay }) => [recorder, delay]));
  const members = copiesBySortie(recordings).map((found) => {
    const objects = found.map(({ object }) => object);
    const name = fullName(leastBy(objects, (object) => -object.name.length)?.name ?? '');
    const copies = found.map(({ source, object }) => copyOf(recordings, source, object, name ? delays.get(name) : 0));
    const start = Math.min(...copies.map((copy) => copy.start));
    const type = leastBy(objects, (object) => -object.type.length)?.type ?? '';
    return { start, name, type, copies: mostTrustedFirst(copies, recordings) };
  });
  return members
    .sort((a, b) => a.start - b.start)
    .map(({ name, type, copies }, i) => ({ id: `A${i}`, name, type, copies }));
}
