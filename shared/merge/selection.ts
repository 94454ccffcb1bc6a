import { leastBy } from '../model/collections';
import { msg, type Message } from '../model/message';
import { contentHash } from '../model/replay/content-hash';
import { samplesIn } from '../model/replay/model';
import { UnionFind } from '../model/union-find';
import { MatchFinder, type Finding } from './grouping';
import type { LeftOut, Recording } from './match';
import type { Sketch } from './sketch';
import { byRank } from './synced-recording';

export type LinkedRecording = Recording & Finding;

export interface Selection {
  /** The files of the match that add something to it, the fullest first. */
  originals: LinkedRecording[];
  /** The files that are copies or cuts of those. */
  copies: LinkedRecording[];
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
  const found = fullestFirst(recordings).map((recording): LinkedRecording => ({
    ...recording,
    ...finder.add(recording.replay),
  }));
  const aligned = new UnionFind<Sketch>();
  const related = new UnionFind<Sketch>();
  for (const { first, second, isAligned } of found.flatMap(({ links }) => links)) {
    related.join(first, second);
    if (isAligned) aligned.join(first, second);
  }
  const matches = Map.groupBy(
    found.filter(({ isCopy }) => !isCopy),
    ({ sketch }) => aligned.root(sketch),
  );
  const originals = leastBy(matches.values(), ({ length }) => -length) ?? [];
  const [best] = originals;
  const isIn = (sets: UnionFind<Sketch>, { sketch }: LinkedRecording): boolean =>
    sets.root(sketch) === sets.root(best.sketch);

  function reasonFor(one: LinkedRecording): Message {
    if (isIn(related, one)) return msg('merge.unaligned');
    if (one.sketch.field !== best.sketch.field)
      return msg('merge.otherMap', {
        theirs: one.replay.field?.name ?? msg('merge.noMap'),
        ours: best.replay.field?.name ?? msg('merge.noMap'),
      });
    if (!one.sketch.sorties.length) return msg('merge.noFlight');
    return msg('merge.unrelated');
  }
  const rest = found.filter((one) => !isIn(aligned, one));
  return {
    originals,
    copies: found.filter((one) => one.isCopy && isIn(aligned, one)),
    leftOut: rest.map((one) => ({ file: one.file, reason: reasonFor(one), isOtherMatch: !isIn(related, one) })),
    others: rest.filter((one) => !isIn(related, one)).map(({ file, replay }) => ({ file, replay })),
  };
}
