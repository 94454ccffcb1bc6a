import { contentHash } from '../model/replay/content-hash';
import type { Replay } from '../model/replay/model';
import { recorderName } from '../model/replay/recorder';
import { inverse, shiftedClock } from './clock';
import { LandmarkIndex } from './landmark-index';
import { Comparison, liesWithin, type Link } from './links';
import { sketchOf, type Sketch } from './sketch';

const LANDMARKS_A_SECOND = 2;

export interface Finding {
  sketch: Sketch;
  /** With the files before it. A copy has only the one with its original. */
  links: Link[];
  /** It is a copy or a cut of an earlier file, and holds nothing that this one lacks. */
  isCopy: boolean;
}

/** Finds the files of one match, taking them one at a time and keeping only a sketch of each. The fullest should come first. */
export class MatchFinder {
  private readonly index = new LandmarkIndex();
  private readonly recorders = new Map<Sketch, string | null>();
  private readonly byHash = new Map<string, Sketch>();

  add(replay: Replay): Finding {
    const { index } = this;
    const sketch = sketchOf(replay, LANDMARKS_A_SECOND);
    const recorder = recorderName(replay);
    const hash = `${contentHash(replay)} ${recorder} ${replay.start}`;
    const twin = this.byHash.get(hash);
    // Nothing need fly in a file for its exact copy to be known.
    const same = { second: sketch, chain: [], freezes: [], clock: shiftedClock(0), isIdentical: true, isAligned: true };
    if (twin) return { sketch, links: [{ ...same, first: twin }], isCopy: true };
    this.byHash.set(hash, sketch);
    const links = new Comparison(replay, sketch, index).links();
    const covering = links.filter(
      ({ first, clock, isAligned }) => isAligned && liesWithin(sketch, first, inverse(clock)),
    );
    const original = covering.find(
      ({ first, isIdentical }) =>
        isIdentical &&
        (first.isWhole || !sketch.isWhole) &&
        (recorder === null || recorder === this.recorders.get(first)),
    );
    if (original) return { sketch, links: [original], isCopy: true };
    // Where another file has every aircraft, this one adds only its own pilot. So the index does not grow with
    // the square of the files.
    const isKnown = recorder !== null && covering.some(({ first }) => first.isWhole && index.holdsAllOf(first));
    index.add(sketch, isKnown ? sketch.sorties.filter(({ flownBy }) => flownBy === 'recorder') : sketch.sorties);
    this.recorders.set(sketch, recorder);
    return { sketch, links, isCopy: false };
  }
}
