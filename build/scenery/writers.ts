import { METRES_PER_UNIT } from '#shared/formats/openzone/space';
import { polygonNormal, triangulate } from '#shared/geometry/polygon';
import { roundTo } from '#shared/geometry/scalar';
import { centroid, length } from '#shared/geometry/vec3';
import type { Face } from './shapes';

const numbers = (values: number[], decimals: number, between = ' '): string =>
  values.map((value) => roundTo(value, decimals)).join(between);

export function srfText(allFaces: Face[], decimals: number): string {
  const faces = allFaces.filter(({ corners, light }) => light || length(polygonNormal(corners)) > 0);
  const vertices = new Map<string, number>();
  const faceLines = faces.map(({ corners, colour, smooth, transparency }) => {
    const indices = corners.map((corner) => {
      const line = `V ${numbers(corner, decimals)}${smooth ? ' R' : ''}`;
      if (!vertices.has(line)) vertices.set(line, vertices.size);
      return vertices.get(line);
    });
    const normal = transparency ? [0, 0, 0] : polygonNormal(corners);
    return `F\nC ${numbers(colour, 0)}\nN ${numbers(centroid(corners), 0)} ${numbers(normal, 3)}\nV ${[...new Set(indices)].join(' ')}\nE`;
  });
  const extras = faces.flatMap(({ light, transparency }, i) =>
    light ? [`ZL ${i}`] : transparency ? [`ZA ${i} ${transparency}`] : [],
  );
  return ['SURF', ...vertices.keys(), ...faceLines, 'E', ...extras, ''].join('\n');
}

export function mshText(name: string, faces: Face[]): string {
  const header = [`Name ${name}`, 'Loc 0, 0, 0', 'Heading 0, 0, 0', 'Size 1, 1, 1'];
  const statements = faces.flatMap(({ corners, colour }) => {
    if (length(polygonNormal(corners)) === 0) return [];
    const packed = colour
      .map((channel) => Math.round(channel).toString(16).padStart(2, '0'))
      .reverse()
      .join('');
    const points = corners.map(([east, up, north]) =>
      numbers(
        [north, -east, up].map((metres) => metres / METRES_PER_UNIT),
        0,
        ', ',
      ),
    );
    const statement = (keyword: string, fields: string[]): string =>
      `${keyword} ${fields.join(', ')}, , false, false, true, $00${packed.toUpperCase()}`;
    if (corners.length === 4) return [statement('Rectangle', points)];
    const order = triangulate(corners);
    return order.flatMap((_, i) =>
      i % 3
        ? []
        : [
            statement(
              'Triangle',
              order.slice(i, i + 3).map((corner) => points[corner]),
            ),
          ],
    );
  });
  return ['Group', ...header, 'Count 1', 'Mesh', ...header, ...statements, 'End', 'End', ''].join('\n');
}
