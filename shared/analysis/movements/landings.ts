import { DEGREE, mix } from '../../geometry/scalar';
import type { ReplayObject } from '../../model/replay/model';
import { positionAt } from '../../model/replay/pose';
import { AircraftFlag, AircraftStatus, statusOf, type Track } from '../../model/replay/track';
import { countSteps } from '../../model/step-limit';
import { categoryOf } from '../../model/world/game-data';
import { encloses } from '../../model/world/ground';
import { USUAL_SLOPES } from './glide-path';
import { gradeLanding } from './grade';
import { Site, TAXI_SPEED, type Airspace } from './site';
import { findSample, type Stretch } from './stretches';
import type { Deck } from './strips';
import type { Contact, Landing } from './types';

/** When a sortie crashed or collided, and the ship that it struck, if it did. */
export interface Mishap {
  time: number;
  deck: Deck | undefined;
}

/** The end of one flight. */
export interface Arrival {
  flight: Stretch;
  /** The contacts and bounces up to the next flight. Empty if the touchdown itself was fatal. */
  after: Stretch[];
  fliesOn: boolean;
  mishap: Mishap | null;
}

/** The threshold is sought no further back than this many seconds. */
const LONGEST_FLOAT = 90;
/** The seconds before touchdown over which the sink rate is taken. */
const SINK_SECONDS = 0.12;
/** The game sets its off-runway flag a frame after the touchdown. */
const FLAG_DELAY = 0.3;
/** A vertical landing is over this long after the touch. */
const SETTLING = 3;
/** The brake counts as on from this sample. */
export const BRAKED = 128;
/** A wire takes off 0.5 m/s for each metre. Above this speed, no brake comes near that. */
const WIRE = { lossPerMetre: 0.45, speed: 20 };
/** A crash steeper or faster than this was no attempt to land. */
const ATTEMPT = { descent: 30, ias: 120 };

const sinkBefore = (track: Track, sample: number): number =>
  Math.max(0, (positionAt(track, track.time[sample] - SINK_SECONDS)[1] - track.y[sample]) / SINK_SECONDS);

/** Up to the time at which it has slowed to a taxi or flies again. What comes after is no part of the landing. */
function rollOutEnd({ time }: Track, site: Site, { after }: Arrival): number {
  const start = site.figures.time;
  const end = time[after.at(-1)?.last ?? -1] ?? site.figures.time;
  if (site.isVertical) return Math.min(end, start + SETTLING);
  let at = start;
  for (; at + 1 < end && site.speedBetween(at, at + 1) > TAXI_SPEED; at++) countSteps(50);
  return Math.min(end, at + 1);
}

function isArrested(track: Track, site: Site, rolls: Stretch[], end: number): boolean {
  const area = site.deck?.carrier?.arrestingArea ?? [];
  const isCaught = (sample: number): boolean =>
    track.time[sample] < end &&
    statusOf(track, sample, AircraftStatus.brake) >= BRAKED &&
    encloses(area, site.onShipAt(track.time[sample]));
  if (rolls.some((roll) => findSample(roll, isCaught) >= 0)) return true;
  for (let at = site.figures.time; at + 1 < end; at += 0.25) {
    const before = site.speedBetween(at, at + 0.5);
    const after = site.speedBetween(at + 0.5, at + 1);
    if (before > WIRE.speed && before - after > (WIRE.lossPerMetre * (before + after)) / 4) return true;
  }
  return false;
}

/** As it last crossed the threshold; for a strike on the stern, as it struck. */
function thresholdCrossing(site: Site, start: number): { time: number; height: number } | null {
  const { time } = site.figures;
  let later = site.placeAt(time);
  if (later[2] < 0) return site.deck ? { time, height: later[1] } : null;
  for (let at = time - 0.1; at >= Math.max(start, time - LONGEST_FLOAT); at -= 0.1) {
    const place = site.placeAt(at);
    const share = place[2] / (place[2] - later[2]);
    countSteps(30);
    if (place[2] < 0) return { time: at + 0.1 * share, height: mix(place[1], later[1], share) };
    later = place;
  }
  return null;
}

/** Whether a flight that ended against the ground was an attempt to land: it was on a runway's line, or set up to land. */
function isAttempt(track: Track, site: Site, { last }: Stretch): boolean {
  const { ias, groundSpeed } = site.figures;
  const isSetUp = [AircraftStatus.gear, AircraftStatus.flap].some((field) => statusOf(track, last, field) > 127);
  const isGentle = sinkBefore(track, last) < Math.max(groundSpeed, TAXI_SPEED) * Math.tan(ATTEMPT.descent * DEGREE);
  return (isSetUp || site.strip !== undefined) && isGentle && ias < ATTEMPT.ias;
}

/** Null for a crash that was no attempt to land. */
export function landingOf(airspace: Airspace, sortie: ReplayObject, arrival: Arrival): Landing | null {
  const { track } = sortie;
  const { flight, after, fliesOn, mishap } = arrival;
  const rolls = after.filter(({ onWheels }) => onWheels);
  const touchOf = ({ first }: Stretch): number => (track.time[first - 1] + track.time[first]) / 2;
  const time = rolls.length ? touchOf(rolls[0]) : (mishap?.time ?? track.time[flight.last]);
  const deck = (rolls.length ? undefined : mishap?.deck) ?? airspace.strips.deckUnder(positionAt(track, time), time);
  const site = new Site(airspace, sortie, time, deck, 'landing');
  if (!rolls.length && !isAttempt(track, site, flight)) return null;

  const end = rollOutEnd(track, site, arrival);
  const touches = rolls.length ? rolls.map((roll) => [touchOf(roll), roll.first - 1]) : [[time, flight.last]];
  const contacts = touches
    .filter(([at]) => at <= end)
    .map(([at, lastFlying]): Contact => {
      const [offset, , pastThreshold] = site.strip ? site.placeAt(at) : [null, null, null];
      return { time: at, sinkRate: sinkBefore(track, lastFlying), pastThreshold, offset };
    });
  const isOff = (sample: number): boolean =>
    (statusOf(track, sample, AircraftStatus.flags) & AircraftFlag.offRunway) > 0;
  const leftAt = Math.min(
    ...rolls.slice(0, contacts.length).map((roll) => track.time[findSample(roll, isOff)] ?? Infinity),
  );
  // A fatal touchdown has no sample on the ground to carry the flag, so the map decides.
  const touchedOff = rolls.length
    ? leftAt < time + FLAG_DELAY
    : !deck && !airspace.strips.isPaved(site.figures.position);

  function kindOf(): Landing['kind'] {
    if (!rolls.length || (mishap && !fliesOn && mishap.time < end + 1)) return 'crash';
    if (site.isVertical) return 'vertical';
    if (deck && isArrested(track, site, rolls, end)) return 'arrested';
    // One that has slowed to a taxi has stopped, even if it then takes off again.
    const goes = (fliesOn || after.at(-1)?.onWheels === false) && end >= track.time[after[after.length - 1].last];
    const isShip = deck && (!deck.carrier || categoryOf(airspace.game, deck.ship) === 'carrier');
    return !goes ? 'full-stop' : isShip ? 'bolter' : 'touch-and-go';
  }
  const lane = site.strip?.lane ?? null;
  const crossing = lane && thresholdCrossing(site, track.time[flight.first]);
  const measured = {
    ...site.figures,
    kind: kindOf(),
    sinkRate: contacts.reduce((most, { sinkRate }) => Math.max(most, sinkRate), 0),
    bounces: contacts.length - 1,
    offRunway: touchedOff || leftAt <= end,
    pastThreshold: contacts[0].pastThreshold,
    thresholdHeight: crossing?.height ?? null,
  };
  return {
    ...measured,
    ...gradeLanding({ ...measured, stripLength: lane?.length ?? null, touchedOff, rolledOff: measured.offRunway }),
    contacts,
    glideSlope: lane?.glideSlope ?? USUAL_SLOPES[deck ? 'deck' : 'runway'],
    hasIls: lane?.hasIls ?? false,
    lane,
    thresholdTime: crossing?.time ?? null,
    end,
  };
}
