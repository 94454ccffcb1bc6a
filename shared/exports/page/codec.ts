// Plain data with typed arrays in it, as bytes that compress well: JSON, and then each array's numbers as small whole steps.
import { roundTo } from '../../geometry/scalar';

const KINDS = { Float64Array, Float32Array, Int32Array, Int16Array, Uint16Array, Uint8Array };

type Numbers = InstanceType<(typeof KINDS)[keyof typeof KINDS]>;

/** How an array is stored. Each number is rounded to `step`, and differenced `order` times with the one `stride` before it. */
type Packing = [step: number, order: 0 | 1 | 2, stride: number];

/** Positions of tracks are rounded to this many metres. */
export const POSITION_STEP = 0.02;

/** By the key that holds the array. */
const PACKINGS: Record<string, Packing | undefined> = {
  time: [0.001, 1, 1],
  x: [POSITION_STEP, 2, 1],
  y: [POSITION_STEP, 2, 1],
  z: [POSITION_STEP, 2, 1],
  heading: [5, 2, 1],
  pitch: [5, 1, 1],
  bank: [5, 1, 1],
  g: [0.01, 1, 1],
  status: [1, 1, 18],
  aims: [0.01, 1, 9],
  turrets: [0.01, 1, 3],
  points: [0.1, 2, 3],
  position: [0.1, 1, 3],
  attitude: [1e-4, 1, 3],
  roundLives: [0.01, 1, 1],
  heights: [0.05, 1, 1],
  positions: [0.01, 1, 3],
  normals: [0.01, 1, 3],
  colours: [1, 1, 4],
  tags: [1, 1, 2],
};

const packingOf = (key: string, kind: string): Packing => PACKINGS[key] ?? [kind.startsWith('Float') ? 0.001 : 1, 1, 1];

/** Stands for a number that is not finite. No difference of real ones comes near it. */
const NO_NUMBER = 2 ** 48;

class Writer {
  bytes = new Uint8Array(1 << 20);
  length = 0;

  /** Seven bits a byte, with the sign in the lowest bit. */
  add(value: number): void {
    if (this.length + 10 > this.bytes.length) {
      const larger = new Uint8Array(2 * this.bytes.length);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    let rest = value < 0 ? -2 * value - 1 : 2 * value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes[this.length++] = (rest % 128) + 128;
    this.bytes[this.length++] = rest;
  }

  /** Each of an array's interleaved columns in turn, so that like numbers lie together. */
  addArray(array: Numbers, [step, order, stride]: Packing): void {
    for (let column = 0; column < stride; column++)
      for (let i = column, before = 0, slope = 0; i < array.length; i += stride) {
        const value = Math.abs(array[i] / step) < NO_NUMBER / 8 ? Math.round(array[i] / step) : NO_NUMBER;
        this.add(value - before - slope);
        if (order > 1) slope = i > column ? value - before : 0;
        if (order) before = value;
      }
  }
}

export function encode(value: unknown): Uint8Array {
  const writer = new Writer();
  const json = JSON.stringify(value, (key, part: unknown) => {
    if (typeof part === 'number')
      return Number.isFinite(part) ? roundTo(part, Math.abs(part) > 1 ? 3 : 6) : { $number: String(part) };
    if (!ArrayBuffer.isView(part)) return part;
    const kind = part.constructor.name;
    writer.addArray(part as Numbers, packingOf(key, kind));
    return { $array: kind, length: (part as Numbers).length };
  });
  const text = new TextEncoder().encode(`${json}\n`);
  const whole = new Uint8Array(text.length + writer.length);
  whole.set(text);
  whole.set(writer.bytes.subarray(0, writer.length), text.length);
  return whole;
}

interface Marker {
  $number?: string;
  $array?: keyof typeof KINDS;
  length: number;
}

export function decode(bytes: Uint8Array): unknown {
  const textEnd = bytes.indexOf(10);
  let at = textEnd + 1;

  function readArray(array: Numbers, [step, order, stride]: Packing): Numbers {
    for (let column = 0; column < stride; column++)
      for (let i = column, before = 0, slope = 0; i < array.length; i += stride) {
        let byte = bytes[at++];
        const isNegative = byte & 1;
        let size = (byte & 127) >> 1;
        for (let scale = 64; byte >= 128; scale *= 128) size += ((byte = bytes[at++]) & 127) * scale;
        const value = (isNegative ? -size - 1 : size) + before + slope;
        array[i] = value === NO_NUMBER ? Infinity : value * step;
        if (order > 1) slope = i > column ? value - before : 0;
        if (order) before = value;
      }
    return array;
  }

  // Several times as fast as a reviver.
  function revive(holder: Record<string, unknown>): void {
    for (const key in holder) {
      const part = holder[key] as Marker | null;
      if (typeof part !== 'object' || !part) continue;
      if (part.$array) holder[key] = readArray(new KINDS[part.$array](part.length), packingOf(key, part.$array));
      else if (part.$number) holder[key] = Number(part.$number);
      else revive(part as unknown as Record<string, unknown>);
    }
  }
  const root = { '': JSON.parse(new TextDecoder().decode(bytes.subarray(0, textEnd))) as unknown };
  revive(root);
  return root[''];
}
