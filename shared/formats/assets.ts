import { causeOf } from '../model/errors';
import { fileName } from '../model/file-names';
import type { Image } from '../model/mesh/model';
import { quote, type Warnings } from './warnings';

/** What lies in the library folders around a mesh. */
export interface Assets {
  /** By a name with or without its ending; null if there is none. Throws if it cannot be read. */
  image(name: string): (Image & { maskColour?: number[] }) | null;
  /** The lines of the OpenZone mesh whose group has this name. */
  libraryMesh(name: string): string[] | null;
}

export const NO_ASSETS: Assets = { image: () => null, libraryMesh: () => null };

/** Reads each image once, and warns once of one that is lacking. */
export class ImageCache {
  private readonly images = new Map<string, ReturnType<Assets['image']>>();

  constructor(
    private readonly assets: Assets,
    private readonly warnings: Warnings,
  ) {}

  get(name: string, line: number): ReturnType<Assets['image']> {
    const key = name.toLowerCase();
    if (!this.images.has(key)) {
      const texture = quote(fileName(name));
      let image: ReturnType<Assets['image']> = null;
      try {
        image = this.assets.image(name);
        if (!image) this.warnings.add(line, 'texture.missing', { texture });
      } catch (error) {
        if (error instanceof RangeError) this.warnings.add(line, 'texture.cutOff', { texture });
        else this.warnings.add(line, 'texture.unreadable', { texture, cause: causeOf(error) });
      }
      this.images.set(key, image);
    }
    return this.images.get(key) ?? null;
  }
}
