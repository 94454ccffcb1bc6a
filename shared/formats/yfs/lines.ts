import { FormatError } from '../../model/errors';
import { checkLimit, MOST } from '../../model/limits';
import type { MessageCode, MessageValues } from '../../model/message';
import { Warnings } from '../warnings';
import { splitWords } from '../words';
import { garbledMark, isGarbled } from './encoding';

/** A reader that pauses, by yielding, whenever it has used up the bytes at hand. */
export type Reading<T = void> = Generator<void, T, void>;

const LF = 10;
const SPACE = 32;
const NINE = 57;
/** Room for the longest line of numbers: a few hundred turrets. */
const MOST_NUMBERS = 1024;
const RECENT_LINES = 1024;
const LONGEST_REPEAT = 64;

function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.reduce((offset, piece) => (whole.set(piece, offset), offset + piece.length), 0);
  return whole;
}

/** Turns chunks, split anywhere, into whole lines, which are read as text or straight from their bytes as numbers. */
export class Lines {
  readonly warnings = new Warnings();
  /** The numbers of the line last read by `numbers`. A word that is no number gives NaN. */
  readonly values = new Float64Array(MOST_NUMBERS);
  /** The number of the line last read, from 1. */
  line = 0;
  /** No more bytes will come. */
  ended = false;
  /** The line at hand is the file's last and has no line end, so it may be cut short. */
  unterminated = false;

  private bytes: Uint8Array = new Uint8Array(0);
  private view: DataView = new DataView(this.bytes.buffer);
  private limit = 0;
  private hasGarbledText = false;
  private position = 0;
  private lineStart = 0;
  private partial: Uint8Array[] = [];
  private partialLength = 0;
  /** Lines of numbers go into typed columns, and are bounded only by the file's size. */
  textLines = 0;
  textBytes = 0;
  private readonly recent = Array<{ bytes: Uint8Array; words: string[] } | undefined>(RECENT_LINES);
  private readonly recentHashes = new Int32Array(RECENT_LINES);
  private readonly oddWordStarts = new Int32Array(MOST_NUMBERS);

  constructor(private readonly decoder: InstanceType<typeof TextDecoder>) {}

  /** Offers a chunk's whole lines to `drain`, which must read them all, and keeps the rest for the next chunk. */
  write(given: Uint8Array, drain: () => void): void {
    // A Node buffer's own methods are slower than a plain array's.
    const chunk = new Uint8Array(given.buffer, given.byteOffset, given.length);
    const last = chunk.lastIndexOf(LF) + 1;
    let from = 0;
    if (last && this.partial.length) {
      from = chunk.indexOf(LF) + 1;
      this.offer(joined([...this.partial, chunk.subarray(0, from)]), drain);
      this.partial = [];
      this.partialLength = 0;
    }
    if (last > from) this.offer(chunk.subarray(from, last), drain);
    if (last === chunk.length) return;
    this.partial.push(new Uint8Array(chunk.subarray(last)));
    this.partialLength += chunk.length - last;
    if (this.partialLength > MOST.lineBytes) {
      throw new FormatError('yfs.longLine', { line: this.line + 1 });
    }
  }

  end(drain: () => void): void {
    this.ended = true;
    this.unterminated = this.partial.length > 0;
    this.offer(this.unterminated ? joined([...this.partial, Uint8Array.of(LF)]) : new Uint8Array(0), drain);
  }

  private offer(bytes: Uint8Array, drain: () => void): void {
    this.bytes = bytes;
    this.limit = bytes.length;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.position = 0;
    drain();
  }

  /** Whether a line can be read without waiting. */
  get ready(): boolean {
    return this.position < this.limit;
  }

  /** Waits for a line; false at the end of the file. */
  *more(): Reading<boolean> {
    while (!this.ready && !this.ended) yield;
    return this.ready;
  }

  /** The words of the next line that has any; null at the end of the file. */
  *words(): Reading<string[] | null> {
    while (yield* this.more()) {
      const words = this.wordsAtHand();
      if (words) return words;
    }
    return null;
  }

  /** The same without waiting, which spares a generator for each line. */
  wordsAtHand(): string[] | null {
    while (this.ready) {
      this.lineStart = this.position;
      this.position = this.bytes.indexOf(LF, this.position) + 1;
      this.line++;
      checkLimit('lines', ++this.textLines);
      checkLimit('textBytes', (this.textBytes += this.position - this.lineStart));
      const words = this.lineWords();
      if (words.length) return words;
    }
    return null;
  }

  /** A map's thousands of trees repeat the same few lines, so short lines are decoded and split only once. */
  private lineWords(): string[] {
    const { bytes, lineStart, position } = this;
    if (position - lineStart > LONGEST_REPEAT) return splitWords(this.text());
    let hash = 0;
    for (let at = lineStart; at < position; at++) hash = (Math.imul(hash, 31) + bytes[at]) | 0;
    const known = this.recent[hash & (RECENT_LINES - 1)];
    let isSame = known?.bytes.length === position - lineStart;
    for (let i = 0; known && isSame && i < known.bytes.length; i++) isSame = known.bytes[i] === bytes[lineStart + i];
    if (known && isSame) return known.words.slice();
    const words = splitWords(this.text());
    // Kept only when it comes a second time, so that lines that never repeat cost no copy.
    if (this.recentHashes[hash & (RECENT_LINES - 1)] === hash)
      this.recent[hash & (RECENT_LINES - 1)] = { bytes: bytes.slice(lineStart, position), words: words.slice() };
    this.recentHashes[hash & (RECENT_LINES - 1)] = hash;
    return words;
  }

  /** The line last read, without its line end. */
  text(): string {
    let end = this.position - 1;
    while (end > this.lineStart && this.bytes[end - 1] === 13) end--;
    const text = this.decoder.decode(this.bytes.subarray(this.lineStart, end));
    if (!this.hasGarbledText && !this.unterminated && isGarbled(text, end - this.lineStart) && !/^\s*REM/i.test(text)) {
      this.hasGarbledText = true;
      const encoding = this.decoder.encoding.toUpperCase();
      this.warnings.add(0, 'yfs.wrongEncoding', { encoding, line: this.line });
    }
    return text;
  }

  /** A name from the line last read. One that is garbled gets a mark, so that two such names stay two. */
  distinct(name: string): string {
    const line = this.bytes.subarray(this.lineStart, this.position);
    return isGarbled(name, line.length) ? name + garbledMark(line) : name;
  }

  /** Puts back the line just read, for another reader. */
  unread(): void {
    this.position = this.lineStart;
    this.line--;
  }

  warn(code: MessageCode, values?: MessageValues): void {
    this.warnings.add(this.line, code, values);
  }

  /** Reads a line into `values`, and returns how many words it has. Nearly all of a replay's bytes pass through here. */
  numbers(): number {
    const { bytes, values } = this;
    let at = this.position;
    let count = 0;
    let byte = bytes[at];
    this.lineStart = at;
    for (;;) {
      // The literals are bytes: 10 LF, 32 space, 45 minus, 46 point, 48 zero. Named constants are loads once bundled.
      if (byte <= 32) {
        if (byte === 10) break;
        byte = bytes[++at];
        continue;
      }
      const start = at;
      let sign = 1;
      if (byte === 45) {
        sign = -1;
        byte = bytes[++at];
      }
      let whole = 0;
      for (; (byte - 48) >>> 0 < 10; byte = bytes[++at]) whole = (whole * 10 + byte - 48) | 0;
      let fits = at - start < 10;
      if (byte === 46) {
        const point = at;
        let part = 0;
        let divisor = 1;
        for (byte = bytes[++at]; (byte - 48) >>> 0 < 10; byte = bytes[++at]) {
          part = (part * 10 + byte - 48) | 0;
          divisor = (divisor * 10) | 0;
        }
        fits &&= at - point <= 10;
        values[count] = (whole * divisor + part) / (sign * divisor);
      } else values[count] = Math.imul(sign, whole);
      if (byte > 32 || !fits) {
        at = this.oddNumber(start, count);
        byte = bytes[at];
      }
      count++;
      if (byte === 32) byte = bytes[++at];
    }
    this.position = at + 1;
    this.line++;
    return count;
  }

  /**
   * A short cut for status lines, which hold two thirds of a replay's numbers: reads exactly `count` integers, single
   * spaces apart, into `target`. For any other line it returns false and leaves the line to `numbers`.
   */
  integersInto(target: Uint8Array, offset: number, count: number): boolean {
    const { bytes, view } = this;
    const lastWord = this.limit - 4;
    let at = this.position;
    let byte = 32;
    for (let i = 0; i < count; i++) {
      if (byte !== 32) return false;
      // Most fields are zero: "0 0 " is taken at one stroke.
      if (at <= lastWord && view.getUint32(at, true) === 0x20302030 && i + 2 < count) {
        target[offset + i] = target[offset + ++i] = 0;
        at += 4;
        continue;
      }
      byte = bytes[at++];
      const negative = byte === 45;
      if (negative) byte = bytes[at++];
      let value = byte - 48;
      if (value >>> 0 > 9) return false;
      for (byte = bytes[at++]; (byte - 48) >>> 0 < 10; byte = bytes[at++]) value = (value * 10 + byte - 48) | 0;
      target[offset + i] = negative ? (0 - value) | 0 : value;
    }
    if (byte === 13) byte = bytes[at++];
    if (byte !== 10 || this.unterminated) return false;
    this.position = at;
    this.line++;
    return true;
  }

  /**
   * Reads what the fast loop cannot, such as an exponent, and returns where it ends. Gives NaN for a word, and for NaN
   * and infinity however a C library prints them.
   */
  private oddNumber(start: number, place: number): number {
    const { bytes } = this;
    let end = start;
    while (bytes[end] > SPACE) end++;
    const value = bytes[start] > NINE ? NaN : Number(this.decoder.decode(bytes.subarray(start, end)));
    this.values[place] = Number.isFinite(value) ? value : NaN;
    this.oddWordStarts[place] = start;
    return end;
  }

  /** The text of a word for which `numbers` gave NaN, such as `A12`; empty for a number. */
  word(place: number): string {
    if (!Number.isNaN(this.values[place])) return '';
    let word = '';
    for (let at = this.oddWordStarts[place]; this.bytes[at] > SPACE && word.length < 16; at++) {
      word += String.fromCharCode(this.bytes[at]);
    }
    return word.toUpperCase();
  }

  /** Whether the line just read by `numbers` opens with a keyword, and so belongs to no block of numbers. */
  get atKeyword(): boolean {
    return Number.isNaN(this.values[0]) && /^(?!NAN|INF)[A-Z]/.test(this.word(0));
  }
}
