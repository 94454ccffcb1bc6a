import { distance } from '../../geometry/vec3';
import type { ReplayObject } from '../../model/replay/model';
import { positionAt } from '../../model/replay/pose';
import { AircraftStatus, statusOf } from '../../model/replay/track';
import { countSteps } from '../../model/step-limit';
import { encloses } from '../../model/world/ground';
import { level, Site, type Airspace } from './site';
import { findSample, type Stretch } from './stretches';
import type { TakeOff } from './types';

/** The game fires a catapult from this throttle sample, which is 95%. */
const CATAPULT_THROTTLE = 94;
/** In m/s². No engine alone gives as much. */
const CATAPULT_ACCELERATION = 16;

/** `before` is all since the last flight. `isGo` if the aircraft has only touched down. */
export function takeOffOf(
  airspace: Airspace,
  sortie: ReplayObject,
  before: Stretch[],
  flight: Stretch,
  isGo: boolean,
): TakeOff {
  const { track } = sortie;
  const earliest = track.time[before[0].first];
  const lastRolling = track.time[flight.first - 1];
  const time = (lastRolling + track.time[flight.first]) / 2;
  // It may have rolled off the deck's end by then.
  const deck = [lastRolling, Math.max(earliest, time - 0.5)]
    .map((at) => airspace.strips.deckUnder(positionAt(track, at), at))
    .find(Boolean);
  const site = new Site(airspace, sortie, time, deck, 'take-off');
  // The roll began where the aircraft was last slowest.
  const speedAt = (at: number): number => site.speedBetween(at - 1, at);
  let start = time;
  for (; start - 2 > earliest && speedAt(start - 1) < speedAt(start) - 0.1; start--) countSteps(100);
  const from = isGo || start - 2 <= earliest ? earliest : start - 1;

  const isShot = (sample: number): boolean =>
    track.time[sample] >= from - 1 &&
    statusOf(track, sample, AircraftStatus.throttle) >= CATAPULT_THROTTLE &&
    encloses(deck?.carrier?.catapult ?? [], site.onShipAt(track.time[sample]));
  const isCatapult = deck?.carrier
    ? before.some((roll) => findSample(roll, isShot) >= 0)
    : deck && time - 2 > earliest && speedAt(time) - speedAt(time - 1) > CATAPULT_ACCELERATION;
  return {
    ...site.figures,
    kind: isGo ? 'lift-off' : isCatapult ? 'catapult' : 'take-off',
    // A catapult is not on the landing lane.
    offset: deck ? null : site.figures.offset,
    groundRoll: distance(level(site.placeAt(from)), level(site.placeAt(time))),
  };
}
