import { open, stat } from 'node:fs/promises';
import { isReplayName } from '#shared/formats/endings';
import { TRIMMED_MARK } from '#shared/formats/exports/yfs';

/** Nothing may replace a replay, except one that Hotwash itself wrote and that is not being read. */
export async function refuseReplays(path: string, sources: string[]): Promise<void> {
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
    if (isSource.includes(true) || (isReplayName(path) && !buffer.includes(TRIMMED_MARK))) {
      throw new Error('it is a replay, which Hotwash never writes over; choose another name');
    }
  } finally {
    await file.close();
  }
}
