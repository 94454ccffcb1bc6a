import { open, type FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { constants, createGunzip, type Gunzip } from 'node:zlib';
import { YfsParser, type YfsOptions } from '#shared/formats/yfs/parser';
import type { Replay } from '#shared/replay/model';
import type { Crew } from './crew';
import { readInTime } from './deadline';

export interface ReadOptions extends YfsOptions {
  /** The share of the file read so far, 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Without one, a single thread reads. */
  crew?: Crew;
}

const CHUNK = 1 << 20;
/** Replays pack to a fifth or a tenth. Small files are let off, since they can do no harm. */
const MOST_PACKING = 200;
const HARMLESS_BYTES = 64e6;
const MOST_BYTES = 8e9;
const GZIP_MAGIC = 0x1f8b;

/** Fills one buffer while the other is in use. A stream's fresh buffer for each chunk costs a tenth of the parse. */
async function* reusedChunks(file: FileHandle): AsyncGenerator<Uint8Array> {
  let spare = new Uint8Array(CHUNK);
  let next = file.read(new Uint8Array(CHUNK));
  for (let chunk = await next; chunk.bytesRead; chunk = await next) {
    next = file.read(spare);
    spare = chunk.buffer;
    yield spare.subarray(0, chunk.bytesRead);
  }
}

/** Streams a .yfs or .yfs.gz into the model. The file is only ever opened for reading. */
export async function readReplay(path: string, options: ReadOptions = {}): Promise<Replay> {
  const file = await open(path, 'r');
  try {
    const { size } = await file.stat();
    const { buffer: magic } = await file.read(Buffer.alloc(2), 0, 2, 0);
    const isPacked = magic.readUInt16BE() === GZIP_MAGIC;
    const shared = !isPacked && size <= MOST_BYTES && (await options.crew?.read(file.fd, size, options));
    if (shared) return shared;
    const packed = isPacked ? file.createReadStream({ highWaterMark: CHUNK / 4 }) : null;
    const parser = new YfsParser(options);
    const parse = async (chunks: AsyncIterable<Uint8Array>): Promise<void> => {
      let parsed = 0;
      for await (const chunk of chunks) {
        parser.write(chunk);
        parsed += chunk.length;
        if (Math.max(size, parsed) > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e9} GB`);
        if (packed && parsed > Math.max(HARMLESS_BYTES, MOST_PACKING * packed.bytesRead))
          throw new Error(`it unpacks to over ${MOST_PACKING} times its size, which no replay does`);
        options.onProgress?.((packed?.bytesRead ?? parsed) / size);
      }
    };
    // With this flush an archive that was cut off gives up what it holds, and the parser says where that ends.
    const gunzip = (): Gunzip => createGunzip({ chunkSize: CHUNK, finishFlush: constants.Z_SYNC_FLUSH });
    // The parser stays out of the pipeline, which would report its errors as "aborted".
    await parse(packed ? pipeline(packed, gunzip(), () => {}) : reusedChunks(file));
    return readInTime(size, () => parser.end());
  } finally {
    await file.close();
  }
}
