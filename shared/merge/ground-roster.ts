import { Grid } from '../geometry/grid';
import { mix } from '../geometry/scalar';
import { distance, type Vec3 } from '../geometry/vec3';
import type { ReplayObject } from '../model/replay/model';
import { typeKey, typesAgree } from '../model/replay/names';
import { positionAt } from '../model/replay/pose';
import { countSteps } from '../model/step-limit';
import { inverse, timeOn } from './clock';
import { byRank, type Copy, type Member, type SyncedRecording } from './synced-recording';

/** Two games have a moving object within this of each other. */
const SAME_PLACE = 60;
/** Moving objects are compared at these shares of the time that files have in common, until each has found its match. */
const MOMENTS = [0.97, 0.5, 0.1, 0.75, 0.3];
/** Copies that differ by less than this many seconds are as long as each other. */
const SAME_LENGTH = 10;

function copiesIn({ replay, clock }: SyncedRecording, source: number): Copy[] {
  const start = timeOn(clock, replay.start);
  const end = timeOn(clock, replay.end);
  return replay.ground.map((object) => {
    const { time } = object.track;
    // The last sample holds to the end of the recording, unless the file is cut off there.
    const isCut = replay.isCutOff && object === replay.ground.at(-1);
    const last = isCut ? timeOn(clock, time.at(-1) ?? replay.start) : end;
    return {
      source,
      object,
      isOwn: false,
      lag: 0,
      clock,
      start: time.length ? timeOn(clock, time[0]) : start,
      end: last,
    };
  });
}

/** The same for every copy of an object that stands still, and for few others; NaN for one that moves. */
function spotOf({ track: { x, z }, startPosition }: ReplayObject): number {
  for (let i = 1; i < x.length; i++) if (x[i] !== x[0] || z[i] !== z[0]) return NaN;
  return (
    (Math.imul(Math.round(x[0] ?? startPosition?.[0]), 40_503) + Math.round(z[0] ?? startPosition?.[2])) & 0x3fffffff
  );
}

/** Adds copies to the objects that stand on the same spots, and returns those that are left. */
function matchOnSpots(copies: Copy[], bySpot: Map<number, Copy[][]>): Copy[] {
  /** Where many stand on one spot: how many of them, from the first, have their copy. */
  const taken = new Map<Copy[][], number>();
  return copies.filter((copy) => {
    const { object, source } = copy;
    const onSpot = bySpot.get(spotOf(object)) ?? [];
    const first = taken.get(onSpot) ?? 0;
    for (let at = first; at < onSpot.length; at++) {
      const known = onSpot[at];
      const { track } = onSpot[at][0].object;
      const isApart = Math.abs(track.x[0] - object.track.x[0]) + Math.abs(track.z[0] - object.track.z[0]) > 2;
      countSteps(2);
      if (isApart || known[known.length - 1].source === source || !typesAgree(known[0].object, object)) continue;
      known.push(copy);
      if (at === first && onSpot.length > 1) taken.set(onSpot, at + 1);
      return false;
    }
    return true;
  });
}

const placeOf = ({ object: { track, startPosition }, clock }: Copy, time: number): Vec3 =>
  track.time.length ? positionAt(track, timeOn(inverse(clock), time)) : (startPosition ?? [0, 0, 0]);

/** Adds copies to the objects that were nearest them at the time, and returns those that are left. */
function matchAt(time: number, copies: Copy[], objects: Copy[][]): Copy[] {
  const grids = new Map(
    copies.map(({ object }) => [typeKey(object), new Grid<{ known: Copy[]; place: Vec3 }>(2 * SAME_PLACE)]),
  );
  for (const known of objects) {
    const grid = grids.get(typeKey(known[0].object));
    const place = grid && placeOf(known.find(({ start, end }) => start <= time && time <= end) ?? known[0], time);
    if (place) grid.add({ known, place }, place[0], place[2]);
  }
  const fits = copies.flatMap((copy) => {
    const place = placeOf(copy, time);
    const near = grids.get(typeKey(copy.object))?.around(place[0], place[2], SAME_PLACE).flat() ?? [];
    countSteps(20 * near.length);
    return near
      .map((other) => ({ copy, known: other.known, gap: distance(place, other.place) }))
      .filter(({ gap }) => gap < SAME_PLACE);
  });
  const left = new Set(copies);
  for (const { copy, known } of fits.sort((a, b) => a.gap - b.gap))
    if (known.at(-1)?.source !== copy.source && left.delete(copy)) known.push(copy);
  return [...left];
}

/** Each ground object's copies, at most one from each file. They have no names, so they are known by type and place. */
function copiesByObject(recordings: SyncedRecording[]): Copy[][] {
  const objects: Copy[][] = [];
  const bySpot = new Map<number, Copy[][]>();
  let covered = { from: Infinity, to: -Infinity };
  recordings.forEach((recording, source) => {
    let left = matchOnSpots(copiesIn(recording, source), bySpot);
    const [start, end] = [recording.replay.start, recording.replay.end].map((time) => timeOn(recording.clock, time));
    for (const share of MOMENTS) {
      const unmatched = left.length ? objects.filter((known) => known.at(-1)?.source !== source) : [];
      if (unmatched.length)
        left = matchAt(mix(Math.max(start, covered.from), Math.min(end, covered.to), share), left, unmatched);
    }
    for (const copy of left) {
      const known = [copy];
      const spot = spotOf(copy.object);
      objects.push(known);
      if (spot >= 0 && !bySpot.get(spot)?.push(known)) bySpot.set(spot, [known]);
    }
    if (recording.replay.ground.length)
      covered = { from: Math.min(start, covered.from), to: Math.max(end, covered.to) };
  });
  return objects;
}

/** Every ground object of the match once. The server runs them all, so the file nearest to it is trusted most. */
export function groundRoster(recordings: SyncedRecording[]): Member[] {
  const trust = recordings.toSorted(byRank(({ replay, delay }) => [replay.isExport, delay]));
  const ranks = recordings.map((recording) => trust.indexOf(recording));
  return copiesByObject(recordings).map((copies, i) => {
    let longest = 0;
    let name = '';
    let type = '';
    for (const { start, end, object } of copies) {
      longest = Math.max(longest, end - start);
      if (object.name.length > name.length) name = object.name;
      if (object.type.length > type.length) type = object.type;
    }
    const rankOf = ({ source, start, end }: Copy): number =>
      ranks[source] + (end - start < longest - SAME_LENGTH ? ranks.length : 0);
    return { id: `G${i}`, name, type, copies: copies.sort((a, b) => rankOf(a) - rankOf(b)) };
  });
}
