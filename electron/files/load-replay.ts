import { repairTimes } from '#shared/analysis/repair-times';
import type { Replay } from '#shared/replay/model';
import { readReplay, type ReadOptions } from './read-replay';

/** A replay that is ready to show and to analyse. */
export async function loadReplay(path: string, options?: ReadOptions): Promise<Replay> {
  const replay = await readReplay(path, options);
  repairTimes(replay);
  return replay;
}
