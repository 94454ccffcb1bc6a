import { distance, type Vec3 } from '../../geometry/vec3';
import { findObject, indexOfId, isAircraftId, type ObjectId, type Replay } from '../../model/replay/model';
import { positionAt } from '../../model/replay/pose';
import { UnionFind } from '../../model/union-find';
import type { Debrief, Loss } from '../debrief';

/** One fight between aircraft. */
export interface Engagement {
  start: number;
  end: number;
  aircraft: ObjectId[];
  /** Each loss is of one engagement at most. */
  losses: ObjectId[];
  /** The team that lost fewest; null for a draw. */
  winner: number | null;
  /** The `launch` of each shot. */
  shots: number[];
}

/** Something that two aircraft did to each other. The kinds are in order of weight. */
interface Encounter {
  kind: 'kill' | 'hit' | 'miss' | 'dogfight';
  start: number;
  end: number;
  /** The one that acted, and the one acted on. */
  aircraft: [ObjectId, ObjectId];
  /** Of the second, at the end. */
  place: Vec3;
  shot?: number;
}

/** Two encounters of one aircraft are of one fight only within so many seconds, and metres: a short-range missile's path. */
const LINK = { seconds: 8, metres: 5000 };
/** What a debrief can discuss at once. Only a fight of the same two aircraft grows longer. */
const LARGEST = { seconds: 75, aircraft: 6 };
/** A dogfight in which nobody fires is listed from this length. */
const SHORTEST_DRY_FIGHT = 30;
const WEIGHTS = { kill: 3, hit: 2, miss: 1, dogfight: 0 };

export const isAirToAirKill = ({ kind, by, victim }: Loss): boolean =>
  kind === 'shot-down' && isAircraftId(by) && by !== victim;

function encountersOf(replay: Replay, { shots, losses, dogfights }: Debrief): Encounter[] {
  const encounters: Encounter[] = [];
  function add(kind: Encounter['kind'], by: ObjectId, on: ObjectId, start: number, end: number, shot?: number): void {
    const track = findObject(replay, on)?.track;
    if (track?.time.length)
      encounters.push({ kind, start, end, aircraft: [by, on], place: positionAt(track, end), shot });
  }
  const launched = new Map(shots.map(({ launch, time }) => [launch, time]));
  const fatal = new Set(losses.map(({ shot }) => shot));
  const lostAt = new Map(losses.map(({ victim, time }) => [victim, time]));
  for (const loss of losses) {
    const { by, victim, time, shot } = loss;
    if (isAircraftId(by) && (isAirToAirKill(loss) || loss.kind === 'collided'))
      add('kill', by, victim, Math.min(launched.get(shot ?? -1) ?? time, time), time, shot ?? undefined);
  }
  for (const { launch, time, endTime, shooter, target, victim, outcome } of shots) {
    const on = victim ?? target;
    if (!isAircraftId(shooter) || !isAircraftId(on) || shooter === on || fatal.has(launch)) continue;
    const end = Math.min(endTime, lostAt.get(on) ?? Infinity);
    const isAtFriend = findObject(replay, shooter)?.iff === findObject(replay, on)?.iff;
    if (end > time && (victim || !isAtFriend)) add(outcome === 'miss' ? 'miss' : 'hit', shooter, on, time, end, launch);
  }
  for (const { aircraft, start, end } of dogfights) add('dogfight', ...aircraft, start, end);
  return encounters.sort((a, b) => a.start - b.start);
}

/** Two encounters, by their places in the list, that may be of one fight. */
interface Link {
  first: number;
  second: number;
  /** The lower, the more surely they are of one fight. */
  cost: number;
}

/** Each encounter is compared with so many of each of its aircraft's latest, which bounds the work in any crowd. */
const MOST_COMPARED = 30;

/** Those between encounters of the same two aircraft are joined at once, since no limit stops that. */
function linksBetween(encounters: Encounter[], joinAtOnce: (first: number, second: number) => void): Link[] {
  const links: Link[] = [];
  const recent = new Map<ObjectId, number[]>();
  function addLinks(id: ObjectId, other: ObjectId, second: number): void {
    const { start, end, place, kind } = encounters[second];
    const earlier = (recent.get(id) ?? []).filter((i) => encounters[i].end + LINK.seconds >= start);
    if (earlier.length > MOST_COMPARED) earlier.shift();
    for (let i = 0; i < earlier.length; i++) {
      const first = earlier[i];
      const before = encounters[first];
      if (before.aircraft[0] === other || before.aircraft[1] === other) {
        joinAtOnce(first, second);
        continue;
      }
      const metres = distance(before.place, place);
      if (metres <= LINK.metres) {
        const apart = Math.abs(end - before.end) / LINK.seconds + metres / LINK.metres;
        links.push({ first, second, cost: apart - WEIGHTS[before.kind] - WEIGHTS[kind] });
      }
    }
    earlier.push(second);
    recent.set(id, earlier);
  }
  encounters.forEach(({ aircraft }, i) => {
    addLinks(aircraft[0], aircraft[1], i);
    addLinks(aircraft[1], aircraft[0], i);
  });
  return links.sort((a, b) => a.cost - b.cost);
}

/** Joins encounters, the surest links first, for as long as the fights stay small enough to discuss. */
function fightsOf(encounters: Encounter[]): Encounter[][] {
  const sets = new UnionFind<number>();
  const extents = encounters.map(({ start, end, aircraft }) => ({ start, end, aircraft: aircraft as ObjectId[] }));
  function join(first: number, second: number): void {
    const a = extents[sets.root(first)];
    const b = extents[sets.root(second)];
    if (a === b) return;
    const start = Math.min(a.start, b.start);
    const end = Math.max(a.end, b.end);
    const isTooLong = end - start > Math.max(LARGEST.seconds, a.end - a.start, b.end - b.start);
    if (isTooLong && Math.max(a.aircraft.length, b.aircraft.length) > 2) return;
    const added = b.aircraft.filter((id) => !a.aircraft.includes(id));
    const count = a.aircraft.length + added.length;
    if (count > LARGEST.aircraft || (count > 2 && isTooLong)) return;
    sets.join(first, second);
    extents[sets.root(first)] = { start, end, aircraft: a.aircraft.concat(added) };
  }
  linksBetween(encounters, join).forEach(({ first, second }) => join(first, second));
  return sets.of([...encounters.keys()]).map((fight) => fight.map((i) => encounters[i]));
}

const isWorthListing = (fight: Encounter[]): boolean =>
  fight.length > 1 ||
  WEIGHTS[fight[0].kind] >= WEIGHTS.hit ||
  (fight[0].kind === 'dogfight' && fight[0].end - fight[0].start >= SHORTEST_DRY_FIGHT);

/** Each team in an engagement, with how many it had in it and how many it lost. */
export function sidesOf(
  replay: Replay,
  { aircraft, losses }: Pick<Engagement, 'aircraft' | 'losses'>,
): { iff: number; aircraft: ObjectId[]; lost: number }[] {
  return [...Map.groupBy(aircraft, (id) => findObject(replay, id)?.iff ?? 0)]
    .sort(([a], [b]) => a - b)
    .map(([iff, ids]) => ({ iff, aircraft: ids, lost: ids.filter((id) => losses.includes(id)).length }));
}

function winnerOf(replay: Replay, engagement: Engagement): number | null {
  const [best, next] = sidesOf(replay, engagement).sort((a, b) => a.lost - b.lost);
  return next && best.lost < next.lost ? best.iff : null;
}

/** In order of their start. Rulings count, so this follows them. */
export function engagementsOf(replay: Replay, debrief: Debrief): Engagement[] {
  const engagements = fightsOf(encountersOf(replay, debrief))
    .filter(isWorthListing)
    .map((fight): Engagement => ({
      start: fight[0].start,
      end: fight.reduce((end, encounter) => Math.max(end, encounter.end), fight[0].end),
      aircraft: [...new Set(fight.flatMap(({ aircraft }) => aircraft))].sort((a, b) => indexOfId(a) - indexOfId(b)),
      losses: fight
        .filter(({ kind }) => kind === 'kill')
        .sort((a, b) => a.end - b.end)
        .map(({ aircraft }) => aircraft[1]),
      winner: null,
      shots: fight.flatMap(({ shot }) => shot ?? []),
    }));
  // One who flies into the ground in a fight is lost in that fight.
  for (const { victim, time } of debrief.losses.filter(({ kind }) => kind === 'crashed')) {
    const fight = engagements.findLast(
      ({ start, end, aircraft }) => start <= time && time <= end + LINK.seconds && aircraft.includes(victim),
    );
    if (fight) Object.assign(fight, { end: Math.max(fight.end, time), losses: [...fight.losses, victim] });
  }
  for (const engagement of engagements) engagement.winner = winnerOf(replay, engagement);
  return engagements;
}
