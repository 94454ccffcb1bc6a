import type { CsvTable } from '#shared/exports/subject';
import { MessageError, withFileName } from '#shared/model/errors';
import { typesIn } from '#shared/model/world/game-data';
import { formatTime } from '#shared/text/units';
import { removePartial } from '../files/atomic-file';
import { exportFile, exportPack, isPackName, writerFor } from '../files/export-file';
import { pageOptions } from '../files/page-options';
import type { GameAssets } from '../game/assets';
import { pageScenery } from '../game/page-scenery';
import { gameOf, openAndAnalyse, warningsOf } from './open-document';
import { inEnglish, localeFor, printError, printJson, withProgress, type CommonOptions } from './output';

interface ExportOptions extends CommonOptions {
  output: string;
  from?: number;
  to?: number;
  table: CsvTable;
  force?: boolean;
  player: boolean;
  chat?: boolean;
  addOns?: boolean;
}

export async function exportCommand(files: string[], options: ExportOptions): Promise<void> {
  const { output, table } = options;
  const locale = localeFor(options);
  const isPack = isPackName(output);
  if (!isPack) await withFileName(output, async () => writerFor(output));
  else if (options.from !== undefined || options.to !== undefined) throw new MessageError('cli.wholePack');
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
  const choices = {
    withPlayer: options.player,
    withChat: options.chat ?? false,
    withAddOns: options.addOns ?? false,
    pictures: [],
  };
  const control = {
    replace: options.force,
    pageOptions: () =>
      pageOptions(
        choices,
        pageScenery(gameOf.get(document) as GameAssets, replay.field, typesIn(replay), choices.withAddOns),
      ),
  };
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => (removePartial(output), process.kill(process.pid, signal)));
  await withFileName(output, () =>
    withProgress(locale.t('cli.writing'), (onProgress) =>
      isPack ? exportPack(output, document, control) : exportFile(output, subject, { ...control, onProgress }),
    ),
  );
  if (options.json) return printJson({ output, from, to, warnings: warningsOf(document).map(inEnglish) });
  for (const warning of warningsOf(document)) printError(locale.t('cli.warning', { warning }));
}
