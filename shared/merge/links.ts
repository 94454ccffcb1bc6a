import { median } from '../model/collections';
import { distance } from '../geometry/vec3';
import type { Replay } from '../model/replay/model';
import { isNamesake, objectKey, type Named } from '../model/replay/names';
import { positionAt } from '../model/replay/pose';
import { countSteps } from '../model/step-limit';
import { bestChain, shiftOf } from './chain';
import { composed, inverse, shiftedClock, timeOn, type Clock } from './clock';
import { freezesIn } from './freezes';
import { SAME_PATH, type Landmark, type LandmarkIndex, type Pass } from './landmark-index';
import { flownIn, LANDMARK_WIDTH, type Sketch, type SortieSketch } from './sketch';
import { solveTimings, type Overlap } from './timing';

/** Two recordings of one match. */
export interface Link extends Overlap {
  /** From the first one's time to the second's. */
  clock: Clock;
  /** They have the same samples: both come from one game's recording. */
  isIdentical: boolean;
  /** False if they agree for a while beyond doubt, but no clock makes them agree throughout. */
  isAligned: boolean;
}

/** Copies of an aircraft lie within 2 m of its own track as a rule; those of one recording, within its rounding. */
const CLOSE = { online: 5, offline: 0.2 };
/** The share of landmarks that must agree. Online, a dead link leaves aircraft coasting until someone notices. */
const AGREEMENT = { online: 0.75, offline: 0.98 };
/** Lag, and the time that aircraft take to show after logging on, stay within this many seconds. */
const SLACK = { online: 3, offline: 0.3 };
/** How many passes that no other flight would make show one match: ordinarily, and even when other passes disagree. */
const LEAST_EVIDENCE = 2;
const STRONG_EVIDENCE = 10;

/** A person can fly the same line from a spawn point on any night, and a computer pilot the same route. */
function isEvidence({ landmark, sortie, time, miss }: Pass, close: number): boolean {
  const isPerson = sortie.flownBy !== 'unknown' || landmark.sortie.flownBy !== 'unknown';
  const hasTurned = time >= (sortie.turnsAt ?? Infinity) || landmark.time >= (landmark.sortie.turnsAt ?? Infinity);
  return isPerson && hasTurned && miss < close;
}

/** Whether the first lies within the second's time. */
export const liesWithin = (first: Sketch, second: Sketch, clock: Clock): boolean =>
  timeOn(clock, first.from) > second.from - 1 && timeOn(clock, first.to) < second.to + 1;

/** Returns what finds those of a sketch's sorties that have a name and type, and are flying at a time. */
function sortieFinder({ sorties }: Sketch, slack: number): (like: Named, time: number) => number[] {
  const byKey = Map.groupBy(sorties.keys(), (i) => objectKey(sorties[i]));
  return (like, time) => {
    const alike = byKey.get(objectKey(like)) ?? [];
    countSteps(20 + alike.length);
    return alike.filter(
      (i) => time > sorties[i].from - slack && time < sorties[i].to + slack && isNamesake(sorties[i], like),
    );
  };
}

/** A replay, to be compared with sketches of others. */
export class Comparison {
  private readonly tracks;
  /** By the sketch whose landmarks they go by. */
  readonly passes: Map<Sketch, Pass[]>;

  constructor(
    replay: Replay,
    readonly sketch: Sketch,
    private readonly index: LandmarkIndex,
  ) {
    this.tracks = flownIn(replay).map(({ track }) => track);
    const passes = sketch.sorties.flatMap((sortie, i) => index.passesOf(sketch.field, sortie, this.tracks[i]));
    this.passes = Map.groupBy(passes, ({ landmark }) => landmark.sketch);
  }

  /** With each sketch in the index that is of the same match. */
  links(): Link[] {
    return [...this.passes.keys()].flatMap((first) => this.linkWith(first) ?? []);
  }

  linkWith(first: Sketch): Link | null {
    const second = this.sketch;
    const how = first.online || second.online ? 'online' : 'offline';
    const isTelling = (pass: Pass): boolean => pass.isSample || isEvidence(pass, CLOSE[how]);
    if (!this.passes.get(first)?.some(isTelling)) return null;
    const chain = bestChain(this.passes.get(first) ?? []);
    const evidence = chain.filter((pass) => isEvidence(pass, CLOSE[how]));
    const isIdentical = chain.filter(({ isSample }) => isSample).length > 0.8 * chain.length;
    const isSteady = isIdentical || how === 'offline';
    const overlap = { first, second, chain, freezes: isSteady ? [] : freezesIn(first, second, chain) };
    const clock = isSteady ? shiftedClock(median(chain.map(shiftOf))) : clockOf(overlap);
    const isCut = isIdentical && (liesWithin(first, second, clock) || liesWithin(second, first, inverse(clock)));
    if (evidence.length < LEAST_EVIDENCE && !isCut) return null;

    const isAligned = this.agreesWith(first, clock, isSteady ? 'offline' : how, overlap.freezes);
    const own = evidence.filter(({ landmark, sortie }) => [landmark.sortie, sortie].some(isOwn));
    // Offline, a flight that is resumed from a replay begins as that one did, and is another flight.
    return isAligned || (how === 'online' && own.length >= STRONG_EVIDENCE)
      ? { ...overlap, clock, isIdentical, isAligned }
      : null;
  }

  /** Whether, wherever both were recording, they have the same aircraft in the same places: the recorders' own too. */
  agreesWith(first: Sketch, clock: Clock, how: keyof typeof CLOSE, freezes: Overlap['freezes'] = []): boolean {
    const { sketch: second, tracks } = this;
    const slack = SLACK[how];
    const close = how === 'online' ? SAME_PATH : CLOSE.offline;
    const isWellInside = ({ from, to }: Sketch | SortieSketch, time: number): boolean =>
      time > from + slack && time < to - slack;
    const isRecording = (sketch: Sketch, time: number): boolean =>
      isWellInside(sketch, time) &&
      !freezes.some((freeze) => freeze.sketch === sketch && time > freeze.from - slack && time < freeze.to + slack);
    const isTimely = ({ landmark, time, miss }: Pass): boolean =>
      miss < close && Math.abs(time - timeOn(clock, landmark.time)) < slack;
    const passed = new Map<Landmark, Pass>();
    for (const pass of this.passes.get(first) ?? []) if (isTimely(pass)) passed.set(pass.landmark, pass);
    const inFirst = sortieFinder(first, slack);
    const inSecond = sortieFinder(second, slack);
    const tallies = { all: [0, 0], own: [0, 0] };
    function count(agrees: boolean, isOwnAircraft: boolean): void {
      tallies.all[Number(agrees)]++;
      if (isOwnAircraft) tallies.own[Number(agrees)]++;
    }

    function judge(landmark: Landmark): void {
      const time = timeOn(clock, landmark.time);
      if (!isRecording(second, time)) return;
      const pass = passed.get(landmark);
      if (pass) return count(true, isOwn(landmark.sortie) || isOwn(pass.sortie));
      const namesakes = inSecond(landmark.sortie, time);
      if (!namesakes.length && !second.isWhole) return;
      // One that is slow, or parked, makes no pass.
      const agrees = namesakes.some(
        (i) => distance(positionAt(tracks[i], time), landmark.position) < Math.max(close, 1),
      );
      // A track may end a moment before the other's does, or be cut off.
      if (agrees || !namesakes.length || namesakes.some((i) => isWellInside(second.sorties[i], time)))
        count(agrees, isOwn(landmark.sortie) || namesakes.some((i) => isOwn(second.sorties[i])));
    }
    this.index.landmarksOf(first).forEach(judge);

    const back = inverse(clock);
    for (const sortie of first.isWhole && this.index.holdsAllOf(first) ? second.sorties : [])
      for (let at = 0; at < sortie.landmarks.length; at += LANDMARK_WIDTH) {
        const time = timeOn(back, sortie.landmarks[at]);
        if (isRecording(first, time) && !inFirst(sortie, time).length) count(false, isOwn(sortie));
      }
    return Object.values(tallies).every(([against, agreeing]) => agreeing >= AGREEMENT[how] * (against + agreeing));
  }
}

const isOwn = ({ flownBy }: SortieSketch): boolean => flownBy === 'recorder';

function clockOf(overlap: Overlap): Clock {
  const files = [overlap.first, overlap.second].map((sketch) => ({ sketch, isServer: false, follows: false }));
  const [first, second] = solveTimings(files, [overlap]);
  return composed(first.clock, inverse(second.clock));
}
