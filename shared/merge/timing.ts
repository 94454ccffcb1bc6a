import { median } from '../model/collections';
import { LeastSquares } from '../geometry/least-squares';
import { countSteps } from '../model/step-limit';
import { shiftOf } from './chain';
import type { Clock } from './clock';
import { distinctFreezes, kindOf, LEAST_LOSS, SETTLING, type Freeze, type freezesIn, type PassKind } from './freezes';
import type { Pass } from './landmark-index';
import type { Sketch } from './sketch';

/** The second file's tracks, going by the first one's landmarks. */
export interface Overlap {
  first: Sketch;
  second: Sketch;
  chain: Pass[];
  freezes: ReturnType<typeof freezesIn>;
}

export interface TimedFile {
  sketch: Sketch;
  isServer: boolean;
  /** It is set by the others, and does not move them. */
  follows: boolean;
}

export interface Timing {
  /** From the file's time to the match's. */
  clock: Clock;
  /** One way, to the server. */
  delay: number;
  /** How much faster than the match's clock it runs: 0.001 is a second in a thousand. */
  drift: number;
  freezes: Freeze[];
}

/** Assumed where nothing better is known, as when two pilots' files meet with no third pilot flying. */
const USUAL_DELAY = 0.08;
const WEIGHTS = { assumed: 0.02, noDrift: 0.05, follower: 0.01, fixed: 100 };
/** The unknown for drift is in seconds for each so many, which keeps it of a size with the others. */
const DRIFT_SCALE = 1000;
/** Passes of one kind within so many seconds give one equation, by their median. */
const STRETCH = 20;

/** What multiplies the first and the second file's delays to give how much later the second shows an aircraft. */
const LATER_BY: Record<PassKind, [number, number]> = {
  first: [1, 1],
  second: [-1, -1],
  both: [0, 0],
  neither: [-1, 1],
};

type Terms = [unknown: number, factor: number][];

/** One file's unknowns stand together: its offset, drift and delay, and then the loss of each freeze. */
class Unknowns {
  constructor(
    readonly file: TimedFile,
    readonly freezes: Freeze[],
    readonly offset: number,
    readonly drift = offset + 1,
    readonly delay = offset + 2,
    readonly losses = freezes.map((_, i) => offset + 3 + i),
  ) {}

  passed(time: number): number {
    return this.freezes.filter(({ to }) => time >= to).length;
  }

  isSettling(time: number): boolean {
    return this.freezes.some(({ from, to }) => time > from && time < to + SETTLING);
  }

  /** What is added to a time of this file to give the match's. */
  at(time: number, sign = 1): Terms {
    const { from, to } = this.file.sketch;
    const losses = this.losses.slice(0, this.passed(time)).map((loss): Terms[0] => [loss, sign]);
    return [[this.offset, sign], [this.drift, (sign * (time - (from + to) / 2)) / DRIFT_SCALE], ...losses];
  }
}

function addAssumptions(
  equations: LeastSquares,
  { file, freezes, drift, delay, losses }: Unknowns,
  isOnline: boolean,
): void {
  const scale = file.follows ? WEIGHTS.follower : 1;
  const isDirect = file.isServer || !isOnline;
  equations.add([[delay, 1]], isDirect ? 0 : USUAL_DELAY, scale * (isDirect ? WEIGHTS.fixed : WEIGHTS.assumed));
  equations.add([[drift, 1]], 0, scale * WEIGHTS.noDrift);
  losses.forEach((loss, i) => equations.add([[loss, 1]], freezes[i].lost, scale * WEIGHTS.assumed));
}

function addOverlap(equations: LeastSquares, first: Unknowns, second: Unknowns, chain: Pass[]): void {
  const steady = chain.filter(({ landmark, time }) => !first.isSettling(landmark.time) && !second.isSettling(time));
  const stretches = Map.groupBy(
    steady.length ? steady : chain,
    (pass) =>
      `${kindOf(pass)} ${Math.floor(pass.time / STRETCH)} ${first.passed(pass.landmark.time)} ${second.passed(pass.time)}`,
  );
  const weight = first.file.follows || second.file.follows ? WEIGHTS.follower : 1;
  for (const passes of stretches.values()) {
    const middle = passes.sort((a, b) => shiftOf(a) - shiftOf(b))[passes.length >> 1];
    const [ofFirst, ofSecond] = LATER_BY[kindOf(middle)];
    const terms: Terms = [...first.at(middle.landmark.time), ...second.at(middle.time, -1)];
    countSteps(terms.length ** 2);
    equations.add([...terms, [first.delay, ofFirst], [second.delay, ofSecond]], shiftOf(middle), weight);
  }
}

function solve(files: TimedFile[], overlaps: Overlap[], freezes: Freeze[][]): Timing[] {
  let count = 0;
  const all = files.map(
    (file, i) => new Unknowns(file, freezes[i], (count += 3 + freezes[i].length) - 3 - freezes[i].length),
  );
  countSteps(count ** 3 / 20);
  const bySketch = new Map(all.map((unknowns) => [unknowns.file.sketch, unknowns]));
  const isOnline = files.some(({ sketch }) => sketch.online);
  const equations = new LeastSquares(count);
  equations.add([[all[0].offset, 1]], 0, WEIGHTS.fixed);
  for (const unknowns of all) addAssumptions(equations, unknowns, isOnline);
  for (const { first, second, chain } of overlaps) {
    const a = bySketch.get(first);
    const b = bySketch.get(second);
    if (a && b) addOverlap(equations, a, b, chain);
  }
  const solution = equations.solve();

  const leaders = all.some(({ file }) => !file.follows) ? all.filter(({ file }) => !file.follows) : all;
  const servers = leaders.filter(({ file }) => file.isServer);
  const pace = 1 + median((servers.length ? servers : leaders).map(({ drift }) => solution[drift])) / DRIFT_SCALE;
  const solved = (unknowns: Unknowns, time: number): number =>
    unknowns.at(time).reduce((sum, [unknown, factor]) => sum + solution[unknown] * factor, time) / pace;
  const zero = Math.min(...all.map((unknowns) => solved(unknowns, 0)));
  return all.map((unknowns) => {
    const corners = [0, unknowns.file.sketch.to, ...unknowns.freezes.flatMap(({ from, to }) => [from, to])];
    const from = [...new Set(corners)].sort((a, b) => a - b);
    return {
      clock: { from, to: from.map((time) => solved(unknowns, time) - zero) },
      delay: Math.max(0, solution[unknowns.delay]),
      drift: pace / (1 + solution[unknowns.drift] / DRIFT_SCALE) - 1,
      freezes: unknowns.freezes.map((freeze, i) => ({ ...freeze, lost: solution[unknowns.losses[i]] })),
    };
  });
}

/**
 * Another pilot's aircraft shows late by that pilot's delay and one's own. So the passes give equations in the files'
 * clocks and delays, and seeing each other both ways tells the two apart. The match's clock starts with the first that
 * did, and runs at the pace of the server's, or else of the middle one.
 */
export function solveTimings(files: TimedFile[], overlaps: Overlap[]): Timing[] {
  const found = Map.groupBy(
    overlaps.flatMap(({ freezes }) => freezes),
    ({ sketch }) => sketch,
  );
  for (let freezes = files.map(({ sketch }) => distinctFreezes(found.get(sketch) ?? [])); ;) {
    const timings = solve(files, overlaps, freezes);
    // What one link took for a freeze, the others may show to be lag.
    const real = timings.map((timing) => timing.freezes.filter(({ lost }) => lost > LEAST_LOSS));
    if (real.flat().length === freezes.flat().length) return timings;
    freezes = real;
  }
}
