import { SAME_PATH, type Pass } from './landmark-index';

/** How much later the track passes a landmark than its own file has it. */
export const shiftOf = ({ time, landmark }: Pass): number => time - landmark.time;

/** Lag makes the shifts of neighbouring passes differ by up to this many seconds. */
const MOST_LAG = 2;
/** A pass is worth about 1. These are the costs of each second of change in the shift, and of a freeze. */
const WANDER_COST = 0.25;
const JUMP_COST = 4;

interface Step {
  pass: Pass;
  score: number;
  before: Step | null;
}

/**
 * An aircraft may go by one place many times. Picks at most one pass of each landmark, so that as many as possible
 * fit one clock, which may jump now and then. In the landmarks' order of time.
 */
export function bestChain(passes: Pass[]): Pass[] {
  /** The best chain so far that ends at each whole second of shift, and the best of all. */
  const bestAt = new Map<number, Step>();
  let best: Step | null = null;

  function extended(pass: Pass): Step {
    const shift = shiftOf(pass);
    const canJump = best && pass.time > best.pass.time - MOST_LAG && best.score > JUMP_COST;
    let before = canJump ? best : null;
    let score = before ? before.score - JUMP_COST : 0;
    for (let second = Math.round(shift) - MOST_LAG; second <= Math.round(shift) + MOST_LAG; second++) {
      const step = bestAt.get(second);
      const reached = step ? step.score - WANDER_COST * Math.abs(shift - shiftOf(step.pass)) : 0;
      if (step && reached > score) {
        before = step;
        score = reached;
      }
    }
    return { pass, before, score: score + (pass.isSample ? 1.5 : 1 - pass.miss / (2 * SAME_PATH)) };
  }

  const inOrder = passes.toSorted((a, b) => a.landmark.time - b.landmark.time);
  for (const alternatives of Map.groupBy(inOrder, ({ landmark }) => landmark).values())
    for (const step of alternatives.map(extended)) {
      const second = Math.round(shiftOf(step.pass));
      if (step.score > (bestAt.get(second)?.score ?? 0)) bestAt.set(second, step);
      if (step.score > (best?.score ?? 0)) best = step;
    }
  const chain: Pass[] = [];
  for (let step: Step | null = best; step; step = step.before) chain.push(step.pass);
  return chain.reverse();
}
