import { PNG } from 'pngjs';

/** The share of pixels that differ visibly between two screenshots. */
export function difference(first, second) {
  const [a, b] = [first, second].map((bytes) => PNG.sync.read(bytes).data);
  let changed = 0;
  for (let i = 0; i < a.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 8)) changed++;
  }
  return changed / (a.length / 4);
}

/** The colour at a place given as shares of the width and height. */
export function colourAt(bytes, x, y) {
  const { data, width, height } = PNG.sync.read(bytes);
  const at = (Math.floor(y * height) * width + Math.floor(x * width)) * 4;
  return [...data.subarray(at, at + 3)];
}

/** An 8-bit BMP from rows of palette places, the top row first. Its width must be a multiple of 4. */
export function bmpBytes(rows, palette) {
  const head = Buffer.alloc(54);
  head.write('BM');
  const fields = {
    10: 54 + 4 * palette.length,
    14: 40,
    18: rows[0].length,
    22: rows.length,
    26: 0x80001,
    46: palette.length,
  };
  for (const [at, value] of Object.entries(fields)) head.writeUInt32LE(value, Number(at));
  const colours = palette.flatMap(([red, green, blue]) => [blue, green, red, 0]);
  return Buffer.concat([head, Buffer.from([...colours, ...rows.toReversed().flat()])]);
}

/** A 32-bit TGA from rows of red, green, blue and opacity, the top row first. */
export function tgaBytes(rows) {
  const head = Buffer.from([0, 0, 2, ...Array(13).fill(0), 32, 8]);
  head.writeUInt16LE(rows[0].length, 12);
  head.writeUInt16LE(rows.length, 14);
  return Buffer.concat([
    head,
    Buffer.from(
      rows
        .toReversed()
        .flat()
        .flatMap(([red, green, blue, opacity]) => [blue, green, red, opacity]),
    ),
  ]);
}

/** A DDS of 4 × 4 pixels with no mipmaps: one block in a format such as `DXT1`, or with no format 32-bit pixels. */
export function ddsBytes(format, data) {
  const head = Buffer.alloc(128);
  head.write('DDS ');
  head.write(format, 84);
  const masks = { 88: 32, 92: 0xff0000, 96: 0xff00, 100: 0xff, 104: 0xff000000 };
  for (const [at, value] of Object.entries({ 4: 124, 12: 4, 16: 4, 80: format ? 4 : 0x41, ...masks }))
    head.writeUInt32LE(value, Number(at));
  return Buffer.concat([head, Buffer.from(data)]);
}
