import { length, subtract } from '../geometry/vec3';
import { positionAt } from '../model/replay/pose';
import type { Track } from '../model/replay/track';
import { bentTrack, joinedTracks, retimedTrack, trackBetween } from '../model/replay/track-edit';
import { timeOn } from './clock';
import { LONGEST_FRAME } from './freezes';
import { isRemnant, showsEnd } from './sortie-roster';
import type { Copy, Member, SyncedRecording } from './synced-recording';

/** After `from` and up to `to`, in the match's time. */
export interface Span {
  from: number;
  to: number;
}

/** The part of a copy that is used. */
export interface Piece extends Span {
  copy: Copy;
}

interface Offer extends Piece {
  /** The copy shows that nothing came before it; or after it. */
  opens: boolean;
  closes: boolean;
}

/** A copy must add this many seconds to be worth a seam, unless it adds the end. */
const LEAST_PIECE = 1;
/** After a freeze, a game asks the server where its own aircraft is, and then takes this long to throw it there. */
const CATCHING_UP = 0.6;
/** At a seam the lesser piece is bent, over so many seconds, to meet the better one; unless they are too far apart. */
const BEND = { seconds: 2, metres: 300 };
const LEAST_STEP = 0.02;

const without = (spans: Span[], { from, to }: Span): Span[] =>
  spans
    .flatMap((span) => [
      { from: span.from, to: Math.min(span.to, from) },
      { from: Math.max(span.from, to), to: span.to },
    ])
    .filter((span) => span.to > span.from);

/** Gives each moment to the first offer that has it, passing over a game's freezes where another has that time. In time order. */
function share(offers: Offer[], recordings: SyncedRecording[]): Piece[] {
  const pieces: Piece[] = [];
  let gaps: Span[] = [{ from: -Infinity, to: Infinity }];
  for (const avoidsFreezes of [true, false])
    for (const { copy, opens, closes, ...offered } of offers) {
      const frozen = (avoidsFreezes ? recordings[copy.source].freezes : []).map(({ from, to }) => ({
        from: timeOn(copy.clock, from),
        // Where the long frame lies is known only to its own length.
        to: timeOn(copy.clock, to + LONGEST_FRAME + 2 * recordings[copy.source].delay + CATCHING_UP),
      }));
      const free = gaps.map(({ from, to }) => ({ from: Math.max(from, offered.from), to: Math.min(to, offered.to) }));
      for (const span of frozen.reduce(without, free)) {
        const isEnd = closes && span.to === offered.to;
        if (span.to - span.from <= (!pieces.length || isEnd ? 0 : LEAST_PIECE)) continue;
        pieces.push({ copy, ...span });
        gaps = without(gaps, span);
      }
      if (opens) gaps = without(gaps, { from: -Infinity, to: offered.from });
      if (closes) gaps = without(gaps, { from: offered.to, to: Infinity });
    }
  return pieces.sort((a, b) => a.from - b.from);
}

const justBefore = (time: number): number => time - 1e-6;

export function trackPieces({ copies }: Member, recordings: SyncedRecording[]): Piece[] {
  const [best] = copies;
  const isGround = best.object.kind === 'ground';
  const coversAll = copies.every(({ start, end }) => start > best.start - LEAST_PIECE && end < best.end + LEAST_PIECE);
  if (isGround ? coversAll || !best.object.samples : isRemnant(best))
    return [{ copy: best, from: -Infinity, to: Infinity }];
  const offers = copies
    .filter((copy) => copy.object.track.time.length && (isGround || !isRemnant(copy)))
    .map((copy): Offer => {
      const recording = recordings[copy.source];
      const opens = copy.isOwn && copy.object.track.time[0] > recording.replay.start + LEAST_PIECE;
      return {
        copy,
        from: justBefore(copy.start),
        to: copy.end,
        opens,
        closes: !isGround && showsEnd(copy, recording),
      };
    });
  // A ground object's death must not be shown by one file and undone by another, so a freeze makes no seam.
  return share(offers, isGround ? recordings.map((recording) => ({ ...recording, freezes: [] })) : recordings);
}

/** The times for which each file's gun rounds are taken. A file that is cut off has them only up to its last launch. */
export function gunPieces(copies: Copy[], recordings: SyncedRecording[]): Piece[] {
  const offers = copies.flatMap((copy): Offer[] => {
    const { start, end, isCutOff, launches } = recordings[copy.source].replay;
    const last = isCutOff ? launches.time.at(-1) : end;
    const span = { from: justBefore(timeOn(copy.clock, start)), to: timeOn(copy.clock, last ?? start) };
    return last === undefined ? [] : [{ copy, ...span, opens: false, closes: false }];
  });
  return share(offers, recordings);
}

/** The pieces end to end, moved by so many seconds. */
export function trackOf({ copies }: Member, pieces: Piece[], seconds: number): Track {
  const wholes = pieces.map(({ copy }) =>
    retimedTrack(copy.object.track, (time) => timeOn(copy.clock, time) + seconds),
  );
  if (pieces.length === 1 && pieces[0].from === -Infinity) return wholes[0];
  const parts = pieces.map(({ copy, from, to }, i) => {
    const isBetter = (other: number): boolean =>
      pieces[other] && copies.indexOf(pieces[other].copy) < copies.indexOf(copy);
    const start = from + seconds;
    const end = to + seconds;
    let part = trackBetween(
      wholes[i],
      start + (isBetter(i - 1) ? LEAST_STEP : 0),
      end - (isBetter(i + 1) ? LEAST_STEP : 0),
    );
    for (const [other, time, edge] of [
      [i - 1, start, 'to'],
      [i + 1, end, 'from'],
    ] as const) {
      if (copy.object.kind === 'ground' || !isBetter(other) || pieces[other][edge] + seconds !== time) continue;
      const gap = subtract(positionAt(wholes[other], time), positionAt(wholes[i], time));
      if (length(gap) < BEND.metres) part = bentTrack(part, time, gap, Math.min(BEND.seconds, end - start));
    }
    return part;
  });
  const filled = parts.filter(({ time }) => time.length);
  return filled.length ? joinedTracks(filled) : wholes[0];
}
