import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { writeAcmi } from '#shared/exports/acmi';
import { writeCsv } from '#shared/exports/csv';
import { writeReport } from '#shared/exports/report';
import type { ExportSubject, Writer } from '#shared/exports/subject';
import { TextBytes } from '#shared/exports/text-bytes';
import { writeYfs } from '#shared/exports/yfs';
import { MessageError } from '#shared/model/errors';
import { AtomicFile } from './atomic-file';
import { refuseReplays } from './replay-guard';
import { zipped } from './zip-writer';

const WRITERS: [ending: RegExp, write: Writer][] = [
  [/\.acmi$/i, writeAcmi],
  [/\.csv$/i, writeCsv],
  [/\.html?$/i, writeReport],
  [/\.yfs$/i, writeYfs],
];
/** Writers step through time, which a damaged file may stretch to years. */
const LONGEST_RANGE = 7 * 24 * 3600;

export function writerFor(path: string): Writer {
  const writer = WRITERS.find(([ending]) => ending.test(path))?.[1];
  if (!writer) throw new MessageError('export.unknownEnding');
  return writer;
}

export interface ExportControl {
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
  /** The user has agreed that a trimmed replay of that name may go. */
  replace?: boolean;
}

/** Streams an export, in the format that the name's ending gives. */
export async function exportFile(
  path: string,
  subject: ExportSubject,
  { onProgress, signal, replace }: ExportControl = {},
): Promise<void> {
  if (subject.to - subject.from > LONGEST_RANGE) throw new MessageError('export.tooLong');
  const write = writerFor(path);
  await refuseReplays(
    path,
    subject.match.sources.map(({ file }) => file),
    replace,
  );
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const out = new TextBytes();
    for (const done of write(subject, out)) {
      yield out.take();
      onProgress?.(done);
      // Yields, so that a cancellation or a signal is handled.
      await setImmediate();
      signal?.throwIfAborted();
    }
    yield out.take();
  }
  const file = await AtomicFile.create(path);
  try {
    const isZip = /\.zip\.acmi$/i.test(path);
    for await (const bytes of isZip ? zipped(basename(path).replace(/zip\.acmi$/i, 'txt.acmi'), chunks()) : chunks())
      writeFileSync(file.handle.fd, bytes);
  } catch (error) {
    await file.abandon();
    throw error;
  }
  await file.finish();
}
