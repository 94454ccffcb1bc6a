import { repairTimes } from '#shared/analysis/repair-times';
import type { Replay } from '#shared/model/replay/model';
import type { Input } from './inputs';
import { readReplay, readZippedReplay, type ReadOptions } from './read-replay';

/** A replay that is ready to show and to analyse. */
export async function loadReplay(file: string | Input, options?: ReadOptions): Promise<Replay> {
  const { path, zipped } = typeof file === 'string' ? { path: file, zipped: undefined } : file;
  const replay = await (zipped ? readZippedReplay(zipped, options) : readReplay(path, options));
  repairTimes(replay);
  return replay;
}
