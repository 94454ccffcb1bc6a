import { attitudeOf, bearingOf, toLocal } from '../geometry/attitude';
import { clamp, DEGREE } from '../geometry/scalar';
import type { Transform } from '../geometry/transform';
import { angleBetween, length, scale, subtract, type Vec3 } from '../geometry/vec3';
import { between, positionAt, trackPose, valueAt } from '../replay/pose';
import { AircraftStatus, GroundStatus, signedStatusOf, statusOf, type Track } from '../replay/track';
import { windAt, type WeatherHistory } from '../replay/weather';
import { elevationAt } from '../world/ground';
import type { MapData } from '../world/map';
import { airDensity, GRAVITY, speedOfSound } from './atmosphere';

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

/** Half the span of the difference that gives velocity: wide enough to smooth the rounding of times and places. */
const HALF_SPAN = 0.15;
/** The same for rates of change of velocity, which magnify that rounding. */
const RATE_HALF_SPAN = 0.5;
/** Below this airspeed the airflow has no useful direction. */
const LEAST_AIRFLOW = 5;
const LEAST_TURN_RATE = 0.5;

/** The times on either side, moved inward at the ends of the track. */
function around({ time: times }: Track, time: number, half: number): [from: number, to: number] {
  const [first, last] = [times[0], times[times.length - 1]];
  return [
    clamp(time - half, first, Math.max(first, last - half)),
    clamp(time + half, Math.min(last, first + half), last),
  ];
}

export function velocityAt(track: Track, time: number): Vec3 {
  const [from, to] = around(track, time, HALF_SPAN);
  return to > from ? scale(subtract(positionAt(track, to), positionAt(track, from)), 1 / (to - from)) : [0, 0, 0];
}

const energyOf = (altitude: number, airspeed: number): number => altitude + airspeed ** 2 / (2 * GRAVITY);

/** The track must not be empty. */
export function flightDataAt(track: Track, { weather, map }: Surroundings, time: number): FlightData {
  const airVelocityAt = (at: number): Vec3 => subtract(velocityAt(track, at), windAt(weather, at));
  const pose = trackPose(track, time);
  const [x, y, z] = pose.position;
  const altitude = y + (map?.baseElevation ?? 0);
  const [, pitch, bank] = attitudeOf(pose);
  const velocity = velocityAt(track, time);
  const airflow = toLocal(pose, subtract(velocity, windAt(weather, time)));
  const tas = length(airflow);

  const [from, to] = around(track, time, RATE_HALF_SPAN);
  const [before, after] = [airVelocityAt(from), airVelocityAt(to)];
  const seconds = to - from || 1;
  const turnRate = Math.min(length(before), length(after)) < LEAST_AIRFLOW ? 0 : angleBetween(before, after) / seconds;
  const gained =
    energyOf(positionAt(track, to)[1], length(after)) - energyOf(positionAt(track, from)[1], length(before));

  const at = between(track, time);
  const isAircraft = track.g.length > 0;
  const control = (name: keyof typeof AircraftStatus, full: number): number =>
    isAircraft ? (full === 255 ? statusOf : signedStatusOf)(track, at.before, AircraftStatus[name]) / full : 0;
  return {
    pose,
    velocity,
    heading: bearingOf(pose.forward),
    pitch: pitch / DEGREE,
    bank: bank / DEGREE,
    altitude,
    agl: y - elevationAt(map?.ground, x, z),
    groundSpeed: Math.hypot(velocity[0], velocity[2]),
    verticalSpeed: velocity[1],
    tas,
    ias: tas * Math.sqrt(airDensity(altitude) / airDensity(0)),
    mach: tas / speedOfSound(altitude),
    aoa: tas < LEAST_AIRFLOW ? 0 : Math.atan2(-airflow[1], airflow[2]) / DEGREE,
    g: isAircraft ? valueAt(track.g, at) : 1,
    turnRate,
    turnRadius: turnRate < LEAST_TURN_RATE ? NaN : tas / (turnRate * DEGREE),
    energy: energyOf(altitude, tas),
    ps: gained / seconds,
    throttle: control('throttle', 99),
    gear: control('gear', 255),
    flap: control('flap', 255),
    elevator: control('elevator', 99),
    aileron: control('aileron', 99),
    rudder: control('rudder', 99),
    health: statusOf(track, at.before, isAircraft ? AircraftStatus.health : GroundStatus.health),
  };
}
