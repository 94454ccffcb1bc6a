import type { Vec3 } from '../../geometry/vec3';
import type { Warnings } from '../warnings';
import type { ZoneStatement } from './blocks';
import { plainPolygon, zoneFlag, zoneNumber, type ZonePolygon } from './polygon';

const ELLIPSE_SIDES = 24;
/** `$BBGGRR`, for a surface whose textures are lacking. */
const WATER = 0xaa6e46;
const PLAIN_COLOURS = new Map([
  ['lava', 0x1e64ff],
  ['ice', 0xf5e6d2],
  ['icewater', 0xe6c896],
]);

function surfaceOf({ keyword, fields, line }: ZoneStatement): ZonePolygon | null {
  const [level, x, y, xSize, ySize] = [0, 5, 6, 7, 8].map((i) => zoneNumber(fields[i]));
  if ([level, x, y, xSize, ySize].some(Number.isNaN)) return null;
  const isOld = keyword === 'water';
  const textures = (isOld ? fields.slice(9, 13) : (fields[9] ?? '').split(';')).filter(Boolean);
  const [, , elliptical, ...rest] = fields.slice(isOld ? 13 : 10);
  const edges = isOld ? 0 : Math.min(zoneNumber(rest[0]) || 0, rest.length / 8);
  const at = (across: number, along: number): Vec3 => [x + across * xSize, y + along * ySize, level];
  let corners = [at(0, 0), at(0, 1), at(1, 1), at(1, 0)];
  if (edges >= 3) {
    corners = Array.from({ length: edges }, (_, i) => [
      zoneNumber(rest[1 + 8 * i]),
      zoneNumber(rest[2 + 8 * i]),
      level,
    ]);
  } else if (zoneFlag(elliptical)) {
    const turns = Array.from({ length: ELLIPSE_SIDES }, (_, i) => (2 * Math.PI * i) / ELLIPSE_SIDES);
    corners = turns.map((turn) => at(0.5 + 0.5 * Math.sin(turn), 0.5 + 0.5 * Math.cos(turn)));
  }
  return {
    ...plainPolygon(corners, line),
    textures,
    cycle: zoneNumber(rest[isOld ? 0 : 1 + 8 * edges]) || 0,
    semitransparent: zoneFlag(fields[2]),
    solid: false,
    colours: zoneFlag(fields[3]) ? [zoneNumber(fields[4]) >>> 0] : null,
    plainColour: PLAIN_COLOURS.get(fields[1].toLowerCase()) ?? WATER,
  };
}

/** The surface of each `Water` and `Water2` statement, from above and from below. */
export const waterPolygons = (statements: ZoneStatement[], warnings: Warnings): ZonePolygon[] =>
  statements
    .filter(({ keyword }) => keyword.startsWith('water'))
    .flatMap((statement) => {
      const surface = surfaceOf(statement);
      if (!surface) warnings.add(statement.line, 'zone.badWater');
      return surface ? [surface, { ...surface, corners: surface.corners.toReversed() }] : [];
    });
