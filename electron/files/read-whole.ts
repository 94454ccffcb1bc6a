import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { MessageError } from '#shared/model/errors';

export const MOST_WHOLE_BYTES = 256e6;

/** For any file but a replay, which is streamed. */
export function readWhole(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new MessageError(stats.isDirectory() ? 'file.isFolder' : 'file.notOrdinary');
  if (stats.size > MOST_WHOLE_BYTES) throw new MessageError('file.overMegabytes', { size: MOST_WHOLE_BYTES / 1e6 });
  return readFileSync(path);
}

/** Up to so many of a file's first bytes. */
export function readOpening(path: string, most: number): Buffer {
  const file = openSync(path, 'r');
  const bytes = Buffer.alloc(most);
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

export const readText = (path: string, encoding?: string, bytes: Uint8Array = readWhole(path)): string =>
  new TextDecoder(encoding).decode(bytes);
