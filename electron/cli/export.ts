import type { CsvTable } from '#shared/exports/subject';
import { MessageError, withFileName } from '#shared/model/errors';
import { formatTime } from '#shared/text/units';
import { removePartial } from '../files/atomic-file';
import { exportFile, writerFor } from '../files/export-file';
import { openAndAnalyse, warningsOf } from './open-document';
import { inEnglish, localeFor, printError, printJson, withProgress, type CommonOptions } from './output';

interface ExportOptions extends CommonOptions {
  output: string;
  from?: number;
  to?: number;
  table: CsvTable;
  force?: boolean;
}

export async function exportCommand(files: string[], options: ExportOptions): Promise<void> {
  const { output, table } = options;
  const locale = localeFor(options);
  await withFileName(output, async () => writerFor(output));
  const document = await openAndAnalyse(files, options);
  const { replay } = document.snapshot;
  const from = Math.max(options.from ?? -Infinity, replay.start);
  const to = Math.min(options.to ?? Infinity, replay.end);
  if (from > to)
    throw new MessageError('cli.emptyRange', {
      file: files[0],
      start: formatTime(replay.start),
      end: formatTime(replay.end),
    });
  const subject = document.exportSubject({ from, to, table, locale });
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => (removePartial(output), process.kill(process.pid, signal)));
  await withFileName(output, () =>
    withProgress(locale.t('cli.writing'), (onProgress) =>
      exportFile(output, subject, { onProgress, replace: options.force }),
    ),
  );
  if (options.json) return printJson({ output, from, to, warnings: warningsOf(document).map(inEnglish) });
  for (const warning of warningsOf(document)) printError(locale.t('cli.warning', { warning }));
}
