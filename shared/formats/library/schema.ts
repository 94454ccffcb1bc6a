import * as v from 'valibot';
import type { Message } from '../../model/message';
import type { BglHeader } from '../bgl';
import { VisAreaSchema, WorldSchema } from '../vis';

const finite = v.pipe(v.number(), v.finite());

/** `root` is the folder that the user picked; the area's path is looked up inside it, and cannot leave it. */
export const AreaSchema = v.object({ ...VisAreaSchema.entries, root: v.string() });

/** One copy of a mesh, standing on the ground. Its heading is in degrees, clockwise. */
const SpotSchema = v.tuple([finite, finite, finite, v.pipe(finite, v.gtValue(0))]);

export const PlacementsSchema = v.array(v.object({ file: v.string(), spots: v.array(SpotSchema) }));

const LIBRARY_VERSION = 1;

export const LibrarySchema = v.object({
  version: v.literal(LIBRARY_VERSION),
  /** Within a layer, the earlier has priority. */
  areas: v.array(AreaSchema),
  world: WorldSchema,
  /** The World.vis last imported, one character for each byte. */
  imported: v.nullable(v.string()),
  /** By the map's name in capitals. */
  maps: v.array(v.object({ name: v.string(), placements: PlacementsSchema })),
});

export type Area = v.InferOutput<typeof AreaSchema>;
export type Spot = [x: number, z: number, heading: number, size: number];
export type Placements = v.InferOutput<typeof PlacementsSchema>;
export type Library = v.InferOutput<typeof LibrarySchema>;

/** What an area's path matches. */
export interface AreaFiles {
  meshes: string[];
  bgls: ({ file: string } & ({ header: BglHeader } | { error: Message }))[];
}

export const emptyLibrary = (): Library => ({
  version: LIBRARY_VERSION,
  areas: [],
  world: { title: 'Hotwash scenery', description: '', worldSets: [1, 3, 4], tags: [], boosters: [] },
  imported: null,
  maps: [],
});
