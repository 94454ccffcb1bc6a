import { msg, type Message, type MessageCode, type MessageValues } from '../../model/message';
import type { Lines, Reading } from './lines';

/** Keywords that no block can hold. They end a block whose closing line is lost, so that no object is swallowed. */
const OUTER = /^(AIRPLANE|GROUNDOB|NUMRECOR|NUMGDREC|BULRECOR|EXPRECOR|EVTBLOCK|WEATHERX|CLOUDCFG|SLDCLOUD)$/;

/** Thrown when the file ends where it should not; what was whole has been kept by then. */
export class CutOff extends Error {
  /** The message says where the file ends. */
  readonly where: Message;

  constructor(code: MessageCode, values?: MessageValues) {
    super(code);
    this.where = msg(code, values);
  }
}

/** The next line of a block, with its keyword in capitals; null after `closing`, or if something else begins. */
export function* blockLine(lines: Lines, closing: string | null, block: MessageCode): Reading<string[] | null> {
  const words = lines.wordsAtHand() ?? (yield* lines.words());
  if (!words) throw new CutOff('yfs.endsInBlock', { block: msg(block) });
  words[0] = words[0].toUpperCase();
  if (words[0] === closing) return null;
  if (!OUTER.test(words[0])) return words;
  if (closing) lines.warn('yfs.missingKeyword', { closing });
  lines.unread();
  return null;
}

export function* skipBlock(lines: Lines, closing: string, block: MessageCode): Reading {
  while (yield* blockLine(lines, closing, block));
}

/** Reads the next line of numbers into `lines.values` and returns how many it has; 0 if a keyword comes first. */
export function* numberLine(lines: Lines, block: MessageCode): Reading<number> {
  for (;;) {
    if (!lines.ready && !(yield* lines.more())) throw new CutOff('yfs.endsInBlock', { block: msg(block) });
    const count = lines.numbers();
    if (!count) continue;
    if (!lines.atKeyword) return count;
    lines.unread();
    return 0;
  }
}
