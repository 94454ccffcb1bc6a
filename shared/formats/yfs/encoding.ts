import { hashOf } from '../../model/replay/content-hash';
import { NAME_BYTES, SHORT_BYTES } from '../../model/replay/names';

/** A letter that the game cut in two as it shortened a name: one bad letter after a sound one, and plain text next. */
const CUT_LETTER = /(?<=[^\p{ASCII}\ufffd])\ufffd(?!\P{ASCII})/gu;

/** Whether a line, of so many bytes, has any that its encoding cannot explain. */
export const isGarbled = (text: string, bytes: number): boolean =>
  text.includes('\ufffd') && (bytes < SHORT_BYTES || text.replace(CUT_LETTER, '').includes('\ufffd'));

const QUOTE = 34;
const TAB = 9;
const UNDERSCORE = 95;

/** What tells a garbled name from the others that show the same: a mark made of its bytes, alike in every file. */
export function garbledMark(line: Uint8Array): string {
  const quoted = line.subarray(line.indexOf(QUOTE) + 1, Math.max(0, line.lastIndexOf(QUOTE)) || undefined);
  const bytes = quoted.slice(0, NAME_BYTES).map((byte) => (byte === QUOTE || byte === TAB ? UNDERSCORE : byte));
  return ` #${hashOf(bytes.join()).slice(-6)}`;
}
