import { leastBy } from '../collections';
import { polygonNormal } from '../../geometry/polygon';
import { dot, lerp, subtract, type Vec3 } from '../../geometry/vec3';
import { encloses } from './ground';

/** A glide path, in the axes of the object that sends it out. */
export interface Ils {
  aimPoint: Vec3;
  /** Level, and of unit length: the way that arrivals fly. */
  direction: Vec3;
  /** In degrees. */
  glideSlope: number;
}

/** What an .acp file gives a ship, a bridge, a raised runway or an ILS station. Places are in the object's axes. */
export interface Carrier {
  /** The polygons that aircraft can stand on. */
  deck: Vec3[][];
  arrestingArea: Vec3[];
  catapult: Vec3[];
  ils: Ils | null;
}

/** The height of the deck above or below a point; null beside it. */
export function deckHeightAt({ deck }: Carrier, point: Vec3): number | null {
  const polygon = deck.find((corners) => encloses(corners, point));
  if (!polygon) return null;
  const normal = polygonNormal(polygon);
  return normal[1] ? point[1] - dot(subtract(point, polygon[0]), normal) / normal[1] : polygon[0][1];
}

/** Where a level line from a point of the deck last leaves it. */
export function edgeOfDeck({ deck }: Carrier, from: Vec3, direction: Vec3): Vec3 {
  const side = ([x, , z]: Vec3): number => (x - from[0]) * direction[2] - (z - from[2]) * direction[0];
  const crossings = deck.flatMap((corners) =>
    corners.flatMap((corner, i) => {
      const next = corners[(i + 1) % corners.length];
      return side(corner) > 0 === side(next) > 0
        ? []
        : [lerp(corner, next, side(corner) / (side(corner) - side(next)))];
    }),
  );
  return leastBy(crossings, (point) => -dot(point, direction)) ?? from;
}
