import { polygonNormal } from '../../geometry/polygon';
import type { Vec3 } from '../../geometry/vec3';
import type { Uv } from '../../model/mesh/builder';
import type { Image, Textures } from '../../model/mesh/model';
import { ImageCache, type Assets } from '../assets';
import type { Warnings } from '../warnings';
import type { ZonePolygon } from './polygon';

const REPEATS_PER_UNIT = 3.4 / 128;
const USUAL_FRAME_SECONDS = 0.1;

/** As OpenZone maps a polygon that has none: along the largest part of its normal. */
export function projectedUvs(corners: Vec3[]): Uv[] {
  const [x, y, z] = polygonNormal(corners).map(Math.abs);
  const [u, v] = z >= x && z >= y ? [0, 1] : y >= x ? [0, 2] : [1, 2];
  return corners.map((corner) => [corner[u] * REPEATS_PER_UNIT, corner[v] * REPEATS_PER_UNIT]);
}

function cutOut({ width, height, rgba }: Image, maskColour: number[] | undefined, opacity: Image | null): Image {
  const cut = rgba.slice();
  for (let pixel = 0, at = 0; at < cut.length; pixel++, at += 4) {
    const isMasked = maskColour?.every((channel, i) => rgba[at + i] === channel);
    const onMap =
      opacity &&
      Math.floor((Math.floor(pixel / width) * opacity.height) / height) * opacity.width +
        Math.floor(((pixel % width) * opacity.width) / width);
    if (isMasked || (onMap !== null && opacity?.rgba[onMap * 4] === 0)) cut[at + 3] = 0;
  }
  return { width, height, rgba: cut };
}

/** Polygons that look alike get the same object, and so share a surface. */
export class ZoneTextures {
  private readonly known = new Map<string, Textures | null>();
  private readonly images: ImageCache;

  constructor(assets: Assets, warnings: Warnings) {
    this.images = new ImageCache(assets, warnings);
  }

  of({ textures, opacityMaps, cycle, masked, line }: ZonePolygon): Textures | null {
    const key = [textures, '|', opacityMaps, cycle, masked].join().toLowerCase();
    if (!this.known.has(key)) {
      const frames = textures.flatMap((name, i) => {
        const image = this.images.get(name, line);
        const opacity = opacityMaps[i] ? this.images.get(opacityMaps[i], line) : null;
        if (!image) return [];
        return masked || opacity ? cutOut(image, masked ? image.maskColour : undefined, opacity) : image;
      });
      this.known.set(key, frames.length ? { frames, seconds: cycle || frames.length * USUAL_FRAME_SECONDS } : null);
    }
    return this.known.get(key) ?? null;
  }
}
