import { doubled } from '../model/columns';

const POWERS = Float64Array.of(1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8);
/** More than any number takes. */
const NUMBER_ROOM = 32;
const BATCH = 1 << 18;
const encoder = new TextEncoder();

/** The four digits of each number below 10,000, as the bytes of one little-endian word. */
const QUADS = new Uint32Array(10_000).map(
  (_, n) => 0x30303030 | (n / 1000) | (((n / 100) % 10) << 8) | (((n / 10) % 10) << 16) | ((n % 10) << 24),
);

/** Builds UTF-8 text in place. An export holds millions of numbers, and a string for each would be most of its time. */
export class TextBytes {
  private bytes = new Uint8Array(2 * BATCH);
  private view = new DataView(this.bytes.buffer);
  private length = 0;

  /** There is enough to be worth writing out. */
  get isFull(): boolean {
    return this.length >= BATCH;
  }

  /** All that was added since the last call. It holds only until more is added. */
  take(): Uint8Array {
    const taken = this.bytes.subarray(0, this.length);
    this.length = 0;
    return taken;
  }

  text(text: string): this {
    if (this.length + 3 * text.length > this.bytes.length) this.grow(3 * text.length);
    const { bytes, length } = this;
    let i = 0;
    for (let code; i < text.length && (code = text.charCodeAt(i)) < 128; i++) bytes[length + i] = code;
    this.length += i;
    if (i < text.length) this.length += encoder.encodeInto(text.slice(i), bytes.subarray(this.length)).written;
    return this;
  }

  /** At most so many decimals, up to 8, with a point in every locale. Nothing for NaN or infinity. */
  number(value: number, decimals: number): this {
    if (this.length + NUMBER_ROOM > this.bytes.length) this.grow(NUMBER_ROOM);
    const power = POWERS[decimals];
    const scaled = Math.floor(Math.abs(value) * power + 0.5);
    const whole = Math.floor(scaled / power);
    if (!(whole < 1e8)) return Number.isFinite(value) ? this.text(String(Math.round(value))) : this;
    if (value < 0 && scaled > 0) this.bytes[this.length++] = 45;
    this.writeWhole(whole | 0);
    if (scaled > whole * power) this.writeFraction(((scaled - whole * power) * POWERS[8 - decimals]) | 0);
    return this;
  }

  /** Each with its own count of decimals, or all with the same; `separator` is one ASCII character. */
  list(values: ArrayLike<number>, decimals: number[] | number, separator: string): this {
    const between = separator.charCodeAt(0);
    for (let i = 0; i < values.length; i++) {
      // The room that the number before made is more than it took.
      if (i > 0) this.bytes[this.length++] = between;
      this.number(values[i], typeof decimals === 'number' ? decimals : decimals[i]);
    }
    return this;
  }

  private writeWhole(whole: number): void {
    const lead = whole < 10_000 ? whole : (whole / 10_000) | 0;
    const digits = lead < 100 ? (lead < 10 ? 1 : 2) : lead < 1000 ? 3 : 4;
    this.view.setUint32(this.length, QUADS[lead] >>> (32 - 8 * digits), true);
    this.length += digits;
    if (whole < 10_000) return;
    this.view.setUint32(this.length, QUADS[whole - lead * 10_000], true);
    this.length += 4;
  }

  /** From eight decimals as a whole number, less the zeros at their end. */
  private writeFraction(decimals: number): void {
    const { view, length } = this;
    const high = (decimals / 10_000) | 0;
    const low = decimals - high * 10_000;
    const last = QUADS[low || high];
    view.setUint8(length, 46);
    view.setUint32(length + 1, QUADS[high], true);
    view.setUint32(length + 5, last, true);
    this.length = length + (low ? 9 : 5) - (Math.clz32(last ^ 0x30303030) >> 3);
  }

  private grow(room: number): void {
    while (this.length + room > this.bytes.length) this.bytes = doubled(this.bytes);
    this.view = new DataView(this.bytes.buffer);
  }
}
