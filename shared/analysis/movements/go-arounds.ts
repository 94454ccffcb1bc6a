import { length, normalize } from '../../geometry/vec3';
import type { ReplayObject } from '../../model/replay/model';
import { between, positionAt } from '../../model/replay/pose';
import { AircraftStatus, statusOf, type Track } from '../../model/replay/track';
import { countSteps } from '../../model/step-limit';
import { elevationAt } from '../../model/world/ground';
import { exactMotion } from '../velocity';
import { level, lowestWheel, TAXI_SPEED, type Airspace } from './site';
import type { Stretch } from './stretches';
import type { GoAround } from './types';

/** Samples of the throttle, and of the gear, which the game takes as down from 90%. */
const FULL_POWER = 94;
const APPROACH_POWER = 75;
const GEAR_DOWN = 230;
/** The aircraft has come down so far in the seconds before, and climbs as far in those after. */
const HEIGHT_CHANGE = 10;
const BEFORE = 15;
const AFTER = 20;
/** Higher, or further from the threshold, it had not yet begun its final approach. */
const FINAL = { height: 150, distance: 3000 };

/** Whether it is down at any time. The gear takes seconds to move, so one sample a second is enough. */
function hasGearDown(track: Track, { first, last }: Stretch): boolean {
  for (let sample = first; sample <= last; sample += 20)
    if (statusOf(track, sample, AircraftStatus.gear) >= GEAR_DOWN) return true;
  return false;
}

function fullPowerStarts(track: Track, { first, last }: Stretch): number[] {
  const starts: number[] = [];
  for (let sample = first, wasFull = true; sample <= last; sample++) {
    const isFull = statusOf(track, sample, AircraftStatus.throttle) >= FULL_POWER;
    if (isFull && !wasFull) starts.push(sample);
    wasFull = isFull;
  }
  return starts;
}

/** Approaches that the pilot broke off: full power, low, with the gear down, and a climb with no touch. */
export function goAroundsIn(airspace: Airspace, sortie: ReplayObject, flight: Stretch): GoAround[] {
  const { track } = sortie;
  const { map, game, strips } = airspace;
  const throttleOf = (sample: number): number => statusOf(track, sample, AircraftStatus.throttle);
  const found: GoAround[] = [];
  if (!hasGearDown(track, flight)) return found;
  for (const sample of fullPowerStarts(track, flight)) {
    const time = track.time[sample];
    const earlier = between(track, time - 3).before;
    const wasApproaching =
      statusOf(track, earlier, AircraftStatus.gear) >= GEAR_DOWN && throttleOf(earlier) < APPROACH_POWER;
    if (!wasApproaching || time < (found.at(-1)?.time ?? -Infinity) + AFTER) continue;

    const last = Math.min(flight.last, between(track, time + AFTER).before);
    countSteps(100 + last - sample);
    let bottom = sample;
    for (let i = sample; i <= last && track.y[i] < track.y[bottom] + HEIGHT_CHANGE; i++)
      if (track.y[i] < track.y[bottom]) bottom = i;
    const start = Math.max(track.time[flight.first], time - BEFORE);
    const dips = Math.min(positionAt(track, start)[1], track.y[last]) > track.y[bottom] + HEIGHT_CHANGE;
    const position = positionAt(track, time);
    const velocity = level(exactMotion(track).velocityAt(time));
    if (!dips || length(velocity) < 2 * TAXI_SPEED) continue;

    const deck = strips.deckAhead(position, normalize(velocity), time, FINAL.distance);
    const strip = deck ? strips.laneOf(deck) : strips.runwayFor(position, normalize(velocity), false, FINAL.distance);
    const surface = strip?.frameAt(time).position[1] ?? elevationAt(map?.ground, position[0], position[2]);
    const lowest = (lowestWheel(game, sortie, track.time[bottom]) ?? track.y[bottom]) - surface;
    if (!(strip || deck || !map) || lowest > FINAL.height) continue;
    let opened = sample;
    while (opened > earlier && throttleOf(opened - 1) < throttleOf(opened) - 1) opened--;
    found.push({ kind: 'go-around', aircraft: sortie.id, time: track.time[opened], lowest, lane: strip?.lane ?? null });
  }
  return found;
}
