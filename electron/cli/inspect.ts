import { roundTo } from '#shared/geometry/scalar';
import { subtract, type Vec3 } from '#shared/geometry/vec3';
import { plural } from '#shared/units';
import { causeOf } from '../files/failure';
import { readMeshFile } from '../files/read-mesh';
import { print, printable, printJson, type CommonOptions } from './output';

interface Found {
  file: string;
  format: string;
  triangles: number;
  min: number[] | null;
  max: number[] | null;
  /** East, up and north, in metres. */
  size: number[] | null;
  lights: number;
  warnings: string[];
}

type Entry = Found | { file: string; error: string };

const rounded = (point: Vec3 | null | undefined): number[] | null => point?.map((value) => roundTo(value, 4)) ?? null;

async function inspectFile(file: string): Promise<Entry> {
  try {
    const { format, source, bounds, lights, warnings } = await readMeshFile(file);
    return {
      file,
      format,
      triangles: source.triangles,
      min: rounded(source.bounds?.min),
      max: rounded(source.bounds?.max),
      size: rounded(bounds && subtract(bounds.max, bounds.min)),
      lights: lights.length,
      warnings,
    };
  } catch (error) {
    return { file, error: causeOf(error) };
  }
}

function printEntry({ file, format, triangles, size, lights, warnings }: Found): void {
  const extent = size ? `${size.map((side) => side.toFixed(1)).join(' × ')} m` : 'empty';
  print(
    printable(
      `${file}: ${format.toUpperCase()}, ${plural(triangles, 'triangle')}, ${plural(lights, 'light')}, ${extent}`,
    ),
  );
  for (const warning of warnings) print(`  ${printable(warning)}`);
}

/** Goes on past a file that fails, and then ends with status 1. */
export async function inspect(files: string[], options: CommonOptions): Promise<void> {
  const entries: Entry[] = [];
  for (const file of files) {
    const entry = await inspectFile(file);
    entries.push(entry);
    if ('error' in entry) {
      console.error(printable(`hotwash: ${file}: ${entry.error}`));
      process.exitCode = 1;
    } else if (!options.json) printEntry(entry);
  }
  if (options.json) printJson(entries);
}
