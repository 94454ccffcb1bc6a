export { least as leastBy } from 'd3-array';

/** NaN for no values. */
export function median(values: number[]): number {
  const sorted = new Float64Array(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const byTime = (a: { time: number }, b: { time: number }): number => a.time - b.time;

/** Works each answer out once, and keeps it for as long as its key lives. */
export function memoize<Key extends object, Answer>(compute: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined && !answers.has(key)) answers.set(key, (answer = compute(key)));
    return answer as Answer;
  };
}

export const isIn =
  ({ from, to }: { from: number; to: number }) =>
  ({ time }: { time: number }): boolean =>
    time >= from && time <= to;
