import type { Bounds } from '../geometry/bounds';
import type { Vec3 } from '../geometry/vec3';

/** Red, green, blue and opacity, 0 to 255. */
export type Colour = [red: number, green: number, blue: number, opacity: number];

export const FaceFlag = {
  /** Drawn in its plain colour, by day and night. */
  bright: 1,
  doubleSided: 2,
} as const;

/**
 * How a surface is drawn. `ground` lies in the plane y = 0, where order alone decides what is on top; `decal` is the
 * same for markings on higher ground.
 */
export type Layer = 'ground' | 'solid' | 'decal' | 'blended';

/** Triangles, three corners each. The front is the side from which (p1 − p0) × (p2 − p1) points. */
export interface Surface {
  layer: Layer;
  positions: Float32Array;
  normals: Float32Array;
  colours: Uint8Array;
  /** Two numbers a corner: the node that it moves with, and its `FaceFlag`s. */
  tags: Uint16Array;
}

/** A point of light, seen from every side. */
export interface Light {
  position: Vec3;
  colour: Colour;
  node: number;
}

/** What every mesh format yields: metres, in the game's axes. */
export interface Model {
  format: string;
  surfaces: Surface[];
  lights: Light[];
  bounds: Bounds | null;
  /** What the file holds, hidden triangles included, in its own axes and units. */
  source: { triangles: number; bounds: Bounds | null };
  warnings: string[];
}
