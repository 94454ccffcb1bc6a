import { radiusOf } from '#shared/geometry/bounds';
import { clamp, mix, smoothStep } from '#shared/geometry/scalar';
import { applyTo, intoFrame, scaled, type Transform } from '#shared/geometry/transform';
import { add, lerp, type Vec3 } from '#shared/geometry/vec3';
import { leastBy, memoize } from '#shared/model/collections';
import type { Model } from '#shared/model/mesh/model';
import { poseNodes } from '#shared/model/mesh/nodes';
import type { ReplayObject } from '#shared/model/replay/model';
import { isPresent, poseAt, stateAt } from '#shared/model/replay/pose';
import { shadeOf, teamOf, type Shade } from '#shared/model/replay/teams';
import { isFalling } from '#shared/model/replay/track';
import { driveOf } from '#shared/model/world/animation';
import { lampsOf, whitenessOf } from '#shared/model/world/landing-aid';
import type { Vehicle } from '#shared/model/world/vehicle';
import type { SceneContent } from '../content';
import { isDimmed, isInFight, type Frame } from '../frame';
import type { Look, Rgba, Stage } from '../gl/stage';
import { mayShow, pixelsPerMetre, project, type Pixel, type View } from '../view';
import { drawEngines } from './engines';
import { drawStores } from './stores';

/** An object as it stands in one frame. */
export interface Actor {
  object: ReplayObject;
  pose: Transform;
  vehicle: Vehicle;
  /** How much the model is enlarged. */
  size: number;
  /** Null behind the camera. */
  pixel: Pixel | null;
  pixelRadius: number;
  destroyed: boolean;
  shade: Shade;
  dimmed: boolean;
}

/** At automatic scale, distant models grow so as to keep this radius on the screen. */
const LEAST_PIXELS = { aircraft: 14, inFight: 26, dimmed: 8, ground: 4 };
/** The game's buildings keep their size; what moves or shoots may grow this much. */
const MOST_GROUND_GROWTH = 12;
/** Below these radii the coarse model is drawn, and a ground object's parts stay at rest. */
const COARSE_PIXELS = 30;
const STILL_PIXELS = 8;
/** Above this radius, an aircraft may shade itself. */
const SHADED_PIXELS = 50;
const HIGHEST_SHADOW = 500;
const LAMP_RANGE = 9000;
const DIMMED: Rgba = [0.5, 0.53, 0.57, 0.9];
const WRECK: Rgba = [0.05, 0.05, 0.05, 0.6];

export const modelRadius = memoize(({ bounds }: Model): number => Math.max(1, bounds ? radiusOf(bounds) : 0));

function sizeOf(
  { kind }: ReplayObject,
  { isStandIn, data, deck }: Vehicle,
  truePixels: number,
  modelScale: number,
  leastPixels: number,
): number {
  if (kind === 'aircraft') return modelScale || Math.max(1, leastPixels / truePixels);
  const isUnit = !deck && (isStandIn || data.gunRange > 0 || data.missileRange > 0);
  return isUnit ? modelScale || clamp(LEAST_PIXELS.ground / truePixels, 1, MOST_GROUND_GROWTH) : 1;
}

export function actorsAt(
  objects: ReplayObject[],
  content: SceneContent,
  view: View,
  vehicleFor: (object: ReplayObject) => Vehicle,
): Actor[] {
  const { time, replay, display } = content;
  const actors: Actor[] = [];
  for (const object of objects) {
    const pose = isPresent(object, time) && poseAt(object, time);
    if (!pose) continue;
    const vehicle = vehicleFor(object);
    const truePixels = modelRadius(vehicle.model) * pixelsPerMetre(view, pose.position);
    const dimmed = isDimmed(content, object);
    const role = dimmed ? 'dimmed' : isInFight(content, object.id) ? 'inFight' : 'aircraft';
    const size = sizeOf(object, vehicle, truePixels, display.modelScale, LEAST_PIXELS[role]);
    const state = stateAt(object, time);
    const destroyed = object.kind === 'ground' ? state !== 0 : isFalling(state);
    actors.push({
      object,
      pose,
      vehicle,
      size,
      pixel: project(view, pose.position),
      pixelRadius: truePixels * size,
      destroyed,
      shade: object.kind === 'aircraft' ? shadeOf(replay, object) : teamOf(object),
      dimmed,
    });
  }
  return actors;
}

/** A real model keeps its own paint until it is too small to know. */
function tintOf({ object, vehicle, size, pixelRadius, destroyed, shade, dimmed }: Actor): Rgba {
  if (destroyed) return WRECK;
  if (dimmed) return DIMMED;
  const near = !vehicle.isStandIn ? 0 : object.kind === 'aircraft' ? 0.5 : 0.15;
  const isSymbol = pixelRadius < LEAST_PIXELS[object.kind === 'aircraft' ? 'inFight' : 'aircraft'] + 1;
  return [...shade.rgb, mix(near, 0.9, isSymbol ? clamp((size - 1) / 2, 0, 1) : 0)];
}

/** The height of the terrain under a point, or of a deck if one lies between. */
export function floorUnder(point: Vec3, actors: Actor[], terrain: (point: Vec3) => number): number {
  let floor = terrain(point);
  for (const { vehicle, pose } of actors) {
    if (!vehicle.deck) continue;
    const { min, max } = vehicle.deck;
    const [x, y, z] = intoFrame(pose, point);
    if (x > min[0] && x < max[0] && z > min[2] && z < max[2] && y > max[1])
      floor = Math.max(floor, applyTo(pose, [x, max[1], z])[1]);
  }
  return floor;
}

/** The model pressed flat onto the slope straight below it. */
function drawShadow(
  stage: Stage,
  model: Model,
  at: Transform,
  parts: Look['parts'],
  floorAt: (point: Vec3) => number,
): void {
  const [x, y, z] = at.position;
  const floor = floorAt(at.position);
  if (y - floor > HIGHEST_SHADOW) return;
  const slope = (step: Vec3): number => {
    const rise = floorAt(add(at.position, step)) - floor;
    // More than this is a deck's edge or a cliff, not a slope.
    return Math.abs(rise) < 2 ? rise : 0;
  };
  const eastward = slope([1, 0, 0]);
  const northward = slope([0, 0, 1]);
  const flat = ([east, , north]: Vec3): Vec3 => [east, east * eastward + north * northward, north];
  const shadow = {
    position: [x, floor + 0.05, z] as Vec3,
    right: flat(at.right),
    up: flat(at.up),
    forward: flat(at.forward),
  };
  stage.model(model, shadow, {
    role: 'shadow',
    parts,
    tint: [0, 0, 0, 0.42 * smoothStep(HIGHEST_SHADOW, 0, y - floor)],
  });
}

/** A PAPI's or a VASI's lights, in the colours that they show the camera. They are seen from miles away. */
function drawLamps(stage: Stage, view: View, { vehicle: { model, data }, pose, destroyed }: Actor): void {
  const eye = intoFrame(pose, view.eye.position);
  if (!data.landingAid || destroyed || eye[2] <= 0 || eye[2] > LAMP_RANGE) return;
  for (const { position, radius, quarter } of lampsOf(model)) {
    const white = whitenessOf(data.landingAid, quarter, eye);
    // In front of its box, by enough for the depth buffer.
    const place = lerp(applyTo(pose, position), view.eye.position, 0.02);
    stage.sprite(place, radius, [1, white, white], 1, { leastPixels: 2.2 });
  }
}

/** Aircraft cast shadows on the ground if `floorAt` is given. */
export function drawActors(stage: Stage, frame: Frame, floorAt?: (point: Vec3) => number): void {
  const { view, actors, time, subject } = frame;
  const large = actors.filter(
    ({ object, pixel, pixelRadius }) => object.kind === 'aircraft' && pixel && pixelRadius > SHADED_PIXELS,
  );
  const caster =
    frame.hasEffects && leastBy(large, ({ object, pixelRadius }) => (object === subject ? -Infinity : -pixelRadius));
  for (const actor of actors) {
    const { object, vehicle, pose, size, pixelRadius } = actor;
    const castsShadow = floorAt && object.kind === 'aircraft' && pixelRadius / size > 2;
    const shows = pixelRadius > 0.6 && mayShow(view, pose.position, 2 * modelRadius(vehicle.model) * size);
    if (vehicle.data.landingAid) drawLamps(stage, view, actor);
    if (!shows && !castsShadow) continue;
    const model = (pixelRadius < COARSE_PIXELS && vehicle.coarse) || vehicle.model;
    const moves =
      model.nodes.length > 0 && (object.kind === 'aircraft' || (pixelRadius > STILL_PIXELS && !actor.destroyed));
    let parts = moves ? poseNodes(model.nodes, driveOf(object, vehicle.data, pose, time)) : undefined;
    // The lamps stand in for the model's own, which are red.
    if (vehicle.data.landingAid && lampsOf(model).length) parts = poseNodes(model.nodes).with(0, null);
    const at = scaled(pose, size);
    if (shows) stage.model(model, at, { role: 'object', tint: tintOf(actor), parts });
    if (shows && vehicle.bridge) stage.model(vehicle.bridge, at, { role: 'object', tint: tintOf(actor) });
    if (castsShadow) drawShadow(stage, model, pose, parts, floorAt);
    if (!shows || object.kind !== 'aircraft') continue;
    if (actor === caster) stage.caster(model, at, 1.15 * modelRadius(model) * size, parts);
    if (pixelRadius > COARSE_PIXELS) drawStores(stage, frame, actor, at, tintOf(actor));
    if (!actor.destroyed && size < 2) drawEngines(stage, actor, at, model === vehicle.model ? parts : undefined, time);
  }
}

const PICK_MARGIN = 12;

/** The actor under the pointer; aircraft win over what lies beneath them. */
export function actorAt(actors: Actor[], [x, y]: Pixel): Actor | undefined {
  const miss = ({ pixel }: Actor): number => (pixel ? Math.hypot(pixel[0] - x, pixel[1] - y) : Infinity);
  const rank = (actor: Actor): number => miss(actor) + (actor.object.kind === 'ground' ? 1000 : 0);
  const isUnder = (actor: Actor): boolean =>
    actor.vehicle.data.isGameObject && miss(actor) < Math.min(actor.pixelRadius * 0.7, 150) + PICK_MARGIN;
  return actors.filter(isUnder).sort((a, b) => rank(a) - rank(b))[0];
}
