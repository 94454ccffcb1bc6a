import { pipeline } from 'node:stream';
import { crc32, createDeflateRaw, type ZlibOptions } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate/browser';
import { MessageError } from '#shared/model/errors';

const LARGEST = 2 ** 32 - 1;
const DEFLATE = 8;

export interface ZipEntry {
  name: string;
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Node's own zlib packs each file, on another thread and several times as fast as fflate's. `level` is zlib's. */
export async function* zipped(entries: Iterable<ZipEntry>, level: number): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, data) => {
    if (error) throw error;
    ready.push(data);
  });
  let written = 0;
  for (const { name, chunks } of entries) {
    const entry: ZipInputFile = { filename: name, size: 0, crc: 0, compression: DEFLATE };
    zip.add(entry);
    async function* measured(): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        entry.crc = crc32(chunk, entry.crc);
        if ((entry.size += chunk.length) > LARGEST) throw new MessageError('zip.tooLarge');
        // A copy, since zlib reads it while the next is being written.
        yield new Uint8Array(chunk);
      }
    }
    const deflate = createDeflateRaw({ level, chunkSize: 1 << 20, writableHighWaterMark: 1 << 21 } as ZlibOptions);
    for await (const packed of pipeline(measured(), deflate, () => {})) {
      if ((written += (packed as Uint8Array).length) > LARGEST) throw new MessageError('zip.tooLarge');
      entry.ondata?.(null, packed as Uint8Array<ArrayBuffer>, false);
      yield* ready.splice(0);
    }
    entry.ondata?.(null, new Uint8Array(0), true);
  }
  zip.end();
  yield* ready;
}
