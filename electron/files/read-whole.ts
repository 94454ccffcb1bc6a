import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';

export const MOST_WHOLE_BYTES = 256e6;

/** For any file but a replay, which is streamed. */
export function readWhole(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (stats.size > MOST_WHOLE_BYTES) throw new Error(`it is larger than ${MOST_WHOLE_BYTES / 1e6} MB`);
  return readFileSync(path);
}

/** Up to so many of a file's first bytes. */
export function readOpening(path: string, most: number): Buffer {
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(most)];
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

export const readText = (path: string, encoding?: string, bytes: Uint8Array = readWhole(path)): string =>
  new TextDecoder(encoding).decode(bytes);
