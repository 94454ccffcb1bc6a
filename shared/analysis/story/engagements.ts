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

interface Link {
  first: Encounter;
  second: Encounter;
  isSamePair: boolean;
  /** The lower, the more surely they are of one fight. */
  cost: number;
}

/** Each encounter is compared with so many of each of its aircraft's latest, which bounds the work in any crowd. */
const MOST_COMPARED = 30;

function linksBetween(encounters: Encounter[]): Link[] {
  const links: Link[] = [];
  const recent = new Map<ObjectId, Encounter[]>();
  for (const second of encounters) {
    for (const id of second.aircraft) {
      const earlier = (recent.get(id) ?? [])
        .filter(({ end }) => end + LINK.seconds >= second.start)
        .slice(-MOST_COMPARED);
      for (const first of earlier) {
        const isSamePair = first.aircraft.every((one) => second.aircraft.includes(one));
        const metres = distance(first.place, second.place);
        if (!isSamePair && metres > LINK.metres) continue;
        const apart = Math.abs(second.end - first.end) / LINK.seconds + metres / LINK.metres;
        links.push({ first, second, isSamePair, cost: apart - WEIGHTS[first.kind] - WEIGHTS[second.kind] });
      }
      recent.set(id, [...earlier, second]);
    }
  }
  return links.sort((a, b) => Number(b.isSamePair) - Number(a.isSamePair) || a.cost - b.cost);
}

/** Joins encounters, the surest links first, for as long as the fights stay small enough to discuss. */
function fightsOf(encounters: Encounter[]): Encounter[][] {
  const sets = new UnionFind<Encounter>();
  const extents = new Map(
    encounters.map((one) => [one, { start: one.start, end: one.end, aircraft: one.aircraft as ObjectId[] }]),
  );
  for (const { first, second } of linksBetween(encounters)) {
    const a = extents.get(sets.root(first));
    const b = extents.get(sets.root(second));
    if (!a || !b || a === b) continue;
    const start = Math.min(a.start, b.start);
    const end = Math.max(a.end, b.end);
    const aircraft = [...new Set([...a.aircraft, ...b.aircraft])];
    const longest = Math.max(LARGEST.seconds, a.end - a.start, b.end - b.start);
    if (aircraft.length > LARGEST.aircraft || (aircraft.length > 2 && end - start > longest)) continue;
    sets.join(first, second);
    extents.set(sets.root(first), { start, end, aircraft });
  }
  return sets.of(encounters);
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
