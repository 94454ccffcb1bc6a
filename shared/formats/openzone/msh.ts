import { toWorld, type Axes } from '../../geometry/attitude';
import { include, type Bounds } from '../../geometry/bounds';
import { polygonNormal } from '../../geometry/polygon';
import { DEGREE } from '../../geometry/scalar';
import { applyTo, compose, IDENTITY, placed, type Transform } from '../../geometry/transform';
import { dot, normalize, scale, type Vec3 } from '../../geometry/vec3';
import { ModelBuilder } from '../../mesh/builder';
import type { Model } from '../../mesh/model';
import { Warnings } from '../problems';
import { readBlocks, type ZoneBlock } from './blocks';
import { polygonColours, zoneColour } from './tint';

/** OpenZone's manual equates 10 units with about 8 feet. */
export const METRES_PER_UNIT = 0.24;

/** From north, west, up to east, up, north. The mirroring turns OpenZone's clockwise fronts into the game's. */
const toGameAxes = ([north, west, up]: Vec3): Vec3 => [-west, up, north];
const toGame = (point: Vec3): Vec3 => scale(toGameAxes(point), METRES_PER_UNIT);

const times = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

/** About Z, then X, then Y; Y turns the opposite way to the others. */
function rotation([aboutX, aboutY, aboutZ]: Vec3): Axes {
  const turn = (a: number, b: number, degrees: number): [number, number] => {
    const [sin, cos] = [Math.sin(degrees * DEGREE), Math.cos(degrees * DEGREE)];
    return [a * cos - b * sin, a * sin + b * cos];
  };
  const rotate = ([x, y, z]: Vec3): Vec3 => {
    [x, y] = turn(x, y, aboutZ);
    [y, z] = turn(y, z, aboutX);
    [z, x] = turn(z, x, -aboutY);
    return [x, y, z];
  };
  return { right: rotate([1, 0, 0]), up: rotate([0, 1, 0]), forward: rotate([0, 0, 1]) };
}

/** The line that opens a mesh's group; OpenZone skips whatever stands before it. */
export const mshStart = (lines: string[]): number => lines.findIndex((line) => /^\s*group\s*$/i.test(line));

export function readMsh(lines: string[]): Model {
  const warnings = new Warnings();
  const builder = new ModelBuilder();
  const source: { triangles: number; bounds: Bounds | null } = { triangles: 0, bounds: null };

  // Sizes multiply by axis apart from the rotations, as in OpenZone, so nothing is sheared.
  function addBlock(block: ZoneBlock, parent: Transform, parentSize: Vec3): void {
    const frame = compose(parent, placed(times(parentSize, block.location), rotation(block.heading)));
    const size = times(parentSize, block.size);
    if (block.kind === 'light') {
      builder.addLight({ position: toGame(frame.position), colour: zoneColour(block.colour), node: 0 });
    }
    for (const polygon of block.polygons) {
      const inFile = polygon.corners.map((corner) => applyTo(frame, times(size, corner)));
      source.triangles += inFile.length - 2;
      source.bounds = inFile.reduce(include, source.bounds);
      if (polygon.invisible) continue;
      const corners = inFile.map(toGame);
      const facing = polygonNormal(corners);
      // Many stored normals oppose their face or lie in it; those give way to the face's own.
      const normals = polygon.normals
        ?.map((normal) => normalize(toGameAxes(toWorld(frame, normal))))
        .map((normal) => (dot(normal, facing) > 0.1 ? normal : facing));
      builder.addPolygon({ corners, normals, colours: polygonColours(polygon) });
    }
    for (const child of block.children) addBlock(child, frame, size);
  }

  addBlock(readBlocks(lines, mshStart(lines), warnings), IDENTITY, [1, 1, 1]);
  return { ...builder.finish('msh', warnings.list()), source };
}
