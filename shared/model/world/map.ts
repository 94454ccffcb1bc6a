import type { Attitude } from '../../geometry/attitude';
import type { Transform } from '../../geometry/transform';
import type { Vec3 } from '../../geometry/vec3';
import type { Model } from '../mesh/model';
import type { ReplayObject } from '../replay/model';
import type { VehicleData } from './vehicle';

export type SurfaceKind = 'land' | 'water' | 'none';

export interface ElevationGrid {
  frame: Transform;
  cells: [x: number, z: number];
  cellSize: [x: number, z: number];
  /** By node, x changing fastest. */
  heights: Float32Array;
  /** By node: 1 where its cell is cut from its (0, 1) corner to its (1, 0) corner. */
  cutsLeft: Uint8Array;
}

export interface Area {
  frame: Transform;
  outline: Vec3[];
  surface: SurfaceKind;
}

export interface Ground {
  grids: ElevationGrid[];
  /** The first that holds a point decides. */
  areas: Area[];
  elsewhere: SurfaceKind;
}

/** An invisible rectangle, centred on its frame's origin. */
export interface Region {
  kind: 'runway' | 'taxiway' | 'tower';
  frame: Transform;
  halfSize: [x: number, z: number];
}

export interface Stand {
  position: Vec3;
  attitude: Attitude;
}

export type MapObject = Stand & Pick<ReplayObject, 'kind' | 'type' | 'name' | 'iff'>;

/** What a map says besides how it looks. */
export interface MapData {
  /** 0 to 255. */
  skyColour: Vec3;
  groundColour: Vec3;
  /** The true altitude of y = 0. */
  baseElevation: number;
  ground: Ground;
  regions: Region[];
  objects: MapObject[];
  startPositions: Map<string, Stand>;
}

/** Any scenery file, read. Only a map has `map`. */
export interface Scenery {
  model: Model;
  map: MapData | null;
  /** Only a .dat file has this. `files` are those of its models. */
  vehicle?: { kind: ReplayObject['kind']; data: VehicleData; collision: Model | null; files: string[] };
}
