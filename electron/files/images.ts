import { decode as decodeBmp } from 'bmp-ts';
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
};
