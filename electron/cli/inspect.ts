import { readBglHeader, type BglHeader } from '#shared/formats/bgl';
import { isVis, readVis, type Vis } from '#shared/formats/vis';
import { printable } from '#shared/formats/words';
import { roundTo } from '#shared/geometry/scalar';
import { subtract } from '#shared/geometry/vec3';
import { causeOf } from '#shared/model/errors';
import { inFile, msg, type Message } from '#shared/model/message';
import { groundAt } from '#shared/model/world/ground';
import type { Locale } from '#shared/text/locale';
import { describeBounds, layerName } from '#shared/text/scenery';
import { readSceneryFile } from '../files/read-scenery';
import { readWhole } from '../files/read-whole';
import { inEnglish, localeFor, print, printError, printJson, type CommonOptions } from './output';

export type Point = [x: number, z: number];

interface Inspected extends Partial<Vis> {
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
  warnings: Message[];
}

type Inspection = Inspected | { file: string; error: Message };

function inspectFile(file: string, points: Point[]): Inspection {
  const bare = { file, triangles: 0, min: null, max: null, size: null, lights: 0, parts: 0 };
  try {
    const bytes = readWhole(file);
    if (isVis(bytes) || /\.vis$/i.test(file)) return { ...bare, format: 'vis', ...readVis(bytes), warnings: [] };
    // A BGL has no signature.
    if (/\.bgl$/i.test(file))
      return { ...bare, format: 'bgl', header: readBglHeader(bytes), warnings: [msg('bgl.notDrawn')] };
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

function contentOf(
  { triangles, size, lights, header, areas, title, worldSets = [] }: Inspected,
  locale: Locale,
): string {
  const { t } = locale;
  if (header) return t('inspect.bgl', { worldSet: header.worldSet, bounds: describeBounds(header, locale) });
  if (areas) return t('inspect.vis', { title, areas: areas.length, worldSets: worldSets.join(' ') });
  const extent = size ? `${size.map((side) => side.toFixed(1)).join(' × ')} m` : t('inspect.empty');
  return t('inspect.model', { triangles, lights, extent });
}

function printInspected(inspected: Inspected, locale: Locale): void {
  const { file, format, areas = [], ground = [], warnings } = inspected;
  const { t } = locale;
  print(printable(`${file}: ${format.toUpperCase()}, ${contentOf(inspected, locale)}`));
  for (const { title, path, layer, active } of areas)
    print(printable(`  ${t(active ? 'inspect.on' : 'inspect.off')}  ${title} (${layerName(layer, locale)}): ${path}`));
  for (const { x, z, elevation, surface } of ground)
    print(`  ${t('inspect.ground', { x, z, elevation: roundTo(elevation, 2), surface })}`);
  for (const warning of warnings) print(`  ${printable(t(warning))}`);
}

const jsonOf = (inspection: Inspection): object =>
  'error' in inspection
    ? { ...inspection, error: inEnglish(inspection.error) }
    : { ...inspection, warnings: inspection.warnings.map(inEnglish) };

/** Goes on past a file that fails, and then ends with status 1. */
export function inspect(files: string[], options: CommonOptions & { at?: Point[] }): void {
  const locale = localeFor(options);
  const inspections = files.map((file) => {
    const inspection = inspectFile(file, options.at ?? []);
    if ('error' in inspection) {
      printError(locale.t(inFile(file, inspection.error)));
      process.exitCode = 1;
    } else if (!options.json) printInspected(inspection, locale);
    return inspection;
  });
  if (options.json) printJson(inspections.map(jsonOf));
}
