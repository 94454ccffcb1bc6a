import type { Debrief } from '#shared/analysis/debrief';
import { flightDirection, flightPosition, type Flight } from '#shared/analysis/weapons/flight';
import { roundPath } from '#shared/analysis/weapons/motion';
import { lookAlong } from '#shared/geometry/attitude';
import { placed, scaled } from '#shared/geometry/transform';
import { addScaled, length, UP, type Vec3 } from '#shared/geometry/vec3';
import type { Model } from '#shared/model/mesh/model';
import type { StandIn } from '#shared/model/mesh/stand-ins';
import {
  findObject,
  isBomb,
  unpackId,
  type ObjectId,
  type Replay,
  type ReplayObject,
} from '#shared/model/replay/model';
import { shadeOf } from '#shared/model/replay/teams';
import { lastAtOrBefore } from '#shared/model/replay/track';
import type { WeatherHistory } from '#shared/model/replay/weather';
import type { Vehicle } from '#shared/model/world/vehicle';
import type { Stage } from '../gl/stage';
import { mayShow, pixelsPerMetre, type View } from '../view';
import { flaresActiveAt, shotsActiveAt } from './active-at';
import { modelRadius } from './actors';
import { FIRE } from './explosions';
import { drawPlume } from './plume';
import { WHITE_SMOKE } from './smoke';
import { weaponModel } from './stores';

interface WeaponScene {
  stage: Stage;
  view: View;
  time: number;
  replay: Replay;
  debrief: Debrief;
  wind: Vec3;
  /** Whether an object, and so what it fired, is on show. */
  shows(id: ObjectId | null): boolean;
  vehicleFor(object: ReplayObject): Vehicle;
}

const LEAST_PIXELS = 7;
const SMOKE_SECONDS = 4;
/** Beyond this scale a missile's smoke is thinner than its trail line. */
const SMOKE_PIXELS_PER_METRE = 0.25;
const LONGEST_TRAIL = 12;
const TRAIL_STEP = 0.3;
const TRACER: Vec3 = [1, 0.85, 0.35];
const TRACER_SECONDS = 0.035;
const LONGEST_ROUND = 30;

function drawExhaust(
  { stage, view, time, wind }: WeaponScene,
  flight: Flight,
  endRadius: number,
  opacity: number,
): void {
  if (
    time > flight.end + SMOKE_SECONDS ||
    pixelsPerMetre(view, flightPosition(flight, time - 1)) < SMOKE_PIXELS_PER_METRE
  )
    return;
  const speed = length(flightDirection(flight, time)) / 0.2;
  const sourceAt = (at: number): Vec3 => flightPosition(flight, at);
  drawPlume(
    stage,
    view,
    {
      from: flight.start,
      to: flight.end,
      sourceAt,
      speed,
      seconds: SMOKE_SECONDS,
      startRadius: 0.5,
      endRadius,
      colour: WHITE_SMOKE,
      opacity,
    },
    time,
    wind,
  );
}

export function drawFlightTrail(stage: Stage, flight: Flight, time: number, seconds: number, colour: Vec3): void {
  const now = Math.min(time, flight.end);
  let newer = flightPosition(flight, now);
  for (
    let at = Math.floor(now / TRAIL_STEP) * TRAIL_STEP;
    at > Math.max(flight.start - TRAIL_STEP, time - seconds);
    at -= TRAIL_STEP
  ) {
    const older = flightPosition(flight, at);
    stage.line(newer, older, colour, 0.9 * Math.sqrt(1 - (time - at) / seconds), 1.3);
    newer = older;
  }
}

/** Missiles, rockets and bombs, with trails that are paler and thinner than an aircraft's. */
export function drawFlights(scene: WeaponScene, models: Record<StandIn, Model>, trailSeconds: number): void {
  const { stage, view, time, replay } = scene;
  const lasting = Math.min(trailSeconds, LONGEST_TRAIL);
  for (const { flight, shooter: id, weapon } of shotsActiveAt(scene.debrief.shots)(time)) {
    if (!flight || time < flight.start || time > flight.end + Math.max(lasting, SMOKE_SECONDS)) continue;
    if (!scene.shows(id)) continue;
    const shooter = findObject(replay, id);
    const colour = shooter ? addScaled([0.45, 0.45, 0.45], shadeOf(replay, shooter).rgb, 0.55) : WHITE_SMOKE;
    const now = Math.min(time, flight.end);
    const position = flightPosition(flight, now);
    drawFlightTrail(stage, flight, time, lasting, colour);
    if (!isBomb(weapon)) drawExhaust(scene, flight, 7, 0.5);
    if (time > flight.end || !mayShow(view, position, 200)) continue;
    const model =
      (shooter && weaponModel(scene.vehicleFor(shooter), weapon, 'flying')) ??
      models[isBomb(weapon) ? 'bomb' : 'missile'];
    const size = Math.max(1, LEAST_PIXELS / (modelRadius(model) * pixelsPerMetre(view, position)));
    const pose = placed(position, lookAlong(flightDirection(flight, now), UP));
    stage.model(model, scaled(pose, size), { role: 'object', tint: [...colour, size > 1 ? 0.9 : 0] });
    if (!isBomb(weapon))
      stage.sprite(addScaled(position, pose.forward, -2 * size), 0.7, FIRE, 1, { kind: 'fire', leastPixels: 3.5 });
  }
}

export function drawFlares(scene: WeaponScene): void {
  const { stage, time } = scene;
  for (const flare of flaresActiveAt(scene.debrief.flares)(time)) {
    if (time < flare.start || time > flare.end + SMOKE_SECONDS || !scene.shows(flare.shooter)) continue;
    drawExhaust(scene, flare, 5, 0.35);
    if (time < flare.end)
      stage.sprite(flightPosition(flare, time), 2, [1, 0.75, 0.4], Math.min(1, flare.end - time), {
        kind: 'fire',
        leastPixels: 3.5,
      });
  }
}

export function drawTracers({ stage, time, replay, debrief, shows }: WeaponScene, weather: WeatherHistory): void {
  const { launches } = replay;
  for (let launch = lastAtOrBefore(launches.time, time); launches.time[launch] > time - LONGEST_ROUND; launch--) {
    const age = time - launches.time[launch];
    if (age < 0 || age >= debrief.roundLives[launch]) continue;
    const path = roundPath({ launches, weather }, launch);
    if (shows(unpackId(launches.shooter[launch])))
      stage.line(path(time), path(time - Math.min(age, TRACER_SECONDS)), TRACER, 0.95, 2);
  }
}
