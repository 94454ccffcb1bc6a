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
