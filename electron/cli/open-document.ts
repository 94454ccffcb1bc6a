import { setFlagsFromString } from 'node:v8';
import { DebriefDocument } from '#shared/document/document';
import { withFileName } from '#shared/model/errors';
import type { Message } from '#shared/model/message';
import { identifier } from '#shared/model/replay/pilot-names';
import { typesIn } from '#shared/model/world/game-data';
import { DiskFiles } from '../files/disk-files';
import { onDisk } from '../files/inputs';
import { ParserPool } from '../files/parser-pool';
import { GameAssets } from '../game/assets';
import { RUN_WORKER } from '../locations';
import { tuneCompiler } from '../tune-compiler';
import { leftOutWarning, localeFor, withProgress, type CommonOptions } from './output';
import { gameOptions, windowPilotNames } from './window-settings';

/** The game, as each document found it. */
export const gameOf = new WeakMap<DebriefDocument, GameAssets>();

/** V8 lets garbage reach several times what is in use: 70 MB beside a gigabyte of replay. Stopping that slows small jobs. */
function limitHeapIfLarge(): void {
  if (process.memoryUsage.rss() > 300e6) setFlagsFromString('--heap-growing-percent=20');
}

/** Reads and merges, with any notes beside the files, and finds the game's files for them. */
export async function openDocument(paths: string[], options: CommonOptions): Promise<DebriefDocument> {
  tuneCompiler();
  const game = gameOptions(options).then((found) => new GameAssets(found));
  const pool = new ParserPool(RUN_WORKER);
  const files = new DiskFiles({ encoding: options.encoding, pool });
  const watching = setInterval(limitHeapIfLarge, 300);
  const document = await withProgress(localeFor(options).t('cli.reading'), (onProgress) =>
    DebriefDocument.open(files, paths, {
      identify: identifier(windowPilotNames(localeFor(options))),
      onProgress,
    }),
  ).finally(() => (pool.stop(), clearInterval(watching)));
  const assets = await game;
  const { replay } = document.snapshot;
  assets.lookAround(onDisk(document.inputs[0]));
  gameOf.set(document, assets);
  document.setGame(assets.dataFor(replay.field, typesIn(replay)));
  return document;
}

export async function openAndAnalyse(paths: string[], options: CommonOptions): Promise<DebriefDocument> {
  const document = await openDocument(paths, options);
  await withFileName(paths[0], async () => document.debrief());
  return document;
}

export const warningsOf = ({ snapshot: { replay, match }, notesFiles }: DebriefDocument): Message[] => [
  ...replay.warnings,
  ...match.leftOut.map(leftOutWarning),
  ...notesFiles.problems,
];
