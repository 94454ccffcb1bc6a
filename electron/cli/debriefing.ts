import { analyse } from '#shared/analysis/analyse';
import type { Debrief } from '#shared/analysis/debrief';
import { rulingsIn } from '#shared/notes/entries';
import { withRulings } from '#shared/notes/rulings';
import { typesIn, type GameData } from '#shared/world/game-data';
import { Crew } from '../files/crew';
import { naming } from '../files/failure';
import { listInputs, onDisk, type Inputs } from '../files/inputs';
import { loadInputs, type LoadedMatch, type MatchOptions } from '../files/load-match';
import { GameLibrary } from '../game/library';
import { searchForGame } from '../game/search';
import { RUN_WORKER } from '../locations';
import { withProgress, type CommonOptions } from './output';
import { windowGameFolders } from './window-settings';

/** One for the whole command, however many matches it opens. */
let library: Promise<GameLibrary> | undefined;

async function findGame({ game = [], encoding }: CommonOptions): Promise<GameLibrary> {
  const chosen = [...game, ...windowGameFolders()];
  return new GameLibrary({ folders: [...chosen, ...(await searchForGame(chosen))], encoding });
}

let isThrifty = false;

/** V8 lets garbage reach several times what is in use: 70 MB beside a gigabyte of replay. Stopping that slows small jobs. */
function watchMemory(): void {
  if (isThrifty || process.memoryUsage.rss() < 300e6) return;
  isThrifty = true;
  void import('node:v8').then((v8) => v8.setFlagsFromString('--heap-growing-percent=20'));
}

/** What `season` has listed and read already. */
type Known = Pick<MatchOptions, 'readNotes'> & { inputs?: Inputs };

export async function openMatch(
  paths: string[],
  options: CommonOptions,
  { inputs, readNotes }: Known = {},
): Promise<LoadedMatch & { game: GameData }> {
  library ??= findGame(options);
  const crew = new Crew(RUN_WORKER);
  const { encoding } = options;
  const loaded = await withProgress('Reading', async (onProgress) =>
    loadInputs(paths, inputs ?? (await listInputs(paths, { encoding })), {
      ...{ encoding, crew, readNotes },
      onProgress: (fraction) => (onProgress(fraction), watchMemory()),
    }),
  ).finally(() => crew.stop());
  const installed = await library;
  installed.lookAround(onDisk(loaded.inputs[0]));
  return { ...loaded, game: installed.dataFor(loaded.replay.field, typesIn(loaded.replay)) };
}

export type Debriefing = Awaited<ReturnType<typeof openMatch>> & { debrief: Debrief };

/** Reads, merges and analyses, with the rulings of any notes beside the files. */
export async function openDebriefing(paths: string[], options: CommonOptions, known?: Known): Promise<Debriefing> {
  const opened = await openMatch(paths, options, known);
  const { replay, match, game, notes } = opened;
  const debrief = await naming(paths[0], async () => analyse(replay, game));
  return { ...opened, debrief: withRulings(replay, debrief, match.claims, rulingsIn(notes.entries)) };
}

export const warningsOf = ({ replay, match, notes }: LoadedMatch): string[] => [
  ...replay.warnings,
  ...match.leftOut.map(({ file, reason }) => `${file} is left out: ${reason}`),
  ...notes.problems,
];
