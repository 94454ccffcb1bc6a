import { mix } from '../../geometry/scalar';
import type { Vec3 } from '../../geometry/vec3';
import type { Warnings } from '../warnings';
import type { ZoneStatement } from './blocks';
import { plainPolygon, zoneNumber, type ZonePolygon } from './polygon';

const CELL = 64;

/** A scene's elevation grid. Rows run south from its north edge, and columns east from its west edge. */
export class ZoneGround {
  /** Whether the file also holds the ground as meshes, as OpenZone saves it. */
  isMeshed = false;
  private north = 0;
  private west = 0;
  private columns = 0;
  private texture: string[] = [];
  private line = 0;
  /** By index. Maps, so that a claimed size allocates nothing. */
  private readonly heights = new Map<number, number>();
  private readonly hidden = new Set<number | null>();

  constructor(statements: ZoneStatement[], warnings: Warnings) {
    for (const { keyword, fields, line } of statements) {
      const numbers = fields.map(zoneNumber);
      if (keyword === 'landtex') {
        this.texture = fields;
        this.line = line;
      } else if (keyword === 'elevationgridvisible') {
        fields.slice(2).forEach((field, i) => /^false$/i.test(field) && this.hidden.add(numbers[0] + i));
      } else if (!keyword.startsWith('elevationgrid')) continue;
      else if (numbers.some(Number.isNaN) || (keyword === 'elevationgrid' && !Number.isInteger(numbers[6]))) {
        warnings.add(line, 'zone.badGrid');
      } else if (keyword === 'elevationgrid') {
        this.north = numbers[3];
        this.west = numbers[4];
        this.columns = numbers[6];
      } else numbers.slice(2).forEach((height, i) => this.heights.set(numbers[0] + i, height));
    }
  }

  /** A ground polygon's tag is the number of its cell. */
  hides(tag: number | null): boolean {
    return this.hidden.has(tag);
  }

  /** Null off the grid. */
  heightAt([x, y]: Vec3): number | null {
    const row = (this.north - x) / CELL;
    const column = (this.west - y) / CELL;
    const [a, b, c, d] = this.cell(Math.floor(row), Math.floor(column))?.map((corner) => corner[2]) ?? [];
    return a === undefined ? null : mix(mix(a, b, column % 1), mix(d, c, column % 1), row % 1);
  }

  /** The visible cells, unless the file has them as meshes already. */
  polygons(): ZonePolygon[] {
    return (this.isMeshed ? [] : [...this.heights.keys()]).flatMap((index) => {
      const row = Math.floor(index / this.columns);
      const column = index % this.columns;
      const [a, b, c, d] = this.cell(row, column) ?? [];
      if (!a || this.hides(row * (this.columns - 1) + column)) return [];
      return [
        [a, b, c],
        [a, c, d],
      ].map((corners) => ({ ...plainPolygon(corners, this.line), textures: this.texture }));
    });
  }

  /** Clockwise from above; null if the grid has no such cell. */
  private cell(row: number, column: number): Vec3[] | null {
    if (!(row >= 0 && column >= 0 && column < this.columns - 1)) return null;
    const corners = [
      [row, column],
      [row, column + 1],
      [row + 1, column + 1],
      [row + 1, column],
    ].map(([down, across]): Vec3 => [
      this.north - CELL * down,
      this.west - CELL * across,
      this.heights.get(down * this.columns + across) ?? NaN,
    ]);
    return corners.some((corner) => Number.isNaN(corner[2])) ? null : corners;
  }
}
