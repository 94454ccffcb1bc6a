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

/** A tile of soft noise for ground, cloud and smoke. */
export function noiseTexture(scene: Scene): RawTexture {
  const sum = new Float32Array(SIZE * SIZE);
  for (const [cells, weight] of OCTAVES) {
    const side = SIZE / cells;
    const ease = Array.from({ length: side }, (_, i) => smoothStep(0, side, i));
    const at = (i: number, j: number): number => weight * scatter((i % cells) + (j % cells) * 131 + cells * 9973);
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
        for (let x = 0; x < side; x++) sum[(j * side + y) * SIZE + i * side + x] += 255 * mix(left, right, ease[x]);
      }
    }
  }
  const texture = RawTexture.CreateLuminanceTexture(new Uint8Array(sum), SIZE, SIZE, scene);
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  // Mesa's software renderer takes many seconds a frame to filter anisotropically out to the horizon.
  texture.anisotropicFilteringLevel = 1;
  return texture;
}
