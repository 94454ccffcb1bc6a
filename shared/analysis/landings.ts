import { remembering } from '../collections';
import { extentOf } from '../columns';
import { aimAlong, bearingOf } from '../geometry/attitude';
import { applyTo, IDENTITY, intoFrame, transformOf, type Transform } from '../geometry/transform';
import { distance, dot, length, normalize, scale, subtract, type Vec3 } from '../geometry/vec3';
import { standInFor } from '../mesh/stand-ins';
import type { Replay, ReplayObject } from '../replay/model';
import { positionAt, trackPose } from '../replay/pose';
import { AircraftStatus, changesIn, FlightState, isOnWheels, statusOf, type Track } from '../replay/track';
import { windAt } from '../replay/weather';
import type { MapData } from '../world/map';
import type { Landing, TakeOff } from './debrief';
import { flightDataAt, velocityAt, type Surroundings } from './flight-data';
import { gradeLanding } from './landing-grade';

/** A hop shorter than this, or lower, is a bounce or settling at spawn, not a flight. */
const LEAST_FLIGHT = { seconds: 5, height: 4 };
const APPROACH = { seconds: 90, metres: 6000, step: 0.25 };
/** Metres in one step of the approach. */
const HOVER_DRIFT = 1;
const GLIDE_SLOPES = { runway: 3, deck: 3.5 };
/** How far from a ship's centre its deck may reach. */
const DECK_REACH = 220;
/** The seconds before touchdown over which the sink rate is taken. */
const SINK_SECONDS = 0.12;

/** A run of samples all in the air, or all on the wheels. */
interface Stretch {
  first: number;
  last: number;
  onWheels: boolean;
}

/** Up to the sortie's end or its fatal hit. */
const stretchesOf = remembering((track: Track): Stretch[] => {
  const stretches: Stretch[] = [];
  const starts = track.time.length ? [0, ...changesIn(track, AircraftStatus.state)] : [];
  starts.forEach((first, i) => {
    const [state, last] = [statusOf(track, first, AircraftStatus.state), (starts[i + 1] ?? track.time.length) - 1];
    const [onWheels, current] = [isOnWheels(state), stretches.at(-1)];
    if (!onWheels && state !== FlightState.flying && state !== FlightState.stalled) return;
    if (current?.onWheels === onWheels) current.last = last;
    else stretches.push({ first, last, onWheels });
  });
  return stretches;
});

function isFlight({ time, y }: Track, { first, last, onWheels }: Stretch): boolean {
  if (onWheels) return false;
  const [lowest, highest] = extentOf(y.subarray(first, last + 1));
  return highest - lowest >= LEAST_FLIGHT.height && time[last] - time[first] >= LEAST_FLIGHT.seconds;
}

function deckUnder({ ground }: Replay, position: Vec3, time: number): ReplayObject | undefined {
  const range = ({ track }: ReplayObject): number => distance(positionAt(track, time), position);
  const isShip = (object: ReplayObject): boolean =>
    ['carrier', 'ship'].includes(standInFor(object)) || length(velocityAt(object.track, time)) > 1;
  return ground
    .filter(
      (object) =>
        object.track.time.length &&
        range(object) < DECK_REACH &&
        position[1] - positionAt(object.track, time)[1] > 5 &&
        isShip(object),
    )
    .sort((a, b) => range(a) - range(b))[0];
}

/** A frame on the centreline of the longest runway under the point that runs its way, facing along the travel. */
function runwayUnder(map: MapData | null, position: Vec3, travel: Vec3): Transform | undefined {
  const runways = (map?.regions ?? []).flatMap(({ kind, frame, halfSize }) => {
    const [x, , z] = intoFrame(frame, position);
    const axis = halfSize[0] > halfSize[1] ? frame.right : frame.forward;
    const along = dot(axis, travel);
    const isUnder =
      kind === 'runway' && Math.abs(x) < halfSize[0] + 30 && Math.abs(z) < halfSize[1] + 30 && Math.abs(along) > 0.94;
    return isUnder
      ? [{ length: Math.max(...halfSize), frame: transformOf(frame.position, aimAlong(scale(axis, along))) }]
      : [];
  });
  return runways.sort((a, b) => b.length - a.length)[0]?.frame;
}

/** Measures a take-off or landing in the frame of its runway, which on a deck moves with the ship. */
function measure(
  replay: Replay,
  around: Surroundings,
  sortie: ReplayObject,
  time: number,
  isLanding: boolean,
): { common: Omit<TakeOff, 'kind' | 'groundRoll'>; along(at: number): Vec3 } {
  const { track } = sortie;
  const position = positionAt(track, time);
  const deck = deckUnder(replay, position, time);
  const shipAt = (at: number): Transform => (deck ? trackPose(deck.track, at) : IDENTITY);
  /** Where the aircraft was at another time, had the ship stood then as it does now. */
  const relative = (at: number): Vec3 => applyTo(shipAt(time), intoFrame(shipAt(at), positionAt(track, at)));
  const level = ([x, , z]: Vec3): Vec3 => [x, 0, z];
  // The seconds before show the runway's line: after a touchdown in wind, an aircraft veers.
  const run = level(subtract(position, relative(Math.max(track.time[0], time - 4))));
  // In a vertical take-off or landing there is no run, and the nose must do.
  const travel = normalize(length(run) > 10 ? run : level(trackPose(track, time).forward));
  const runway = deck ? undefined : runwayUnder(around.map, position, travel);
  const frame = runway ?? transformOf(position, aimAlong(travel));
  const shipVelocity: Vec3 = deck ? velocityAt(deck.track, time) : [0, 0, 0];
  const wind = subtract(windAt(around.weather, time), shipVelocity);
  // Just on the flying side, before brakes or a wire take hold.
  const flying = time + (isLanding ? -0.15 : 0.15);
  const [offset, height, passed] = intoFrame(frame, position);
  return {
    common: {
      aircraft: sortie.id,
      time,
      position,
      deck: deck?.id ?? null,
      course: bearingOf(frame.forward),
      ias: flightDataAt(track, around, flying).ias,
      groundSpeed: length(level(subtract(velocityAt(track, flying), shipVelocity))),
      headwind: -dot(wind, frame.forward),
      crosswind: -dot(wind, frame.right),
      offset: runway ? offset : null,
    },
    along(at) {
      const [right, up, ahead] = intoFrame(frame, relative(at));
      return [passed - ahead, up - height, right];
    },
  };
}

function landing(
  replay: Replay,
  around: Surroundings,
  sortie: ReplayObject,
  flight: Stretch,
  after: Stretch[],
  lostAt: number,
): Landing {
  const { track } = sortie;
  const [lastFlying, firstRolling] = [track.time[flight.last], track.time[after[0].first]];
  const sinkRate = Math.max(0, (positionAt(track, lastFlying - SINK_SECONDS)[1] - track.y[flight.last]) / SINK_SECONDS);
  const time = (lastFlying + firstRolling) / 2;
  const { common, along } = measure(replay, around, sortie, time, true);
  const approach: Vec3[] = [];
  for (let at = time; at >= Math.max(track.time[flight.first], time - APPROACH.seconds); at -= APPROACH.step) {
    const point = along(at);
    // Back as far as the turn onto final, where the aircraft flies more across the runway's line than along it.
    const next = approach[0] ?? point;
    if (point[0] > APPROACH.metres || point[0] - next[0] < Math.abs(point[2] - next[2]) - HOVER_DRIFT) break;
    approach.unshift(point);
  }
  const bounces = after.filter(
    ({ onWheels, first }, i) => !onWheels && after[i + 1] && track.time[first] < time + 10,
  ).length;
  const leftRunway = after.some(({ first, last }) => {
    for (let i = first; i <= last && track.time[i] < time + 10; i++)
      if (statusOf(track, i, 0) === FlightState.offRunway) return true;
    return false;
  });
  const graded = gradeLanding({ ...common, sinkRate, bounces, leftRunway, crashed: lostAt < time + 20 });
  return {
    kind: 'landing',
    ...common,
    sinkRate,
    bounces,
    ...graded,
    glideSlope: GLIDE_SLOPES[common.deck ? 'deck' : 'runway'],
    approach,
  };
}

function takeOff(
  replay: Replay,
  around: Surroundings,
  sortie: ReplayObject,
  before: Stretch[],
  flight: Stretch,
): TakeOff {
  const { track } = sortie;
  const time = (track.time[flight.first - 1] + track.time[flight.first]) / 2;
  const { common, along } = measure(replay, around, sortie, time, false);
  // The roll began where the aircraft was last slowest.
  const speedAt = (at: number): number => distance(along(at), along(at - 1));
  let start = time;
  while (start - 2 > track.time[before[0].first] && speedAt(start - 1) < speedAt(start)) start--;
  const from = start - 2 <= track.time[before[0].first] ? track.time[before[0].first] : start - 1;
  return { kind: 'take-off', ...common, groundRoll: Math.max(0, along(from)[0]) };
}

/** `lostAt` is when the sortie crashed or collided; Infinity if it did not. */
export function movementsOf(
  replay: Replay,
  around: Surroundings,
  sortie: ReplayObject,
  lostAt: number,
): (Landing | TakeOff)[] {
  const stretches = stretchesOf(sortie.track);
  if (!stretches.some(({ onWheels }) => onWheels)) return [];
  const flights = stretches.flatMap((stretch, i) => (isFlight(sortie.track, stretch) ? [i] : []));
  return flights.flatMap((at, i) => {
    const [before, after] = [stretches.slice((flights[i - 1] ?? -1) + 1, at), stretches.slice(at + 1, flights[i + 1])];
    return [
      ...(before.length ? [takeOff(replay, around, sortie, before, stretches[at])] : []),
      ...(after.length ? [landing(replay, around, sortie, stretches[at], after, lostAt)] : []),
    ];
  });
}

/** The seconds spent flying, up to the sortie's end or its fatal hit. */
export const timeAloft = (track: Track): number =>
  stretchesOf(track).reduce(
    (sum, { first, last, onWheels }) => sum + (onWheels ? 0 : track.time[last] - track.time[first]),
    0,
  );
