import { leastBy, median } from '../model/collections';
import { countSteps } from '../model/step-limit';
import { shiftOf } from './chain';
import type { Pass } from './landmark-index';
import type { Sketch } from './sketch';

/** A stretch of a file's time in which its game hung, and its clock fell behind for good. */
export interface Freeze {
  from: number;
  to: number;
  /** In seconds. */
  lost: number;
}

/** Whose own aircraft a pass is of. Each kind has a lag of its own. */
export type PassKind = 'first' | 'second' | 'both' | 'neither';

export function kindOf({ landmark, sortie }: Pass): PassKind {
  const first = landmark.sortie.flownBy === 'recorder';
  const second = sortie.flownBy === 'recorder';
  return first ? (second ? 'both' : 'first') : second ? 'second' : 'neither';
}

/** The game counts at most this much of one frame. */
export const LONGEST_FRAME = 1;
/** After a stall or a freeze, the game takes about this long to work off the lag of other pilots' aircraft. */
export const SETTLING = 12;
/** Less than this cannot be told from lag. More than `SURE_LOSS` is never lag. */
export const LEAST_LOSS = 0.2;
const SURE_LOSS = 1.5;
/** Shifts are compared by their medians over so many blocks, of so many seconds, on each side. */
const BLOCK = 3;
const BLOCKS_A_SIDE = 10;

interface Point {
  pass: Pass;
  shift: number;
}

/** The shifts, as if all passes were of the commonest kind. */
function withoutLag(chain: Pass[]): Point[] {
  const [common] = leastBy(Map.groupBy(chain, kindOf), ([, { length }]) => -length) ?? [];
  let latest = chain.find((pass) => kindOf(pass) === common) ?? chain[0];
  const gaps = chain.map((pass) => {
    if (kindOf(pass) === common) latest = pass;
    return { kind: kindOf(pass), gap: shiftOf(pass) - shiftOf(latest) };
  });
  const lags = new Map(
    [...Map.groupBy(gaps, ({ kind }) => kind)].map(([kind, all]) => [kind, median(all.map(({ gap }) => gap))]),
  );
  return chain.map((pass) => ({ pass, shift: shiftOf(pass) - (lags.get(kindOf(pass)) ?? 0) }));
}

/** How many of the points belong to the level before a step. */
function splitAt(points: Point[], before: number, after: number): number {
  let best = 1;
  let most = -Infinity;
  let sum = 0;
  points.slice(0, -1).forEach(({ shift }, i) => {
    // Lag moves shifts toward the new level well before they reach it, but never the other way.
    sum += Math.abs(shift - before) < Math.min(0.5, Math.abs(after - before) / 2) ? 1 : -1;
    if (sum > most) {
      best = i + 1;
      most = sum;
    }
  });
  return best;
}

/** The freezes that a chain of passes shows. A clock can only lose time, so the sign of a step tells whose it was. */
export function freezesIn(first: Sketch, second: Sketch, chain: Pass[]): (Freeze & { sketch: Sketch })[] {
  const blocks = [...Map.groupBy(withoutLag(chain), ({ pass }) => Math.floor(pass.landmark.time / BLOCK)).values()];
  const levels = blocks.map((points) => median(points.map(({ shift }) => shift)));
  const found: ReturnType<typeof freezesIn> = [];

  /** Finds the greatest step among these blocks, and then those on each side of it. */
  function search(start: number, end: number): void {
    countSteps(100 * (end - start));
    const steps = levels.slice(start + 1, end).map((_, i) => {
      const at = start + 1 + i;
      const low = Math.max(start, at - BLOCKS_A_SIDE);
      const high = Math.min(end, at + BLOCKS_A_SIDE);
      const before = median(levels.slice(low, at));
      const after = median(levels.slice(at, high));
      const isSettled = Math.min(at - low, high - at) * BLOCK > 2 * SETTLING;
      const size = Math.abs(after - before);
      return { low, high, before, after, size: size > (isSettled ? LEAST_LOSS : SURE_LOSS) ? size : 0 };
    });
    const step = leastBy(steps, ({ size }) => -size);
    if (!step?.size) return;
    const points = blocks.slice(step.low, step.high).flat();
    const split = splitAt(points, step.before, step.after);
    const isSeconds = step.after < step.before;
    const [last, next] = [points[split - 1], points[split]].map(({ pass }) => (isSeconds ? pass : pass.landmark).time);
    // Through the long frame itself, all aircraft still fly on as if nothing had happened.
    const from = last - LONGEST_FRAME;
    const to = Math.max(last, next - LONGEST_FRAME);
    found.push({ sketch: isSeconds ? second : first, from, to, lost: step.size });
    const block = blocks.findIndex((inside, i) => i >= step.low && inside.includes(points[split]));
    search(start, block);
    search(block + 1, end);
  }
  search(0, blocks.length);
  return found;
}

/** One file's freezes, as several links found them, each once and in time order. */
export function distinctFreezes(found: Freeze[]): Freeze[] {
  const distinct: Freeze[] = [];
  for (const { from, to, lost } of found.toSorted((a, b) => a.from - b.from)) {
    const last = distinct.at(-1);
    if (!last || from > last.to + BLOCK) distinct.push({ from, to, lost });
    else Object.assign(last, { from, to: Math.max(from + LONGEST_FRAME, Math.min(to, last.to)) });
  }
  return distinct;
}
