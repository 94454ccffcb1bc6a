import { printable } from '#shared/formats/words';
import type { CsvTable } from '#shared/formats/exports/subject';
import { formatTime, type UnitSystem } from '#shared/units';
import { exportFile, writerFor } from '../exports/export-file';
import { subjectOf } from '../exports/subject';
import { removePartial } from '../files/atomic-file';
import { naming } from '../files/failure';
import { openDebriefing, warningsOf } from './debriefing';
import { printJson, withProgress, type CommonOptions } from './output';

interface ExportOptions extends CommonOptions {
  output: string;
  from?: number;
  to?: number;
  table: CsvTable;
  units: UnitSystem;
  force?: boolean;
}

export async function exportCommand(files: string[], options: ExportOptions): Promise<void> {
  const { output, table, units } = options;
  await naming(output, async () => writerFor(output));
  const opened = await openDebriefing(files, options);
  const { replay, notes } = opened;
  const [from, to] = [Math.max(options.from ?? -Infinity, replay.start), Math.min(options.to ?? Infinity, replay.end)];
  if (from > to)
    throw new Error(
      `${files[0]}: the range holds nothing; the replay runs from ${formatTime(replay.start)} to ${formatTime(replay.end)}`,
    );
  const subject = subjectOf(opened, notes.entries, { from, to, table, units });
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => (removePartial(output), process.kill(process.pid, signal)));
  await naming(output, () =>
    withProgress('Writing', (onProgress) => exportFile(output, subject, { onProgress, replace: options.force })),
  );
  if (options.json) return printJson({ output, from, to, warnings: warningsOf(opened) });
  for (const warning of warningsOf(opened)) console.error(printable(`hotwash: warning: ${warning}`));
}
