import type { Image } from '../mesh/model';
import { quote, type Warnings } from './problems';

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
      let [image, fault]: [ReturnType<Assets['image']>, string] = [null, 'is missing'];
      try {
        image = this.assets.image(name);
      } catch (error) {
        fault = error instanceof RangeError ? 'is cut off' : `cannot be read: ${(error as Error).message}`;
      }
      if (!image) this.warnings.add(line, `texture ${quote(name.replace(/.*[\\/]/, ''))} ${fault}`);
      this.images.set(key, image);
    }
    return this.images.get(key) ?? null;
  }
}
