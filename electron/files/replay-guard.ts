import { open, stat } from 'node:fs/promises';
import { isReplayName } from '#shared/formats/endings';
import { EXPORT_MARK } from '#shared/formats/yfs/settings';
import { MessageError } from '#shared/model/errors';

/** Nothing may replace a replay, except, with `replace`, one that Hotwash itself wrote and that is not being read. */
export async function refuseReplays(path: string, sources: string[], replace = false): Promise<void> {
  const file = await open(path, 'r').catch(() => null);
  if (!file) return;
  try {
    const [{ ino, dev }, { buffer }] = await Promise.all([
      file.stat({ bigint: true }),
      file.read(Buffer.alloc(100), 0, 100, 0),
    ]);
    const isSource = await Promise.all(
      sources.map((source) =>
        stat(source, { bigint: true }).then(
          (other) => other.ino === ino && other.dev === dev,
          () => false,
        ),
      ),
    );
    if (isSource.includes(true) || (isReplayName(path) && !buffer.includes(EXPORT_MARK))) {
      throw new MessageError('export.overReplay');
    }
    if (isReplayName(path) && !replace) throw new MessageError('export.overTrimmed');
  } finally {
    await file.close();
  }
}
