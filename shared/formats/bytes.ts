import { getFloat16 } from '@petamoriken/float16';
import { FormatError } from '../model/errors';

/** One character for each byte, so that writing the text back gives the same bytes. */
export const byteText = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

export const textBytes = (text: string): Uint8Array => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** Reads a binary file front to back. Nothing can be read, or allocated, past its end. */
export class ByteReader {
  at = 0;
  private readonly view: DataView;

  constructor(
    readonly bytes: Uint8Array,
    private readonly isLittle = true,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Skips `count` bytes, and returns where they start. */
  skip(count: number): number {
    if (this.at + count > this.bytes.length) throw new FormatError('file.cutOff');
    this.at += count;
    return this.at - count;
  }

  /** `count` records of one size, each as a reader of its own. */
  records(count: number, size: number): ByteReader[] {
    const start = this.skip(count * size);
    return Array.from(
      { length: count },
      (_, i) => new ByteReader(this.bytes.subarray(start + i * size, start + (i + 1) * size), this.isLittle),
    );
  }

  part(size: number): ByteReader {
    return this.records(1, size)[0];
  }

  align(): void {
    this.at = Math.ceil(this.at / 4) * 4;
  }

  seek(offset: number): this {
    this.at = offset;
    return this;
  }

  u8(): number {
    return this.bytes[this.skip(1)];
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), this.isLittle);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), this.isLittle);
  }

  f16(): number {
    return getFloat16(this.view, this.skip(2), this.isLittle);
  }

  f32(): number {
    return this.view.getFloat32(this.skip(4), this.isLittle);
  }

  /** Up to the next zero byte. */
  text(): string {
    const end = this.bytes.indexOf(0, this.at);
    return byteText(this.bytes.subarray(this.skip(end < 0 ? Infinity : end + 1 - this.at), end));
  }
}
