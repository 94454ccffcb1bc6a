import { aimAlong, bankOf, pitchOf } from '../../geometry/attitude';
import { DEGREE, modulo } from '../../geometry/scalar';
import { subtract, type Vec3 } from '../../geometry/vec3';
import { findObject, type ReplayObject } from '../../model/replay/model';
import { between, trackPose } from '../../model/replay/pose';
import { AircraftStatus, statusOf } from '../../model/replay/track';
import { weatherHistory } from '../../model/replay/weather';
import { typeDataOf } from '../../model/world/game-data';
import { encloses } from '../../model/world/ground';
import { airDataAt, controlAt } from '../flight-data';
import { BRAKED } from '../movements/landings';
import { Site, type Airspace } from '../movements/site';
import { Strips, type Strip } from '../movements/strips';
import { isTakeOff, type Landing } from '../movements/types';
import {
  callsOf,
  GATE_HEIGHT,
  stabilityOf,
  type ApproachPoint,
  type Call,
  type Stability,
  type Standards,
} from './approach';
import { adviceFor, type Advice } from './landing-advice';
import type { CoachInputs } from './shot-report';

/** The first touch of the wheels. Angles are in degrees. */
export interface Touchdown {
  /** Of the nose, right of the path over the surface. */
  crab: number;
  /** Positive with the left wing down. */
  bank: number;
  pitch: number;
  /** 0 to 1. */
  gear: number;
  /** From the wheels coming within 10 ft of the surface. */
  float: { seconds: number; metres: number };
}

/** What was measured of one landing. Places are in the threshold's axes: right, up, and along the centreline. */
export interface LandingFacts extends Standards {
  landing: Landing;
  /** The final approach, up to the first touch. */
  approach: ApproachPoint[];
  /** From there on. */
  rollOut: Vec3[];
  touchdown: Touchdown;
  /** The highest that it rose after the first touch, and how far the nose came up meanwhile. Null if it stayed down. */
  hop: { height: number; pitchUp: number } | null;
  outlines: ReturnType<Strip['outlines']> | null;
  /** Whether the aircraft's centre passed over the arresting area after it touched, and had its brake on there. */
  wires: 'braked' | 'unbraked' | 'missed' | null;
}

export interface LandingReport extends LandingFacts {
  /** Null on a deck and for a vertical landing. */
  stability: Stability | null;
  calls: Call[];
  /** At most three, the gravest first. */
  advice: Advice[];
}

const FINAL = { seconds: 180, metres: 9000 };
const STEP = 0.25;
/** Metres in one step. */
const HOVER_DRIFT = 1;
const FLOAT_HEIGHT = 3.05;
/** Speeds are measured over this many seconds either side, so none is taken as near the touch. */
const BEFORE_TOUCH = 0.15;

/** A landing's aircraft, and where it lands. */
interface Scene {
  airspace: Airspace;
  sortie: ReplayObject;
  site: Site;
  landing: Landing;
}

function pointAt({ airspace, sortie, site, landing }: Scene, time: number): ApproachPoint {
  const [offset, height, along] = site.placeAt(time);
  const flying = Math.min(time, landing.time - BEFORE_TOUCH);
  const { ias, aoa, velocity, pose, sample } = airDataAt(sortie, airspace, flying);
  return {
    time,
    toGo: (landing.lane?.aim ?? 0) - along,
    height,
    offset,
    ias,
    aoa,
    sinkRate: -velocity[1],
    groundSpeed: site.speedBetween(flying - STEP, flying),
    bank: bankOf(pose) / DEGREE,
    gear: controlAt(sortie.track, sample, AircraftStatus.gear),
  };
}

/** Back as far as the turn onto it, where the aircraft flies more across the line than along it. */
function finalApproach(scene: Scene, start: number): ApproachPoint[] {
  const points: ApproachPoint[] = [];
  for (let at = scene.landing.time; at >= start; at -= STEP) {
    const point = pointAt(scene, at);
    const next = points.at(-1) ?? point;
    if (point.toGo > FINAL.metres || point.toGo - next.toGo < Math.abs(point.offset - next.offset) - HOVER_DRIFT) break;
    points.push(point);
  }
  return points.reverse();
}

const timesBetween = (from: number, to: number, step = STEP): number[] => [
  ...Array.from({ length: Math.max(0, Math.ceil((to - from) / step)) }, (_, i) => from + i * step),
  to,
];

function touchdownOf({ sortie: { track }, site, landing }: Scene, start: number): Touchdown {
  const { time, course, kind } = landing;
  const pose = trackPose(track, time);
  const here = site.placeAt(time);
  const drift = -aimAlong(subtract(here, site.placeAt(time - 0.5)))[0] / DEGREE;
  const nose = -aimAlong(pose.forward)[0] / DEGREE - course;
  let from = time;
  while (from > start && site.placeAt(from - 0.05)[1] < here[1] + FLOAT_HEIGHT) from -= 0.05;
  return {
    crab: kind === 'vertical' ? 0 : modulo(nose - drift + 180, 360) - 180,
    bank: bankOf(pose) / DEGREE,
    pitch: pitchOf(pose.forward) / DEGREE,
    gear: controlAt(track, between(track, time).before, AircraftStatus.gear),
    float: { seconds: time - from, metres: Math.abs(here[2] - site.placeAt(from)[2]) },
  };
}

function hopOf({ sortie, site, landing: { contacts, time } }: Scene): LandingFacts['hop'] {
  if (contacts.length < 2) return null;
  const rise = (to: number, valueAt: (at: number) => number): number =>
    timesBetween(time, to).reduce((most, at) => Math.max(most, valueAt(at)), -Infinity) - valueAt(time);
  return {
    height: rise(contacts[contacts.length - 1].time, (at) => site.placeAt(at)[1]),
    // Later on, the nose comes up for the next flare.
    pitchUp: rise((time + contacts[1].time) / 2, (at) => pitchOf(trackPose(sortie.track, at).forward) / DEGREE),
  };
}

function wiresOf({ sortie: { track }, site, landing }: Scene, area: Vec3[]): LandingFacts['wires'] {
  if (!area.length) return null;
  const within = timesBetween(landing.time, landing.end, 0.05).filter((at) => encloses(area, site.placeAt(at)));
  const isBraked = (at: number): boolean => statusOf(track, between(track, at).before, AircraftStatus.brake) >= BRAKED;
  return !within.length ? 'missed' : within.some(isBraked) ? 'braked' : 'unbraked';
}

/** Measures a landing's approach, touchdown and roll-out, and judges them. */
export function landingReport({ replay, debrief, game }: CoachInputs, landing: Landing): LandingReport {
  const { aircraft, time, lane, glideSlope, kind } = landing;
  const sortie = findObject(replay, aircraft) as ReplayObject;
  const strips = new Strips(replay, game);
  const airspace = { weather: weatherHistory(replay), map: game.map, game, strips };
  const ship = findObject(replay, landing.deck);
  const deck = ship && { ship, carrier: lane ? (typeDataOf(game, ship)?.carrier ?? null) : null };
  const site = new Site(airspace, sortie, time, deck, 'landing');
  const scene = { airspace, sortie, site, landing };
  const takeOff = debrief.movements.findLast((one) => one.aircraft === aircraft && one.time < time && isTakeOff(one));
  const start = Math.max(takeOff?.time ?? sortie.track.time[0], time - FINAL.seconds);
  const outlines = site.strip?.outlines() ?? null;
  const isRolling = kind !== 'vertical';
  const facts: LandingFacts = {
    landing,
    lane,
    glideSlope,
    landingSpeed: (isRolling && typeDataOf(game, sortie)?.data.landingSpeed) || null,
    approach: finalApproach(scene, start),
    rollOut: timesBetween(time, landing.end).map((at) => site.placeAt(at)),
    touchdown: touchdownOf(scene, start),
    hop: hopOf(scene),
    outlines,
    wires: wiresOf(scene, outlines?.arrestingArea ?? []),
  };
  const wasAboveGate = timesBetween(start, time, 1).some((at) => site.placeAt(at)[1] >= GATE_HEIGHT);
  return {
    ...facts,
    stability: isRolling && !deck ? stabilityOf(facts, facts.approach, wasAboveGate) : null,
    calls: isRolling ? callsOf(facts, facts.approach) : [],
    advice: adviceFor(facts),
  };
}
