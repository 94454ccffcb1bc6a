import { pipeline } from 'node:stream';
import { crc32, createDeflateRaw, type ZlibOptions } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate/browser';
import { MessageError } from '#shared/model/errors';

const LARGEST = 2 ** 32 - 1;
const DEFLATE = 8;

/** A zip of one file. Node's own zlib packs it, on another thread and several times as fast as fflate's. */
export async function* zipped(name: string, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, data) => {
    if (error) throw error;
    ready.push(data);
  });
  const entry: ZipInputFile = { filename: name, size: 0, crc: 0, compression: DEFLATE };
  zip.add(entry);
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      entry.crc = crc32(chunk, entry.crc);
      if ((entry.size += chunk.length) > LARGEST) throw new MessageError('zip.tooLarge');
      // A copy, since zlib reads it while the next is being written.
      yield chunk.slice();
    }
  }
  const deflate = createDeflateRaw({ level: 1, chunkSize: 1 << 20, writableHighWaterMark: 1 << 21 } as ZlibOptions);
  for await (const packed of pipeline(measured(), deflate, () => {})) {
    entry.ondata?.(null, packed as Uint8Array<ArrayBuffer>, false);
    yield* ready.splice(0);
  }
  entry.ondata?.(null, new Uint8Array(0), true);
  zip.end();
  yield* ready;
}
