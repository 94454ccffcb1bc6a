import { decode as decodeBmp } from 'bmp-ts';
import decodeDxt from 'decode-dxt';
import { decode as decodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import type { Assets } from '#shared/formats/assets';
import { MessageError } from '#shared/model/errors';
import TgaLoader from 'tga-js';

type Decoded = NonNullable<ReturnType<Assets['image']>>;

const LONGEST_SIDE = 8192;

function checkSize(width: number, height: number): void {
  if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE)
    throw new MessageError('texture.badSize', { most: LONGEST_SIDE });
}

/** A DDS image that is not compressed: whole bytes a pixel, with a mask for each channel. */
function plainDds(bytes: Buffer, pixels: number): Uint8Array {
  const size = bytes.readUInt32LE(88) / 8;
  if (![2, 3, 4].includes(size)) throw new MessageError('texture.dds');
  bytes.readUInt8(127 + pixels * size);
  const masks = [92, 96, 100, 104].map((at) => bytes.readUInt32LE(at));
  return new Uint8Array(pixels * 4).map((_, i) => {
    const mask = masks[i % 4];
    return mask ? Math.round((255 * ((bytes.readUIntLE(128 + (i >> 2) * size, size) & mask) >>> 0)) / mask) : 255;
  });
}

/** By file ending, in the order that OpenZone tries them. */
export const DECODERS: Record<string, (bytes: Buffer) => Decoded> = {
  bmp(bytes) {
    checkSize(bytes.readInt32LE(18), Math.abs(bytes.readInt32LE(22)));
    const { width, height, data, bitPP, palette } = decodeBmp(bytes, { toRGBA: true });
    const first = bitPP <= 8 ? palette[0] : null;
    const rgba = Uint8Array.from(data, (value, i) => (i % 4 === 3 ? 255 : value));
    return { width, height, rgba, ...(first && { maskColour: [first.red, first.green, first.blue] }) };
  },
  jpg(bytes) {
    const { width, height, data } = decodeJpeg(bytes, { useTArray: true, maxResolutionInMP: 68 });
    return { width, height, rgba: data };
  },
  tga(bytes) {
    const width = bytes.readUInt16LE(12);
    const height = bytes.readUInt16LE(14);
    checkSize(width, height);
    const tga = new TgaLoader();
    const data = new Uint8Array(width * height * 4);
    tga.load(bytes);
    tga.getImageData({ data });
    return { width, height, rgba: data };
  },
  png(bytes) {
    checkSize(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
    const { width, height, data } = PNG.sync.read(bytes);
    return { width, height, rgba: new Uint8Array(data) };
  },
  dds(bytes) {
    const [height, width] = [12, 16].map((at) => bytes.readUInt32LE(at));
    checkSize(width, height);
    const isCompressed = bytes.readUInt32LE(80) & 4;
    if (!isCompressed) return { width, height, rgba: plainDds(bytes, width * height) };
    const format = bytes.toString('latin1', 84, 88);
    if (!/^DXT[1-5]$/.test(format) || width % 4 || height % 4) throw new MessageError('texture.dds');
    const blocks = new DataView(bytes.buffer, bytes.byteOffset + 128, bytes.length - 128);
    return { width, height, rgba: decodeDxt(blocks, width, height, format) };
  },
};
