import { bankOf, bearingOf, pitchOf } from '../geometry/attitude';
import { clamp, DEGREE } from '../geometry/scalar';
import type { Transform } from '../geometry/transform';
import { angleBetween, dot, length, subtract, type Vec3 } from '../geometry/vec3';
import type { ReplayObject } from '../model/replay/model';
import { between, trackPose, valueAt } from '../model/replay/pose';
import { AircraftStatus, GroundStatus, signedStatusOf, statusOf, type Track } from '../model/replay/track';
import { windAt, type WeatherHistory } from '../model/replay/weather';
import { elevationAt } from '../model/world/ground';
import type { MapData } from '../model/world/map';
import { airDensity, GRAVITY, speedOfSound } from './atmosphere';
import { motionAt } from './velocity';

export interface Surroundings {
  weather: WeatherHistory;
  /** Without it the ground is taken to be at sea level. */
  map: MapData | null;
}

/** SI, with angles in degrees. */
export interface FlightNumbers {
  /** True. */
  heading: number;
  pitch: number;
  /** Positive with the left wing down, as in the game. */
  bank: number;
  altitude: number;
  /** Height above the ground. */
  agl: number;
  groundSpeed: number;
  verticalSpeed: number;
  tas: number;
  ias: number;
  mach: number;
  aoa: number;
  g: number;
  /** Of the flight path through the air, in whatever plane; degrees a second. */
  turnRate: number;
  /** NaN in nearly straight flight. */
  turnRadius: number;
  /** Specific energy: the altitude, plus the height that the airspeed is worth. */
  energy: number;
  /** Specific excess power: how fast that grows. */
  ps: number;
  /** 0 to 1. */
  throttle: number;
  gear: number;
  flap: number;
  /** −1 to 1. */
  elevator: number;
  aileron: number;
  rudder: number;
  health: number;
}

export interface FlightData extends FlightNumbers {
  pose: Transform;
  velocity: Vec3;
}

/** Half the span over which velocity's rates of change are taken. They magnify the rounding of times and places. */
const RATE_HALF_SPAN = 0.5;
/** Below this airspeed the airflow has no useful direction. */
const LEAST_AIRFLOW = 5;
const LEAST_TURN_RATE = 0.5;

export const energyOf = (altitude: number, airspeed: number): number =>
  altitude + (airspeed * airspeed) / (2 * GRAVITY);

/** A field of an aircraft's status, as a share of its full travel; 0 for a ground object. */
export function controlAt(track: Track, sample: number, field: number): number {
  if (!track.g.length) return 0;
  return field < AircraftStatus.throttle
    ? statusOf(track, sample, field) / 255
    : signedStatusOf(track, sample, field) / 99;
}

type AirData = Pick<FlightData, 'pose' | 'velocity' | 'altitude' | 'tas' | 'ias' | 'mach' | 'aoa' | 'g'>;

/** The figures that need no rate of change, and the sample whose switches apply. The track must not be empty. */
export function airDataAt(
  object: ReplayObject,
  { weather, map }: Surroundings,
  time: number,
): AirData & { sample: number } {
  const { track } = object;
  const at = between(track, time);
  const pose = trackPose(track, time, at);
  const altitude = pose.position[1] + (map?.baseElevation ?? 0);
  const velocity = motionAt(object, time).velocityAt(time);
  const airflow = subtract(velocity, windAt(weather, time));
  const tas = length(airflow);
  return {
    pose,
    velocity,
    altitude,
    tas,
    ias: tas * Math.sqrt(airDensity(altitude) / airDensity(0)),
    mach: tas / speedOfSound(altitude),
    aoa: tas < LEAST_AIRFLOW ? 0 : Math.atan2(-dot(airflow, pose.up), dot(airflow, pose.forward)) / DEGREE,
    g: track.g.length ? valueAt(track.g, at) : 1,
    sample: at.before,
  };
}

/** The track must not be empty. */
export function flightDataAt(object: ReplayObject, around: Surroundings, time: number): FlightData {
  const { track } = object;
  const { pose, velocity, altitude, tas, ias, mach, aoa, g, sample } = airDataAt(object, around, time);
  const { position } = pose;
  const motion = motionAt(object, time);
  const half = Math.min(RATE_HALF_SPAN, (motion.to - motion.from) / 2);
  const middle = clamp(time, motion.from + half, motion.to - half);
  const from = middle - half;
  const to = middle + half;
  const seconds = to - from || 1;
  const before = subtract(motion.velocityAt(from), windAt(around.weather, from));
  const after = subtract(motion.velocityAt(to), windAt(around.weather, to));
  const gained = energyOf(motion.heightAt(to), length(after)) - energyOf(motion.heightAt(from), length(before));
  const turnRate = Math.min(length(before), length(after)) < LEAST_AIRFLOW ? 0 : angleBetween(before, after) / seconds;
  return {
    pose,
    velocity,
    heading: bearingOf(pose.forward),
    pitch: pitchOf(pose.forward) / DEGREE,
    bank: bankOf(pose) / DEGREE,
    altitude,
    agl: position[1] - elevationAt(around.map?.ground, position[0], position[2]),
    groundSpeed: Math.sqrt(velocity[0] * velocity[0] + velocity[2] * velocity[2]),
    verticalSpeed: velocity[1],
    tas,
    ias,
    mach,
    aoa,
    g,
    turnRate,
    turnRadius: turnRate < LEAST_TURN_RATE ? NaN : tas / (turnRate * DEGREE),
    energy: energyOf(altitude, tas),
    ps: gained / seconds,
    throttle: controlAt(track, sample, AircraftStatus.throttle),
    gear: controlAt(track, sample, AircraftStatus.gear),
    flap: controlAt(track, sample, AircraftStatus.flap),
    elevator: controlAt(track, sample, AircraftStatus.elevator),
    aileron: controlAt(track, sample, AircraftStatus.aileron),
    rudder: controlAt(track, sample, AircraftStatus.rudder),
    health: statusOf(track, sample, track.g.length ? AircraftStatus.health : GroundStatus.health),
  };
}
