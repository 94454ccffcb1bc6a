import type { Lines, Reading } from './lines';

/** Keywords that no block can hold. They end a block whose closing line is lost, so that no object is swallowed. */
const OUTER = /^(AIRPLANE|GROUNDOB|NUMRECOR|NUMGDREC|BULRECOR|EXPRECOR|EVTBLOCK|WEATHERX|CLOUDCFG|SLDCLOUD)$/;

/** Thrown when the file ends where it should not; what was whole has been kept by then. */
export class CutOff extends Error {
  /** `where` completes "the file ends …". */
  constructor(readonly where: string) {
    super(where);
  }
}

/** The next line of a block, with its keyword in capitals; null after `closing`, or if something else begins. */
export function* blockLine(lines: Lines, closing: string | null, name: string): Reading<string[] | null> {
  const words = lines.wordsAtHand() ?? (yield* lines.words());
  if (!words) throw new CutOff(`inside ${name}`);
  words[0] = words[0].toUpperCase();
  if (words[0] === closing) return null;
  if (!OUTER.test(words[0])) return words;
  if (closing) lines.warn(`${closing} is missing`);
  lines.unread();
  return null;
}

export function* skipBlock(lines: Lines, closing: string, name: string): Reading {
  while (yield* blockLine(lines, closing, name));
}

/** Reads the next line of numbers into `lines.values` and tells how many it has; 0 if a keyword comes first. */
export function* numberLine(lines: Lines, name: string): Reading<number> {
  for (;;) {
    if (!lines.ready && !(yield* lines.more())) throw new CutOff(`inside ${name}`);
    const count = lines.numbers();
    if (!count) continue;
    if (!lines.atKeyword) return count;
    lines.unread();
    return 0;
  }
}
