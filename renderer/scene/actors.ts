import { radiusOf } from '#shared/geometry/bounds';
import { clamp, mix } from '#shared/geometry/scalar';
import type { Transform } from '#shared/geometry/transform';
import type { Model } from '#shared/mesh/model';
import type { Replay, ReplayObject } from '#shared/replay/model';
import { isPresent, poseAt, stateAt } from '#shared/replay/pose';
import { isFalling } from '#shared/replay/track';
import { teamOf } from '../common/teams';
import type { Rgba, Stage } from './gl/stage';
import { mayShow, pixelsPerMetre, project, type Pixel, type View } from './view';

/** An object as it stands in one frame. */
export interface Actor {
  object: ReplayObject;
  pose: Transform;
  model: Model;
  /** How much the model is enlarged to stay visible. */
  size: number;
  /** Null behind the camera. */
  pixel: Pixel | null;
  pixelRadius: number;
  destroyed: boolean;
}

/** Distant models grow so as to keep this radius on the screen. */
const LEAST_PIXELS = { aircraft: 13, ground: 5 };
const MOST_GROWTH = { aircraft: Infinity, ground: 12 };
const WRECK: Rgba = [0.13, 0.12, 0.11, 0.92];

export const modelRadius = ({ bounds }: Model): number => Math.max(1, bounds ? radiusOf(bounds) : 0);

export function actorsAt(replay: Replay, time: number, view: View, modelFor: (object: ReplayObject) => Model): Actor[] {
  const actors: Actor[] = [];
  for (const object of [...replay.aircraft, ...replay.ground]) {
    const pose = isPresent(object, time) && poseAt(object, time);
    if (!pose) continue;
    const model = modelFor(object);
    const truePixels = modelRadius(model) * pixelsPerMetre(view, pose.position);
    const size = clamp(LEAST_PIXELS[object.kind] / truePixels, 1, MOST_GROWTH[object.kind]);
    const state = stateAt(object, time);
    const destroyed = object.kind === 'ground' ? state !== 0 : isFalling(state);
    actors.push({
      object,
      pose,
      model,
      size,
      pixel: project(view, pose.position),
      pixelRadius: truePixels * size,
      destroyed,
    });
  }
  return actors;
}

function tintOf({ object, size, destroyed }: Actor): Rgba {
  if (destroyed) return WRECK;
  const near = object.kind === 'aircraft' ? 0.5 : 0.15;
  return [...teamOf(object).rgb, mix(near, 0.9, clamp((size - 1) / 2, 0, 1))];
}

export function drawActors(stage: Stage, view: View, actors: Actor[]): void {
  for (const actor of actors) {
    const { model, pose, size } = actor;
    if (actor.pixelRadius < 0.5 || !mayShow(view, pose.position, 2 * modelRadius(model) * size)) continue;
    stage.model(model, pose, { size, tint: tintOf(actor), isObject: true });
  }
}

const PICK_MARGIN = 12;

/** The actor under the pointer; aircraft win over what lies beneath them. */
export function actorAt(actors: Actor[], [x, y]: Pixel): Actor | undefined {
  const miss = ({ pixel }: Actor): number => (pixel ? Math.hypot(pixel[0] - x, pixel[1] - y) : Infinity);
  const rank = (actor: Actor): number => miss(actor) + (actor.object.kind === 'ground' ? 1000 : 0);
  return actors
    .filter((actor) => miss(actor) < actor.pixelRadius * 0.7 + PICK_MARGIN)
    .sort((a, b) => rank(a) - rank(b))[0];
}
