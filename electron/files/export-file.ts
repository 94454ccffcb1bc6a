import { existsSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { DebriefDocument } from '#shared/document/document';
import type { ExportSubject, PageOptions, Writer } from '#shared/exports/subject';
import { TextBytes } from '#shared/exports/text-bytes';
import { MessageError } from '#shared/model/errors';
import { AtomicFile } from './atomic-file';
import { onDisk } from './inputs';
import { packEntries } from './pack';
import { refuseReplays } from './replay-guard';
import { zipped } from './zip-writer';

export interface ExportControl {
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
  /** The user has agreed that a trimmed replay or a zip of that name may go. */
  replace?: boolean;
  /** Called only for a page. */
  pageOptions?: () => PageOptions;
}

/** Each format loads only its own code. */
const WRITERS: [ending: RegExp, load: (control: ExportControl) => Promise<Writer>][] = [
  [/\.acmi$/i, async () => (await import('#shared/exports/acmi')).writeAcmi],
  [/\.csv$/i, async () => (await import('#shared/exports/csv')).writeCsv],
  [/\.yfs$/i, async () => (await import('#shared/exports/yfs')).writeYfs],
  [
    /\.html?$/i,
    async ({ pageOptions }) => {
      const { writePage } = await import('#shared/exports/page/page');
      return (subject, out) => writePage(subject, out, pageOptions?.() as PageOptions);
    },
  ],
];
/** Writers step through time, which a damaged file may stretch to years. */
const LONGEST_RANGE = 7 * 24 * 3600;

export const isPackName = (path: string): boolean => /\.zip$/i.test(path);

export function writerFor(path: string): (typeof WRITERS)[0][1] {
  const load = WRITERS.find(([ending]) => ending.test(path))?.[1];
  if (!load) throw new MessageError('export.unknownEnding');
  return load;
}

async function writeWhole(path: string, chunks: AsyncIterable<Uint8Array>, signal?: AbortSignal): Promise<void> {
  const file = await AtomicFile.create(path);
  try {
    for await (const bytes of chunks) {
      signal?.throwIfAborted();
      writeFileSync(file.handle.fd, bytes);
    }
  } catch (error) {
    await file.abandon();
    throw error;
  }
  await file.finish();
}

/** Streams an export, in the format that the name's ending gives. */
export async function exportFile(path: string, subject: ExportSubject, control: ExportControl = {}): Promise<void> {
  const { onProgress, signal, replace } = control;
  if (subject.to - subject.from > LONGEST_RANGE) throw new MessageError('export.tooLong');
  const write = await writerFor(path)(control);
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
  const inner = { name: basename(path).replace(/zip\.acmi$/i, 'txt.acmi'), chunks: chunks() };
  await writeWhole(path, /\.zip\.acmi$/i.test(path) ? zipped([inner], 1) : inner.chunks, signal);
}

/** A zip that is there already may hold someone's replays, so it goes only with `replace`, and never if it is being read. */
export async function exportPack(
  path: string,
  document: DebriefDocument,
  { signal, replace }: ExportControl,
): Promise<void> {
  await refuseReplays(path, document.inputs.map(onDisk));
  if (!replace && existsSync(path)) throw new MessageError('export.overZip');
  await writeWhole(path, zipped(packEntries(document, basename(path).replace(/\.zip$/i, '')), 6), signal);
}
