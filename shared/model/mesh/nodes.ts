import { attitudeOf, axesOf, blendAxes, toWorld } from '../../geometry/attitude';
import { compose, placed, type Transform } from '../../geometry/transform';
import { lerp, subtract } from '../../geometry/vec3';
import type { ModelNode, NodeState } from './model';

const STILL: NodeState = { offset: [0, 0, 0], attitude: [0, 0, 0], visible: true };

export const restState = ({ states }: ModelNode): NodeState => states[0] ?? STILL;

/** A state by number; at rest if there is none such. */
export const pickState = (node: ModelNode, state: number): NodeState => node.states[state] ?? restState(node);

/** The game's blend from state 0 to another. It shows a part unless that is within 1% of its only hidden end. */
export function mixStates(node: ModelNode, fraction: number, toward = 1): NodeState {
  const from = node.states[0];
  const to = node.states[toward];
  if (!to) return restState(node);
  const hidden = from.visible ? !to.visible && fraction > 0.99 : to.visible && fraction < 0.01;
  if (fraction === 0 || fraction === 1) return { ...(fraction ? to : from), visible: !hidden };
  return {
    offset: lerp(from.offset, to.offset, fraction),
    attitude: attitudeOf(blendAxes(axesOf(from.attitude), axesOf(to.attitude), fraction)),
    visible: !hidden,
  };
}

/** Toward state 1 for a positive value and state 2 for a negative one. */
export const signedState = (node: ModelNode, value: number): NodeState =>
  mixStates(node, Math.abs(value), value < 0 ? 2 : 1);

/** Each node's transform into the model's frame; null where it is hidden. A hidden node's children still show. */
export function poseNodes(
  nodes: ModelNode[],
  stateOf: (node: ModelNode) => NodeState = restState,
): (Transform | null)[] {
  const transforms: Transform[] = [];
  return nodes.map((node) => {
    const { offset, attitude, visible } = stateOf(node);
    const axes = axesOf(attitude);
    const local = compose(node.placement, placed(subtract(offset, toWorld(axes, node.pivot)), axes));
    const transform = node.parent < 0 ? local : compose(transforms[node.parent], local);
    transforms.push(transform);
    return visible ? transform : null;
  });
}
