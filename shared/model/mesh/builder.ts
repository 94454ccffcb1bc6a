import { boundsOf, centreOf, include, type Bounds } from '../../geometry/bounds';
import { polygonNormal, triangulate } from '../../geometry/polygon';
import { vec3At, type Vec3 } from '../../geometry/vec3';
import { doubled } from '../columns';
import { checkLimit, counter } from '../limits';
import type { Message } from '../message';
import { countSteps } from '../step-limit';
import type { Colour, Layer, Light, Model, Picture, Reach, Surface } from './model';

export type Uv = [u: number, v: number];

export interface Polygon {
  corners: Vec3[];
  /** One for each corner; the last one repeats. */
  colours: Colour[];
  /** One for each corner; the last one repeats. By default the polygon's own. */
  normals?: Vec3[];
  flags?: number;
  node?: number;
  /** By default `solid`, or `blended` if the first colour is see-through. */
  layer?: Layer;
  texture?: { picture: Picture; uvs: Uv[] };
}

/** The game blends a face whose opacity is below 0.99. */
const LEAST_SOLID = 253;
const FIRST_ROOM = 96;

/** Earcut cannot be stopped, so it is charged beforehand for its worst case, which is a spiral. */
const countEarcut = (corners: number): void => countSteps(corners ** 2 / 8 + corners ** 3 / 2000);

class SurfaceBuilder {
  count = 0;
  /** Runs of corners, each with its limit. */
  readonly limited: { from: number; to: number; reach: Reach }[] = [];
  private positions = new Float32Array(3 * FIRST_ROOM);
  private normals = new Float32Array(3 * FIRST_ROOM);
  private colours = new Uint8Array(4 * FIRST_ROOM);
  private tags = new Uint16Array(2 * FIRST_ROOM);
  private readonly uvs: number[] = [];

  constructor(
    readonly layer: Layer,
    readonly picture: Picture | null,
  ) {}

  addCorner({ corners, colours, flags = 0, node = 0, texture }: Polygon, normals: Vec3[], i: number): void {
    if (this.count * 3 === this.positions.length) {
      this.positions = doubled(this.positions);
      this.normals = doubled(this.normals);
      this.colours = doubled(this.colours);
      this.tags = doubled(this.tags);
    }
    const at = this.count++;
    const normal = normals[Math.min(i, normals.length - 1)];
    const colour = colours[Math.min(i, colours.length - 1)];
    for (let axis = 0; axis < 3; axis++) {
      this.positions[at * 3 + axis] = corners[i][axis];
      this.normals[at * 3 + axis] = normal[axis];
    }
    for (let channel = 0; channel < 4; channel++) this.colours[at * 4 + channel] = colour[channel];
    this.tags[at * 2] = node;
    this.tags[at * 2 + 1] = flags;
    if (texture) this.uvs.push(...texture.uvs[i]);
  }

  boundsFrom(first: number, bounds: Bounds | null): Bounds | null {
    countSteps(this.count - first);
    for (let at = first; at < this.count; at++) bounds = include(bounds, vec3At(this.positions, at * 3));
    return bounds;
  }

  finish(): Surface {
    const reaches = this.limited.length ? new Float32Array(this.count * 4) : null;
    for (const { from, to, reach } of this.limited.sort((a, b) => b.reach[0] - a.reach[0]))
      for (let at = from; at < to; at++) reaches?.set(reach, at * 4);
    return {
      ...(reaches && { reach: reaches }),
      layer: this.layer,
      positions: this.positions.slice(0, this.count * 3),
      normals: this.normals.slice(0, this.count * 3),
      colours: this.colours.slice(0, this.count * 4),
      tags: this.tags.slice(0, this.count * 2),
      picture: this.picture,
      uvs: new Float32Array(this.uvs),
    };
  }
}

/** Gathers the polygons of any format into a `Model`. */
export class ModelBuilder {
  private readonly surfaces: SurfaceBuilder[] = [];
  private readonly lights: Light[] = [];
  /** For each call of `within` that is under way: where it began in each surface. */
  private readonly openLimits: Map<SurfaceBuilder, number>[] = [];
  private bounds: Bounds | null = null;
  private triangles = 0;
  /** A small file can use one large part many times over, so readers count their work here. */
  readonly countElements = counter('elements');

  addPolygon(polygon: Polygon): void {
    const { corners, colours, normals = [polygonNormal(corners)], layer, texture } = polygon;
    checkLimit('polygonCorners', corners.length);
    checkLimit('triangles', this.triangles + corners.length - 2);
    this.countElements(corners.length);
    const order = triangulate(corners, countEarcut);
    if (!order.length) return;
    const surface = this.surfaceFor(
      layer ?? (colours[0][3] < LEAST_SOLID ? 'blended' : 'solid'),
      texture?.picture ?? null,
    );
    for (const firstCorners of this.openLimits)
      if (!firstCorners.has(surface)) firstCorners.set(surface, surface.count);
    for (const i of order) surface.addCorner(polygon, normals, i);
    for (const corner of corners) this.bounds = include(this.bounds, corner);
    this.triangles += order.length / 3;
  }

  addLight(light: Light): void {
    checkLimit('lights', this.lights.push(light));
    this.bounds = include(this.bounds, light.position);
  }

  /** Hides what `add` adds when the eye is over `range` from its middle. Of two limits on a part, the shorter holds. */
  within(range: number, add: () => void): void {
    if (!(range > 0 && range < 1e9)) return add();
    const lightCount = this.lights.length;
    const firstCorners = new Map<SurfaceBuilder, number>();
    this.openLimits.push(firstCorners);
    try {
      add();
    } finally {
      this.openLimits.pop();
    }
    const lights = this.lights.slice(lightCount);
    const grown = [...firstCorners].map(([surface, from]) => ({ surface, from }));
    const bounds = grown.reduce(
      (sofar, { surface, from }) => surface.boundsFrom(from, sofar),
      boundsOf(lights.map(({ position }) => position)),
    );
    if (!bounds) return;
    const reach: Reach = [range, ...centreOf(bounds)];
    for (const { surface, from } of grown) surface.limited.push({ from, to: surface.count, reach });
    for (const light of lights) if (!light.reach || light.reach[0] > range) light.reach = reach;
  }

  finish(format: string, warnings: Message[]): Model {
    const { lights, bounds, triangles } = this;
    const surfaces = this.surfaces.map((surface) => surface.finish());
    return { format, surfaces, lights, nodes: [], bounds, source: { triangles, bounds }, warnings };
  }

  /** Painted layers keep their order, so there only the latest surface can be added to. */
  private surfaceFor(layer: Layer, picture: Picture | null): SurfaceBuilder {
    const isPainted = layer === 'ground' || layer === 'decal';
    countSteps(this.surfaces.length / 8);
    const found = this.surfaces.findLast(
      (surface) => surface.layer === layer && (isPainted || surface.picture === picture),
    );
    if (found?.picture === picture) return found;
    const surface = new SurfaceBuilder(layer, picture);
    this.surfaces.push(surface);
    return surface;
  }
}
