import { groupBy, leastBy } from '../../collections';
import { samplesIn } from '../../replay/model';
import { contentHash } from '../../replay/content-hash';
import { MatchFinder, Sets, type Finding } from './grouping';
import type { Recording, LeftOut } from './match';
import type { Sketch } from './sketch';
import { byRank } from './witness';

export type Found = Recording & Finding;

export interface Selection {
  /** The files of the match that add something to it, the fullest first. */
  originals: Found[];
  /** Those that are copies or cuts of them. */
  copies: Found[];
  leftOut: LeftOut[];
  /** Those of the files left out that are of other matches. */
  others: Recording[];
}

/** The game's own whole files, the longest first, and then clips and files that are cut off. The order given plays no part. */
function fullestFirst(recordings: Recording[]): Recording[] {
  // Of two copies, `m (1).yfs` is the copy.
  const names = new Map(
    recordings.map((one) => [one, `${contentHash(one.replay)} ${1e6 + one.file.length} ${one.file}`]),
  );
  return recordings
    .toSorted((a, b) => ((names.get(a) ?? '') < (names.get(b) ?? '') ? -1 : 1))
    .sort(byRank(({ replay }) => [replay.isCutOff, replay.isExport, -samplesIn(replay), -replay.launches.time.length]));
}

/** Picks the match that most of the files are of, copies not counted. */
export function selectMatch(recordings: Recording[]): Selection {
  const finder = new MatchFinder();
  const found = fullestFirst(recordings).map((recording): Found => ({ ...recording, ...finder.add(recording.replay) }));
  const [aligned, related] = [new Sets<Sketch>(), new Sets<Sketch>()];
  for (const { first, second, isAligned } of found.flatMap(({ links }) => links)) {
    related.join(first, second);
    if (isAligned) aligned.join(first, second);
  }
  const matches = groupBy(
    found.filter(({ isCopy }) => !isCopy),
    ({ sketch }) => aligned.root(sketch),
  );
  const originals = leastBy(matches.values(), ({ length }) => -length) ?? [];
  const [best] = originals;
  const isIn = (sets: Sets<Sketch>, { sketch }: Found): boolean => sets.root(sketch) === sets.root(best.sketch);

  function reasonFor(one: Found): string {
    if (isIn(related, one)) return 'it is of this match, but its clock cannot be aligned with the others';
    if (one.sketch.field !== best.sketch.field)
      return `it is of another match, on ${one.replay.field?.name ?? 'no map'}, not ${best.replay.field?.name ?? 'no map'}`;
    if (!one.sketch.sorties.length) return 'it holds no flight';
    return 'it shares no flight with the others, so it is of another match, or of another part of this one';
  }
  const rest = found.filter((one) => !isIn(aligned, one));
  return {
    originals,
    copies: found.filter((one) => one.isCopy && isIn(aligned, one)),
    leftOut: rest.map((one) => ({ file: one.file, reason: reasonFor(one) })),
    others: rest.filter((one) => !isIn(related, one)).map(({ file, replay }) => ({ file, replay })),
  };
}
