import { median as medianOf } from 'd3-array';

export { group as groupBy, least as leastBy } from 'd3-array';

/** NaN for no values. */
export const median = (values: number[]): number => medianOf(values) ?? NaN;

export const byTime = (a: { time: number }, b: { time: number }): number => a.time - b.time;

/** Works each answer out once, and keeps it for as long as its key lives. */
export function remembering<Key extends object, Answer>(workOut: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, workOut(key));
    return answers.get(key) as Answer;
  };
}

export const isIn =
  ({ from, to }: { from: number; to: number }) =>
  ({ time }: { time: number }): boolean =>
    time >= from && time <= to;
