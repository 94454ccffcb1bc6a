import { doubled } from '../columns';
import { include, type Bounds } from '../geometry/bounds';
import { polygonNormal, triangulate } from '../geometry/polygon';
import type { Vec3 } from '../geometry/vec3';
import type { Colour, Layer, Light, Model, Surface } from './model';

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
}

/** The game blends a face whose opacity is below 0.99. */
const LEAST_SOLID = 253;

class SurfaceBuilder {
  private count = 0;
  private positions = new Float32Array(3 * 96);
  private normals = new Float32Array(3 * 96);
  private colours = new Uint8Array(4 * 96);
  private tags = new Uint16Array(2 * 96);

  addCorner(position: Vec3, normal: Vec3, colour: Colour, node: number, flags: number): void {
    if (this.count * 3 === this.positions.length) {
      this.positions = doubled(this.positions);
      this.normals = doubled(this.normals);
      this.colours = doubled(this.colours);
      this.tags = doubled(this.tags);
    }
    const corner = this.count++;
    for (let axis = 0; axis < 3; axis++) {
      this.positions[corner * 3 + axis] = position[axis];
      this.normals[corner * 3 + axis] = normal[axis];
    }
    for (let channel = 0; channel < 4; channel++) this.colours[corner * 4 + channel] = colour[channel];
    this.tags[corner * 2] = node;
    this.tags[corner * 2 + 1] = flags;
  }

  finish(layer: Layer): Surface {
    return {
      layer,
      positions: this.positions.slice(0, this.count * 3),
      normals: this.normals.slice(0, this.count * 3),
      colours: this.colours.slice(0, this.count * 4),
      tags: this.tags.slice(0, this.count * 2),
    };
  }
}

/** Gathers the polygons of any format into a `Model`. */
export class ModelBuilder {
  private readonly surfaces = new Map<Layer, SurfaceBuilder>();
  private readonly lights: Light[] = [];
  private bounds: Bounds | null = null;
  private triangles = 0;

  addPolygon({ corners, colours, normals = [polygonNormal(corners)], flags = 0, node = 0, layer }: Polygon): void {
    const order = triangulate(corners);
    if (!order.length) return;
    const key = layer ?? (colours[0][3] < LEAST_SOLID ? 'blended' : 'solid');
    const surface = this.surfaces.get(key) ?? new SurfaceBuilder();
    this.surfaces.set(key, surface);
    for (const i of order) {
      const normal = normals[Math.min(i, normals.length - 1)];
      surface.addCorner(corners[i], normal, colours[Math.min(i, colours.length - 1)], node, flags);
    }
    for (const corner of corners) this.bounds = include(this.bounds, corner);
    this.triangles += order.length / 3;
  }

  addLight(light: Light): void {
    this.lights.push(light);
    this.bounds = include(this.bounds, light.position);
  }

  finish(format: string, warnings: string[]): Model {
    const { lights, bounds, triangles } = this;
    const surfaces = [...this.surfaces].map(([layer, surface]) => surface.finish(layer));
    return { format, surfaces, lights, bounds, source: { triangles, bounds }, warnings };
  }
}
