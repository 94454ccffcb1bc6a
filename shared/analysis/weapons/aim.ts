import { aimAlong, type Attitude } from '../../geometry/attitude';
import { clamp } from '../../geometry/scalar';
import { subtract, vec3At } from '../../geometry/vec3';
import { findObject, unpackId, type Replay } from '../../model/replay/model';
import { isPresent, trackPose } from '../../model/replay/pose';
import { windAt, type WeatherHistory } from '../../model/replay/weather';
import { exactMotion } from '../velocity';

/** A launch's angles are written to 0.01 rad, so each may be out by this much. */
export const AIM_ROUNDING = 0.005;

const turnBetween = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/**
 * A launch's attitude without its rounding, which moves a rocket's impact by tens of metres. A store leaves along its
 * aircraft's path through the air, or at low speed along the nose, and the samples give both far more finely.
 */
export function aimOf(replay: Replay, weather: WeatherHistory, launch: number): Attitude {
  const { launches } = replay;
  const time = launches.time[launch];
  const written = vec3At(launches.attitude, launch * 3);
  const shooter = findObject(replay, unpackId(launches.shooter[launch]));
  if (shooter?.kind !== 'aircraft' || !shooter.track.time.length || !isPresent(shooter, time)) return written;
  const airflow = subtract(exactMotion(shooter.track).velocityAt(time), windAt(weather, time));
  const turns = [airflow, trackPose(shooter.track, time).forward]
    .map((direction) => aimAlong(direction).map((angle, axis) => turnBetween(written[axis], angle)))
    .find(([heading, pitch]) => Math.max(Math.abs(heading), Math.abs(pitch)) < 1.5 * AIM_ROUNDING);
  const [heading, pitch] = (turns ?? [0, 0]).map((turn) => clamp(turn, -AIM_ROUNDING, AIM_ROUNDING));
  return [written[0] + heading, written[1] + pitch, written[2]];
}
