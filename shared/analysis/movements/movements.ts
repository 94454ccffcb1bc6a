import { findObject, type Replay, type ReplayObject } from '../../model/replay/model';
import type { Fate } from '../debrief';
import { goAroundsIn } from './go-arounds';
import { landingOf, type Mishap } from './landings';
import type { Airspace } from './site';
import { isFlight, secondsOf, stretchesOf } from './stretches';
import { takeOffOf } from './take-offs';
import type { Movement } from './types';

/** A crash within so many seconds of leaving the ground is a failed take-off, and no landing. */
const CLIMB_OUT = 20;

/** A collision in the air is no landing, unless it is with the ship that the pilot was making for. */
function mishapOf(
  replay: Replay,
  { strips }: Airspace,
  { kind, time, by }: Fate,
): (Mishap & { isLanding: boolean }) | null {
  if (time === null || (kind !== 'crashed' && kind !== 'collided')) return null;
  const other = findObject(replay, by);
  const deck = other && strips.deckOf(other);
  return { time, deck, isLanding: kind === 'crashed' || deck !== undefined };
}

/** A sortie's take-offs, landings and go-arounds. */
export function movementsOf(replay: Replay, airspace: Airspace, sortie: ReplayObject, fate: Fate): Movement[] {
  const stretches = stretchesOf(sortie.track);
  const flights = [...stretches.keys()].filter((place) => isFlight(sortie.track, stretches, place));
  const mishap = mishapOf(replay, airspace, fate);
  const movements: Movement[] = [];
  let isGo = false;
  flights.forEach((place, i) => {
    const flight = stretches[place];
    const before = stretches.slice((flights[i - 1] ?? -1) + 1, place);
    const after = stretches.slice(place + 1, flights[i + 1]);
    if (before.length) movements.push(takeOffOf(airspace, sortie, before, flight, isGo));
    for (const goAround of goAroundsIn(airspace, sortie, flight)) movements.push(goAround);
    const arrival = { flight, after, fliesOn: i + 1 < flights.length, mishap };
    const isClimbingOut = before.length > 0 && secondsOf(sortie.track, flight) < CLIMB_OUT;
    const landing = after.length || (mishap?.isLanding && !isClimbingOut) ? landingOf(airspace, sortie, arrival) : null;
    if (landing) movements.push(landing);
    isGo = landing?.kind === 'touch-and-go' || landing?.kind === 'bolter';
  });
  return movements;
}
