import type { Vec3 } from '../../geometry/vec3';
import type { Colour } from './model';

// A mesh as an SRF file gives it, before it is cut into triangles.

export interface SrfFace {
  corners: number[];
  /** As stored; zero makes the face double-sided. */
  normal: Vec3;
  colour: Colour;
  bright: boolean;
  /** Drawn as a point of light, not as a polygon. */
  light: boolean;
}

export interface SrfMesh {
  vertices: Vec3[];
  smooth: boolean[];
  faces: SrfFace[];
}
