import { boundsOf, centreOf } from '#shared/geometry/bounds';
import { toWorld } from '#shared/geometry/attitude';
import { scatter } from '#shared/geometry/scalar';
import { applyTo, compose, intoFrame, type Transform } from '#shared/geometry/transform';
import {
  addScaled,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  UP,
  vec3At,
  type Vec3,
} from '#shared/geometry/vec3';
import { leastBy, memoize } from '#shared/model/collections';
import type { Model } from '#shared/model/mesh/model';
import { pickState, poseNodes } from '#shared/model/mesh/nodes';
import { between } from '#shared/model/replay/pose';
import { AircraftFlag, AircraftStatus, statusOf } from '#shared/model/replay/track';
import type { Look, Stage } from '../gl/stage';
import type { Actor } from './actors';

/** DNM classes. */
const FLAME = 2;
const ROTOR = 3;
const SPINNER = 24;
const FLAME_COLOUR: Vec3 = [1, 0.45, 0.12];
const BLADE_COLOUR: Vec3 = [0.22, 0.23, 0.25];

/** A node's corners and those of all that hangs on it, in the model's frame, with flames lit. */
function shapeOf({ nodes, surfaces }: Model, top: number): { frame: Transform; corners: Vec3[] } {
  const parts = poseNodes(nodes, (node) => ({
    ...pickState(node, node.kind === FLAME ? 1 : 0),
    visible: true,
  })) as Transform[];
  const isUnder = nodes.map(() => false);
  nodes.forEach(({ parent }, i) => (isUnder[i] = i === top || isUnder[parent]));
  const corners: Vec3[] = [];
  for (const { positions, tags } of surfaces)
    for (let i = 0; i < tags.length / 2; i++)
      if (isUnder[tags[2 * i]]) corners.push(applyTo(parts[tags[2 * i]], vec3At(positions, 3 * i)));
  return { frame: parts[top], corners };
}

const nodesOf = ({ nodes }: Model, ...kinds: number[]): number[] =>
  nodes.flatMap(({ kind }, i) => (kinds.includes(kind) ? i : []));

/** The disc that each rotor or propeller sweeps, in its node's frame. */
const discsOf = memoize((model: Model) =>
  nodesOf(model, ROTOR, SPINNER).flatMap((node) => {
    const { kind, spinAxis, pivot } = model.nodes[node];
    const axis = kind === ROTOR ? UP : normalize(spinAxis);
    const { frame, corners } = shapeOf(model, node);
    const points = corners.map((corner) => subtract(intoFrame(frame, corner), pivot));
    const tip = leastBy(points, (point) => -length(cross(axis, point)));
    if (!tip) return [];
    const along = addScaled(tip, axis, -dot(tip, axis));
    return { node, centre: addScaled(pivot, axis, dot(tip, axis)), along, across: cross(axis, along) };
  }),
);

/** Where each afterburner's flame starts. One node may hold the flames of two engines. */
const nozzlesOf = memoize((model: Model) =>
  nodesOf(model, FLAME).flatMap((node) => {
    const { corners } = shapeOf(model, node);
    const whole = boundsOf(corners);
    if (!whole) return [];
    const isTwin = whole.max[0] - whole.min[0] > 1.6 * (whole.max[1] - whole.min[1]);
    const middle = centreOf(whole)[0];
    const halves = isTwin ? [-1, 1].map((side) => corners.filter(([x]) => (x - middle) * side > 0)) : [corners];
    return halves.flatMap((half) => {
      const box = boundsOf(half);
      const [x, y] = box ? centreOf(box) : [];
      return box ? { position: [x, y, box.max[2]] as Vec3, radius: Math.min((box.max[1] - box.min[1]) / 2, 1) } : [];
    });
  }),
);

function drawAfterburners(stage: Stage, { object: { track }, vehicle }: Actor, at: Transform, time: number): void {
  const { model, data, isStandIn } = vehicle;
  if (!track.time.length || !data.hasAfterburner) return;
  if (!(statusOf(track, between(track, time).before, AircraftStatus.flags) & AircraftFlag.afterburner)) return;
  const tail: Vec3 = [0, 0, model.bounds?.min[2] ?? 0];
  const pulse = 0.9 + 0.2 * scatter(Math.floor(time * 30));
  for (const { position, radius } of isStandIn ? [{ position: tail, radius: 0.45 }] : nozzlesOf(model)) {
    const behind = (radii: number): Vec3 => addScaled(applyTo(at, position), at.forward, -radii * radius);
    const size = radius * length(at.up);
    stage.sprite(behind(2), 4.5 * size * pulse, FLAME_COLOUR, 0.5, { kind: 'glow' });
    stage.sprite(behind(5), 1.7 * size, FLAME_COLOUR, 0.9, {
      kind: 'glow',
      along: scale(at.forward, 8 * radius * pulse),
    });
  }
}

/** An aircraft's afterburner glow, and the blur of its rotors and propellers. `parts` are those of its finest model. */
export function drawEngines(stage: Stage, actor: Actor, at: Transform, parts: Look['parts'], time: number): void {
  drawAfterburners(stage, actor, at, time);
  for (const { node, centre, along, across } of parts ? discsOf(actor.vehicle.model) : []) {
    const part = parts?.[node];
    if (!part) continue;
    const frame = compose(at, part);
    const style = { kind: 'disc', along: toWorld(frame, along), across: toWorld(frame, across) } as const;
    stage.sprite(applyTo(frame, centre), 1, BLADE_COLOUR, 0.26, style);
  }
}
