import { analyse } from '#shared/analysis/analyse';
import type { Debrief } from '#shared/analysis/debrief';
import { withVerdicts } from '#shared/notes/verdicts';
import type { Replay } from '#shared/replay/model';
import type { MapData } from '#shared/world/map';
import { Crew } from '../files/crew';
import { workOutInTime } from '../files/deadline';
import { naming } from '../files/failure';
import { loadMatch, type LoadedMatch } from '../files/load-match';
import { GameLibrary } from '../game/library';
import { RUN_WORKER } from '../locations';
import { withProgress, type CommonOptions } from './output';

let library: GameLibrary | undefined;

/** The replay's map, if the game is to be found. */
function mapFor(file: string, { field }: Replay, { game = [], encoding }: CommonOptions): MapData | null {
  library ??= new GameLibrary({ folders: game, encoding });
  library.lookAround(file);
  return (field && library.map(field).value?.map) ?? null;
}

let isThrifty = false;

/** V8 lets garbage reach several times what is in use: 70 MB beside a gigabyte of replay. Stopping that slows small jobs. */
function watchMemory(): void {
  if (isThrifty || process.memoryUsage.rss() < 300e6) return;
  isThrifty = true;
  void import('node:v8').then((v8) => v8.setFlagsFromString('--heap-growing-percent=20'));
}

export async function openMatch(
  paths: string[],
  options: CommonOptions,
): Promise<LoadedMatch & { map: MapData | null }> {
  const crew = new Crew(RUN_WORKER);
  const loaded = await withProgress('Reading', (onProgress) =>
    loadMatch(paths, {
      encoding: options.encoding,
      crew,
      onProgress: (fraction) => (onProgress(fraction), watchMemory()),
    }),
  ).finally(() => crew.stop());
  return { ...loaded, map: mapFor(loaded.match.sources[0].file, loaded.replay, options) };
}

export type Debriefing = Awaited<ReturnType<typeof openMatch>> & { debrief: Debrief };

/** Reads, merges and analyses, with the verdicts of any notes beside the files. */
export async function openDebriefing(paths: string[], options: CommonOptions): Promise<Debriefing> {
  const opened = await openMatch(paths, options);
  const { replay, match, map, notes } = opened;
  const debrief = await naming(paths[0], async () => workOutInTime([replay], () => analyse(replay, map)));
  return { ...opened, debrief: withVerdicts(replay, debrief, match.claims, notes.entries) };
}

export const warningsOf = ({ replay, match, notes }: LoadedMatch): string[] => [
  ...replay.warnings,
  ...match.leftOut.map(({ file, reason }) => `${file} is left out: ${reason}`),
  ...notes.problems,
];
