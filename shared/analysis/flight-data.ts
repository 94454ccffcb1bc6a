import { attitudeOf, bearingOf, toLocal } from '../geometry/attitude';
import { clamp, DEGREE } from '../geometry/scalar';
import type { Transform } from '../geometry/transform';
import { length, scale, subtract, type Vec3 } from '../geometry/vec3';
import { between, positionAt, trackPose, valueAt } from '../replay/pose';
import type { Track } from '../replay/track';
import { windAt, type WeatherHistory } from '../replay/weather';
import { airDensity, speedOfSound } from './atmosphere';

/** SI, with angles in degrees. */
export interface FlightData {
  pose: Transform;
  /** True. */
  heading: number;
  pitch: number;
  /** Positive with the left wing down, as in the game. */
  bank: number;
  velocity: Vec3;
  tas: number;
  ias: number;
  mach: number;
  aoa: number;
  g: number;
}

/** Half the span of the difference that gives velocity: wide enough to smooth the rounding of times and places. */
const HALF_SPAN = 0.15;
/** Below this airspeed the airflow has no useful direction. */
const LEAST_AIRFLOW = 5;

export function velocityAt(track: Track, time: number): Vec3 {
  const first = track.time[0];
  const last = track.time[track.time.length - 1];
  const from = clamp(time - HALF_SPAN, first, Math.max(first, last - HALF_SPAN));
  const to = clamp(time + HALF_SPAN, Math.min(last, first + HALF_SPAN), last);
  if (to <= from) return [0, 0, 0];
  return scale(subtract(positionAt(track, to), positionAt(track, from)), 1 / (to - from));
}

/** The track must not be empty. */
export function flightDataAt(track: Track, weather: WeatherHistory, time: number): FlightData {
  const pose = trackPose(track, time);
  const [, pitch, bank] = attitudeOf(pose);
  const velocity = velocityAt(track, time);
  const airflow = toLocal(pose, subtract(velocity, windAt(weather, time)));
  const tas = length(airflow);
  return {
    pose,
    heading: bearingOf(pose.forward),
    pitch: pitch / DEGREE,
    bank: bank / DEGREE,
    velocity,
    tas,
    ias: tas * Math.sqrt(airDensity(pose.position[1]) / airDensity(0)),
    mach: tas / speedOfSound(pose.position[1]),
    aoa: tas < LEAST_AIRFLOW ? 0 : Math.atan2(-airflow[1], airflow[2]) / DEGREE,
    g: track.g.length ? valueAt(track.g, between(track, time)) : 1,
  };
}
