import { addScaled, distance, dot, length, normalize, subtract, type Vec3 } from '../../geometry/vec3';
import { leastBy } from '../../model/collections';
import { indexOfId, packId, type ObjectId, type Replay, type ReplayObject } from '../../model/replay/model';
import { between, lifetime, positionAt } from '../../model/replay/pose';
import { FlightState, statusOf } from '../../model/replay/track';
import { countSteps } from '../../model/step-limit';
import { UnionFind } from '../../model/union-find';

export interface Wingman {
  aircraft: ObjectId;
  /** When it first joined, and last left. */
  start: number;
  end: number;
}

/** Aircraft that flew on one lead. The file does not say who led: it is taken to be whoever was ahead. */
export interface Formation {
  lead: ObjectId;
  start: number;
  end: number;
  wingmen: Wingman[];
}

/** The seconds between two looks. */
const TICK = 2;
/** Two aircraft are together if this near, in metres, with velocities that differ by less than this share. */
const TOGETHER = { range: 200, velocity: 0.15 };
/** In ticks: how long they must stay so, and the longest lapse that is overlooked. */
const LEAST_TICKS = 10;
const LONGEST_LAPSE = 3;
/** The lead changes once another has been this many metres ahead, on average, over so many ticks either side. */
const HANDOVER = { metres: 5, ticks: 10 };

interface Flying {
  sortie: ReplayObject;
  position: Vec3;
  velocity: Vec3;
}

/** A stretch for which two aircraft were together. */
interface Pairing {
  a: ReplayObject;
  b: ReplayObject;
  ticks: number[];
  /** How far `a` was ahead of `b` at each. */
  ahead: number[];
}

function flyingByTick({ aircraft }: Replay): Map<number, Flying[]> {
  const byTick = new Map<number, Flying[]>();
  for (const sortie of aircraft) {
    const { track } = sortie;
    const [start, end] = lifetime(sortie) ?? [0, 0];
    // A track of a few samples far apart tells nothing of this.
    if (end - start < LEAST_TICKS * TICK || track.time.length < end - start) continue;
    let before: Vec3 | undefined;
    for (let tick = Math.ceil(start / TICK); tick * TICK <= end; tick++) {
      const at = between(track, tick * TICK);
      const position = positionAt(track, tick * TICK, at);
      if (before && statusOf(track, at.before, 0) === FlightState.flying) {
        const flying = { sortie, position, velocity: subtract(position, before) };
        if (!byTick.get(tick)?.push(flying)) byTick.set(tick, [flying]);
      }
      before = position;
    }
  }
  return byTick;
}

function pairingsIn(replay: Replay): Pairing[] {
  const latest = new Map<string, Pairing>();
  const all: Pairing[] = [];
  function meet(tick: number, first: Flying, second: Flying): void {
    const [a, b] = first.sortie.id < second.sortie.id ? [first, second] : [second, first];
    const key = a.sortie.id + b.sortie.id;
    let pairing = latest.get(key);
    if (!pairing || tick - pairing.ticks[pairing.ticks.length - 1] > LONGEST_LAPSE + 1) {
      latest.set(key, (pairing = { a: a.sortie, b: b.sortie, ticks: [], ahead: [] }));
      all.push(pairing);
    }
    countSteps(20);
    pairing.ticks.push(tick);
    pairing.ahead.push(dot(subtract(a.position, b.position), normalize(addScaled(a.velocity, b.velocity, 1))));
  }
  for (const [tick, flying] of [...flyingByTick(replay)].sort((a, b) => a[0] - b[0])) {
    flying.sort((a, b) => a.position[0] - b.position[0]);
    flying.forEach((a, i) => {
      for (let b; (b = flying[++i]) && b.position[0] - a.position[0] < TOGETHER.range;) {
        countSteps(2);
        if (
          distance(a.position, b.position) < TOGETHER.range &&
          distance(a.velocity, b.velocity) < TOGETHER.velocity * length(a.velocity)
        )
          meet(tick, a, b);
      }
    });
  }
  return all.filter(({ ticks }) => ticks.length >= LEAST_TICKS);
}

/** A chase looks like a formation. Display pilots often have different IFFs, but then nobody has fired. */
function withoutChases({ launches }: Replay, pairings: Pairing[]): Pairing[] {
  const armed = new Set(pairings.some(({ a, b }) => a.iff !== b.iff) ? launches.shooter : []);
  return pairings.filter(({ a, b }) => a.iff === b.iff || ![a, b].some(({ id }) => armed.has(packId(id))));
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** At each tick, who was with whom, and which of the two led. */
function linksByTick(pairings: Pairing[]): Map<number, { leader: ObjectId; follower: ObjectId }[]> {
  const links = pairings.flatMap(({ a, b, ticks, ahead }) => {
    const bias = mean(ahead) < 0 ? -HANDOVER.metres : HANDOVER.metres;
    return ticks.flatMap((first, i) => {
      countSteps(50);
      const isAhead = mean(ahead.slice(Math.max(0, i - HANDOVER.ticks), i + HANDOVER.ticks + 1)) + bias > 0;
      const [leader, follower] = isAhead ? [a.id, b.id] : [b.id, a.id];
      return Array.from({ length: (ticks[i + 1] ?? first + 1) - first }, (_, k) => ({
        tick: first + k,
        leader,
        follower,
      }));
    });
  });
  return Map.groupBy(
    links.sort((a, b) => a.tick - b.tick),
    ({ tick }) => tick,
  );
}

/** In the order of their starts. */
export function formationsIn(replay: Replay): Formation[] {
  const found: Formation[] = [];
  const latest = new Map<ObjectId, Formation>();
  for (const [tick, links] of linksByTick(withoutChases(replay, pairingsIn(replay)))) {
    const time = tick * TICK;
    const groups = new UnionFind<ObjectId>();
    for (const { leader, follower } of links) groups.join(leader, follower);
    const leading = Map.groupBy(links, ({ leader }) => leader);
    const following = Map.groupBy(links, ({ follower }) => follower);
    const rankOf = (id: ObjectId): number =>
      (following.get(id)?.length ?? 0) * links.length - (leading.get(id)?.length ?? 0);
    for (const members of groups.of([...new Set([...leading.keys(), ...following.keys()])])) {
      const lead = leastBy(members, rankOf) as ObjectId;
      let formation = latest.get(lead);
      if (!formation || time - formation.end > (LONGEST_LAPSE + 1) * TICK) {
        latest.set(lead, (formation = { lead, start: time - TICK, end: time, wingmen: [] }));
        found.push(formation);
      }
      formation.end = time;
      countSteps(members.length ** 2);
      for (const aircraft of members.filter((id) => id !== lead)) {
        const wingman = formation.wingmen.find((one) => one.aircraft === aircraft);
        if (wingman) wingman.end = time;
        else formation.wingmen.push({ aircraft, start: time - TICK, end: time });
      }
    }
  }
  for (const { wingmen } of found) wingmen.sort((a, b) => indexOfId(a.aircraft) - indexOfId(b.aircraft));
  // When a lead breaks away, the others fly on together for a few seconds.
  return found.filter(({ start, end }) => end - start >= LEAST_TICKS * TICK);
}

export const membersOf = ({ lead, wingmen }: Formation): ObjectId[] => [
  lead,
  ...wingmen.map(({ aircraft }) => aircraft),
];

/** The same flight, measured from another of its aircraft, for as long as that one was in it. */
export function withLead(formation: Formation, lead: ObjectId): Formation {
  const { start, end } = formation.wingmen.find(({ aircraft }) => aircraft === lead) ?? formation;
  const wingmen = [{ aircraft: formation.lead, start, end }, ...formation.wingmen]
    .map((one) => ({ ...one, start: Math.max(start, one.start), end: Math.min(end, one.end) }))
    .filter((one) => one.aircraft !== lead && one.end > one.start);
  return { lead, start, end, wingmen };
}
