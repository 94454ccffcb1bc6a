import type { Attitude } from '../../geometry/attitude';
import type { Bounds } from '../../geometry/bounds';
import type { Transform } from '../../geometry/transform';
import type { Vec3 } from '../../geometry/vec3';
import type { Message } from '../message';

/** Red, green, blue and opacity, 0 to 255. */
export type Colour = [red: number, green: number, blue: number, opacity: number];

export const FaceFlag = {
  /** Drawn in its plain colour, by day and night. */
  bright: 1,
  doubleSided: 2,
  /** Has no width of its own: each corner moves half a pixel along its normal. */
  hairline: 4,
  /** A canopy, which mirrors the sky. */
  glass: 8,
  /** Keeps its true colours, and has holes where its picture is see-through. */
  textured: 16,
  /** A picture of a whole tree, shown only from the side that its normal points to. */
  billboard: 32,
} as const;

/**
 * How a surface is drawn. `ground` lies in the plane y = 0, where order alone decides what is on top; `decal` is the
 * same for markings on higher ground.
 */
export type Layer = 'ground' | 'solid' | 'decal' | 'blended';

/** Four bytes a pixel, the top row first. */
export interface Image {
  width: number;
  height: number;
  rgba: Uint8Array;
}

/** Shown in turn, all within `seconds`. */
export interface Textures {
  frames: Image[];
  seconds: number;
}

/** A PNG in Base64, as a map holds it. */
export interface PackedPicture {
  png: string;
  smooth: boolean;
}

/** Multiplies a surface's colours. v = 0 is its bottom row. */
export type Picture = Textures | PackedPicture;

/** Triangles, three corners each. The front is the side from which (p1 − p0) × (p2 − p1) points. */
export interface Surface {
  layer: Layer;
  positions: Float32Array;
  normals: Float32Array;
  colours: Uint8Array;
  /** Two numbers a corner: the node that it moves with, and its `FaceFlag`s. */
  tags: Uint16Array;
  picture: Picture | null;
  /** Empty without a picture. */
  uvs: Float32Array;
  /** A `Reach` for each corner, if any has one. */
  reach?: Float32Array;
  /** A plant is lit the same on both sides, and moves. Each has four numbers a corner; lengths are in metres. */
  plant?: {
    /** Its offset right and up on the screen, and its lean and its flutter at full sway. */
    motion: Float32Array;
    /** How its branch swings at full sway, and the phase of that. */
    branch: Float32Array;
    /**
     * Its offset, and the scale of its card, on reaching the next level of detail. For a billboard the last is the
     * cosine of the angle within which it shows.
     */
    coarser: Float32Array;
  };
}

/** A part of a map is hidden when the eye is farther than `range` from a point. A range of 0 is no limit. */
export type Reach = [range: number, x: number, y: number, z: number];

/** A point of light, seen from every side. */
export interface Light {
  position: Vec3;
  colour: Colour;
  node: number;
  /** A map's light, which by day shows only from near by. */
  faint?: boolean;
  /** An approach flasher: lit for this share of each half second. */
  flash?: [from: number, to: number];
  reach?: Reach;
  /** How far it lights what is around it, and the share of that light which flickers. */
  radius?: number;
  flicker?: number;
}

export interface NodeState {
  offset: Vec3;
  attitude: Attitude;
  visible: boolean;
}

/** A moving part. */
export interface ModelNode {
  name: string;
  /** An earlier node, or −1. */
  parent: number;
  /** The DNM class, which says what drives it. */
  kind: number;
  placement: Transform;
  pivot: Vec3;
  spinAxis: Vec3;
  states: NodeState[];
}

/** What every mesh format yields: metres, in the game's axes. */
export interface Model {
  format: string;
  surfaces: Surface[];
  lights: Light[];
  /** Empty if nothing moves. */
  nodes: ModelNode[];
  /** With every node at rest. */
  bounds: Bounds | null;
  /** What the file holds, hidden triangles included, in its own axes and units. */
  source: { triangles: number; bounds: Bounds | null };
  /** Coarser versions, each for when the eye is `from` metres away or more. */
  levels?: { model: Model; from: number }[];
  warnings: Message[];
}
