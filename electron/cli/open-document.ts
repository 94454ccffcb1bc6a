import { DebriefDocument } from '#shared/document/document';
import type { LoadOptions } from '#shared/document/load';
import type { LeftOut } from '#shared/merge/match';
import { withFileName } from '#shared/model/errors';
import { msg, type Message } from '#shared/model/message';
import { typesIn } from '#shared/model/world/game-data';
import { DiskFiles, type DiskOptions } from '../files/disk-files';
import { onDisk } from '../files/inputs';
import { ParserPool } from '../files/parser-pool';
import { GameAssets } from '../game/assets';
import { searchForGame } from '../game/search';
import { RUN_WORKER } from '../locations';
import { localeFor, withProgress, type CommonOptions } from './output';
import { windowGameFolders } from './window-settings';

/** One for the whole command, however many matches it opens. */
let game: Promise<GameAssets> | undefined;

async function findGame({ game: given = [], encoding }: CommonOptions): Promise<GameAssets> {
  const chosen = [...given, ...windowGameFolders()];
  return new GameAssets({ folders: [...chosen, ...(await searchForGame(chosen))], encoding });
}

let isHeapLimited = false;

/** V8 lets garbage reach several times what is in use: 70 MB beside a gigabyte of replay. Stopping that slows small jobs. */
function limitHeapIfLarge(): void {
  if (isHeapLimited || process.memoryUsage.rss() < 300e6) return;
  isHeapLimited = true;
  void import('node:v8').then((v8) => v8.setFlagsFromString('--heap-growing-percent=20'));
}

/** What `season` has listed and read already. */
type Known = Pick<DiskOptions, 'readNotesFile'> & Pick<LoadOptions, 'inputs'>;

/** Reads and merges, with any notes beside the files, and finds the game's files for them. */
export async function openDocument(
  paths: string[],
  options: CommonOptions,
  known: Known = {},
): Promise<DebriefDocument> {
  game ??= findGame(options);
  const pool = new ParserPool(RUN_WORKER);
  const files = new DiskFiles({ encoding: options.encoding, pool, readNotesFile: known.readNotesFile });
  const document = await withProgress(localeFor(options).t('cli.reading'), (onProgress) =>
    DebriefDocument.open(files, paths, {
      inputs: known.inputs,
      onProgress(fraction) {
        onProgress(fraction);
        limitHeapIfLarge();
      },
    }),
  ).finally(() => pool.stop());
  const assets = await game;
  const { replay } = document.snapshot;
  assets.lookAround(onDisk(document.inputs[0]));
  document.setGame(assets.dataFor(replay.field, typesIn(replay)));
  return document;
}

export async function openAndAnalyse(paths: string[], options: CommonOptions, known?: Known): Promise<DebriefDocument> {
  const document = await openDocument(paths, options, known);
  await withFileName(paths[0], async () => document.analyse());
  return document;
}

export const leftOutWarning = ({ file, reason }: LeftOut): Message => msg('merge.leftOut', { file, reason });

export const warningsOf = ({ snapshot: { replay, match }, notesFiles }: DebriefDocument): Message[] => [
  ...replay.warnings,
  ...match.leftOut.map(leftOutWarning),
  ...notesFiles.problems,
];
