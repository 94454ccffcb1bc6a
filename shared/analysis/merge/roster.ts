import { groupBy, leastBy } from '../../collections';
import { distance } from '../../geometry/vec3';
import { findObject, type ObjectId, type Replay, type ReplayObject } from '../../replay/model';
import { lifetime, poseAt } from '../../replay/pose';
import { recorderHistory } from '../../replay/recorder';
import { woundsOf } from '../wounds';
import type { Clock, Link } from './clocks';
import { Sets } from './grouping';

/** A file with its clock. `offset` gives the debrief's time. */
export interface Witness extends Clock {
  replay: Replay;
}

/** One file's version of an object. */
export interface Copy {
  source: number;
  object: ReplayObject;
  isOwn: boolean;
  /** Added to its times to give the debrief's, with lag taken out. */
  shift: number;
  start: number;
  end: number;
}

/** A sortie or ground object of the match, with every file's version of it, the most trusted first. */
export interface Member {
  id: ObjectId;
  copies: Copy[];
}

export interface Roster {
  aircraft: Member[];
  ground: Member[];
  /** The match's id for one of a file's own. */
  idOf(source: number, id: ObjectId | null): ObjectId | null;
}

const SAME_PLACE = 60;
const SAME_LENGTH = 5;

/** The objects that the recording player flew. */
export const ownObjects = (replay: Replay): ReplayObject[] =>
  [
    ...new Set([
      ...recorderHistory(replay).values.map((id) => findObject(replay, id)),
      ...replay.aircraft.filter(({ isPlayer }) => isPlayer),
    ]),
  ].filter((object): object is ReplayObject => object?.kind === 'aircraft');

/** Ground objects have no names, so they are known by type and place. */
function groundSets(witnesses: Witness[]): [source: number, object: ReplayObject][][] {
  const sets: [number, ReplayObject][][] = [];
  const placeOf = (source: number, object: ReplayObject, time: number): ReturnType<typeof poseAt> =>
    poseAt(object, time - witnesses[source].offset);
  witnesses.forEach(({ replay, offset }, source) => {
    const open = groupBy(sets, ([[, { type }]]) => type);
    for (const object of replay.ground) {
      const gap = (set: [number, ReplayObject][]): number => {
        const [latest, other] = set[set.length - 1];
        const time = Math.max(replay.start + offset, witnesses[latest].replay.start + witnesses[latest].offset) + 2;
        const [a, b] = [placeOf(source, object, time), placeOf(latest, other, time)];
        return latest === source || !a || !b ? Infinity : distance(a.position, b.position);
      };
      const nearest = leastBy(open.get(object.type) ?? [], gap);
      if (nearest && gap(nearest) < SAME_PLACE) nearest.push([source, object]);
      else sets.push([[source, object]]);
    }
  });
  return sets;
}

export function rosterOf(witnesses: Witness[], links: Link[], own: Set<ReplayObject>): Roster {
  const sourceOf = new Map(
    witnesses.flatMap(({ replay }, source) =>
      replay.aircraft.map((sortie): [ReplayObject, number] => [sortie, source]),
    ),
  );
  const same = new Sets<ReplayObject>();
  for (const { sightings } of links) for (const { first, second } of sightings) same.join(first, second);

  function copiesOf(set: [source: number, object: ReplayObject][]): Copy[] {
    const owner = set.find(([, object]) => own.has(object))?.[0];
    const copies = set.map(([source, object]): Copy => {
      const { offset, delay, replay } = witnesses[source];
      const isOwn = own.has(object);
      const lag = isOwn || object.kind === 'ground' ? 0 : delay + (owner === undefined ? 0 : witnesses[owner].delay);
      const [start, end] = (lifetime(object) ?? [replay.start, replay.start]).map((time) => time + offset - lag);
      return { source, object, isOwn, shift: offset - lag, start, end };
    });
    // A pilot's own; then the longest, give or take a few seconds; then one that saw the fatal hit; then the least lag.
    const sawDeath = ({ object }: Copy): number => Number(woundsOf(object).some(({ fatal }) => fatal));
    const longer = (a: Copy, b: Copy): number => Math.trunc((b.end - b.start - (a.end - a.start)) / SAME_LENGTH);
    return copies.sort(
      (a, b) =>
        Number(b.isOwn) - Number(a.isOwn) ||
        longer(a, b) ||
        sawDeath(b) - sawDeath(a) ||
        witnesses[a.source].delay - witnesses[b.source].delay,
    );
  }

  const flown = [...sourceOf.keys()].filter(({ track }) => track.time.length);
  const sorties = same.of(flown).map((set) => copiesOf(set.map((sortie) => [sourceOf.get(sortie) ?? 0, sortie])));
  const aircraft = sorties.sort(([a], [b]) => a.start - b.start).map((copies, i): Member => ({ id: `A${i}`, copies }));
  const ground = groundSets(witnesses).map((set, i): Member => ({ id: `G${i}`, copies: copiesOf(set) }));
  const ids = new Map(
    [...aircraft, ...ground].flatMap(({ id, copies }) =>
      copies.map(({ object }): [ReplayObject, ObjectId] => [object, id]),
    ),
  );
  return {
    aircraft,
    ground,
    idOf(source, id) {
      const object = findObject(witnesses[source].replay, id);
      return (object && ids.get(object)) ?? null;
    },
  };
}
