import { printable } from '#shared/formats/words';
import { BGL_NOT_DRAWN, boundsText, readBglHeader, type BglHeader } from '#shared/formats/bgl';
import { isVis, LAYERS, readVis, type Vis } from '#shared/formats/vis';
import { roundTo } from '#shared/geometry/scalar';
import { subtract } from '#shared/geometry/vec3';
import { plural } from '#shared/units';
import { groundAt } from '#shared/world/ground';
import { causeOf } from '../files/failure';
import { readSceneryFile } from '../files/read-scenery';
import { readWhole } from '../files/read-whole';
import { print, printJson, type CommonOptions } from './output';

export type Point = [x: number, z: number];

interface Found extends Partial<Vis> {
  file: string;
  format: string;
  triangles: number;
  min: number[] | null;
  max: number[] | null;
  /** East, up and north, in metres. */
  size: number[] | null;
  lights: number;
  parts: number;
  /** Trees only: the triangles of each level of detail. */
  levels?: number[];
  header?: BglHeader;
  /** Maps only. */
  ground?: { x: number; z: number; elevation: number; surface: string }[];
  warnings: string[];
}

type Entry = Found | { file: string; error: string };

function inspectFile(file: string, points: Point[]): Entry {
  const bare = { file, triangles: 0, min: null, max: null, size: null, lights: 0, parts: 0 };
  try {
    const bytes = readWhole(file);
    if (isVis(bytes) || /\.vis$/i.test(file)) return { ...bare, format: 'vis', ...readVis(bytes), warnings: [] };
    // A BGL has no signature.
    if (/\.bgl$/i.test(file))
      return { ...bare, format: 'bgl', header: readBglHeader(bytes), warnings: [BGL_NOT_DRAWN] };
    const { model, map } = readSceneryFile(file, {}, bytes);
    const { format, source, bounds, lights, nodes, warnings } = model;
    const ground = map ? points.map(([x, z]) => ({ x, z, ...groundAt(map.ground, x, z) })) : undefined;
    return {
      file,
      format,
      triangles: source.triangles,
      min: source.bounds?.min ?? null,
      max: source.bounds?.max ?? null,
      size: bounds && subtract(bounds.max, bounds.min),
      lights: lights.length,
      parts: nodes.length || 1,
      levels: model.levels && [source.triangles, ...model.levels.map((level) => level.model.source.triangles)],
      ground,
      warnings,
    };
  } catch (error) {
    return { file, error: causeOf(error) };
  }
}

function contentOf({ triangles, size, lights, header, areas, title, worldSets = [] }: Found): string {
  if (header) return `world set ${header.worldSet}, ${boundsText(header)}`;
  if (areas) return `"${title}", ${plural(areas.length, 'area')}, world sets ${worldSets.join(' ')}`;
  const extent = size ? `${size.map((side) => side.toFixed(1)).join(' × ')} m` : 'empty';
  return `${plural(triangles, 'triangle')}, ${plural(lights, 'light')}, ${extent}`;
}

function printEntry(entry: Found): void {
  const { file, format, areas = [], ground = [], warnings } = entry;
  print(printable(`${file}: ${format.toUpperCase()}, ${contentOf(entry)}`));
  for (const { title, path, layer, active } of areas)
    print(printable(`  ${active ? 'on ' : 'off'}  ${title} (${LAYERS[layer] ?? layer}): ${path}`));
  for (const { x, z, elevation, surface } of ground) print(`  at ${x}, ${z}: ${roundTo(elevation, 2)} m, ${surface}`);
  for (const warning of warnings) print(`  ${printable(warning)}`);
}

/** Goes on past a file that fails, and then ends with status 1. */
export function inspect(files: string[], options: CommonOptions & { at?: Point[] }): void {
  const entries: Entry[] = [];
  for (const file of files) {
    const entry = inspectFile(file, options.at ?? []);
    entries.push(entry);
    if ('error' in entry) {
      console.error(printable(`hotwash: ${file}: ${entry.error}`));
      process.exitCode = 1;
    } else if (!options.json) printEntry(entry);
  }
  if (options.json) printJson(entries);
}
