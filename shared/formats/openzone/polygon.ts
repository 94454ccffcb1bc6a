import { normalize, vec3At, type Vec3 } from '../../geometry/vec3';

/** One `Triangle`, `TriangleTex`, `Rectangle` or `RectangleTex` statement, in the file's axes. */
export interface ZonePolygon {
  corners: Vec3[];
  uvs: [u: number, v: number][] | null;
  /** The frames of the texture's animation; usually one. */
  textures: string[];
  /** One for each frame, or none. */
  opacityMaps: string[];
  /** The seconds that the whole animation takes; 0 for the usual pace. */
  cycle: number;
  /** `$BBGGRR`, for when its textures are lacking. */
  plainColour?: number;
  line: number;
  invisible: boolean;
  semitransparent: boolean;
  solid: boolean;
  /** `$AABBGGRR`, one for each corner; the last one repeats. */
  colours: number[] | null;
  tag: number | null;
  angle: number | null;
  masked: boolean;
  normals: Vec3[] | null;
}

/** Arguments at commas. `1,5, 2,25` is read with decimal commas when nothing on the line says otherwise. */
export function splitArguments(text: string): string[] {
  const decimalCommas = !/\d\.\d/.test(text) && !/\d,\d+,\d/.test(text) && text.includes(', ');
  const line = decimalCommas ? text.replace(/(\d),(\d)/g, '$1.$2') : text;
  const fields = [...line.matchAll(/(?:^|,)\s*(?:"([^"]*)"[^,]*|([^,]*))/g)].map(
    (match) => match[1] ?? match[2].trim(),
  );
  return fields.at(-1) === '' && fields.length > 1 ? fields.slice(0, -1) : fields;
}

/** Decimal or `$` hexadecimal; NaN for anything else. */
export function zoneNumber(field: string | undefined): number {
  const value = field ? Number(field.replace(/^\$/, '0x')) : NaN;
  return Number.isFinite(Math.fround(value)) ? value : NaN;
}

export const zoneFlag = (field: string | null | undefined): boolean => field?.toLowerCase() === 'true';

/** Null if a corner or texture coordinate is missing or is no number. */
export function readPolygon(fields: string[], cornerCount: number, textured: boolean, line = 0): ZonePolygon | null {
  const textureAt = cornerCount * (textured ? 5 : 3);
  const numbers = fields.slice(0, textureAt).map(zoneNumber);
  if (numbers.length < textureAt || numbers.some(Number.isNaN)) return null;
  const eachCorner = <T>(read: (corner: number) => T): T[] => Array.from({ length: cornerCount }, (_, i) => read(i));
  const option = (offset: number): string | undefined => fields[textureAt + offset];
  const flag = (offset: number, absent: boolean): boolean => zoneFlag(option(offset) ?? `${absent}`);
  /** A value that the field after it can switch off. */
  const given = (offset: number): string | null => (flag(offset + 1, true) ? (option(offset) ?? null) : null);
  const givenNumber = (offset: number): number | null => (given(offset) === null ? null : zoneNumber(option(offset)));
  const normals = fields.slice(textureAt + 13, textureAt + 13 + cornerCount * 3).map(zoneNumber);
  const hasNormals = flag(12, false) && normals.length === cornerCount * 3 && !normals.some(Number.isNaN);
  const uvAt = (corner: number): number => cornerCount * 3 + corner * 2;
  const [, names = '', maps = '', seconds] = /^([^|?*+]*)(?:\|([^?*+]*))?[^+]*(?:\+(.*))?/s.exec(option(0) ?? '') ?? [];
  return {
    line,
    corners: eachCorner((i) => vec3At(numbers, i * 3)),
    uvs: textured ? eachCorner((i) => [numbers[uvAt(i)], numbers[uvAt(i) + 1]]) : null,
    textures: names.split(';').filter(Boolean),
    opacityMaps: maps.split(';'),
    cycle: Math.max(0, zoneNumber(seconds) || 0),
    invisible: flag(1, false),
    semitransparent: flag(2, false),
    solid: flag(3, true),
    colours:
      given(4)
        ?.split('|')
        .map((colour) => zoneNumber(colour.trim()) >>> 0) ?? null,
    tag: givenNumber(6),
    angle: givenNumber(8),
    masked: zoneFlag(given(10)),
    normals: hasNormals ? eachCorner((i) => normalize(vec3At(normals, i * 3))) : null,
  };
}

/** One that a scene implies and does not spell out. */
export const plainPolygon = (corners: Vec3[], line: number): ZonePolygon => ({
  corners,
  line,
  uvs: null,
  textures: [],
  opacityMaps: [],
  cycle: 0,
  invisible: false,
  semitransparent: false,
  solid: true,
  colours: null,
  tag: null,
  angle: null,
  masked: false,
  normals: null,
});
