import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import { mix, scatter, smoothStep } from '#shared/geometry/scalar';

const SIZE = 256;
/** Cells across the tile, and their weight. */
const OCTAVES = [
  [4, 0.2],
  [8, 0.26],
  [16, 0.22],
  [32, 0.17],
  [64, 0.15],
];
/** The same for waves, which are finer. */
const WAVE_OCTAVES = [
  [8, 0.25],
  [32, 0.4],
  [64, 0.35],
];
const FIELD_ROWS = 8;

function addOctave(sum: Float32Array, channel: number, [cells, weight]: number[]): void {
  const side = SIZE / cells;
  const ease = Array.from({ length: side }, (_, i) => smoothStep(0, side, i));
  const at = (i: number, j: number): number =>
    255 * weight * scatter((i % cells) + (j % cells) * 131 + cells * 9973 + channel * 52_361);
  for (let cell = 0; cell < cells * cells; cell++) {
    const i = cell % cells;
    const j = Math.floor(cell / cells);
    const a = at(i, j);
    const b = at(i + 1, j);
    const c = at(i, j + 1);
    const d = at(i + 1, j + 1);
    for (let y = 0; y < side; y++) {
      const left = mix(a, c, ease[y]);
      const right = mix(b, d, ease[y]);
      for (let x = 0; x < side; x++)
        sum[((j * side + y) * SIZE + i * side + x) * 4 + channel] += mix(left, right, ease[x]);
    }
  }
}

/** Rows of plots, each row with its own widths, on a slant that still tiles. */
function addFields(sum: Float32Array, channel: number): void {
  for (let y = 0; y < SIZE; y++) {
    const row = Math.floor((y * FIELD_ROWS) / SIZE);
    const plots = 5 + Math.floor(7 * scatter(row + 77));
    for (let x = 0; x < SIZE; x++) {
      const plot = Math.floor((x * plots) / SIZE + 3 * scatter(row)) % plots;
      const bend = Math.round(9 * Math.sin((2 * Math.PI * x) / SIZE));
      sum[(((y + bend + SIZE) % SIZE) * SIZE + x) * 4 + channel] = 255 * scatter(plot + 31 * row);
    }
  }
}

/** A tile for ground, water, cloud and smoke. Red is soft noise, green is fields, and the other two are waves. */
export function noiseTexture(scene: Scene): RawTexture {
  const sum = new Float32Array(SIZE * SIZE * 4);
  for (const octave of OCTAVES) addOctave(sum, 0, octave);
  addFields(sum, 1);
  for (const channel of [2, 3]) for (const octave of WAVE_OCTAVES) addOctave(sum, channel, octave);
  const texture = RawTexture.CreateRGBATexture(new Uint8Array(sum), SIZE, SIZE, scene);
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  // Mesa's software renderer takes many seconds a frame to filter anisotropically out to the horizon.
  texture.anisotropicFilteringLevel = 1;
  return texture;
}
