import { open, type FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip } from 'node:zlib';
import { YfsParser, type YfsOptions } from '#shared/formats/yfs/parser';
import type { Replay } from '#shared/replay/model';

export interface ReadOptions extends YfsOptions {
  /** The share of the file read so far, 0 to 1. */
  onProgress?: (fraction: number) => void;
}

const CHUNK = 1 << 20;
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
    const packed = magic.readUInt16BE() === GZIP_MAGIC ? file.createReadStream({ highWaterMark: CHUNK }) : null;
    const parser = new YfsParser(options);
    const parse = async (chunks: AsyncIterable<Uint8Array>): Promise<void> => {
      let parsed = 0;
      for await (const chunk of chunks) {
        parser.write(chunk);
        parsed += chunk.length;
        options.onProgress?.((packed?.bytesRead ?? parsed) / size);
      }
    };
    // With this flush an archive that was cut off gives up what it holds, and the parser says where that ends.
    if (packed) await pipeline(packed, createGunzip({ chunkSize: CHUNK, finishFlush: constants.Z_SYNC_FLUSH }), parse);
    else await parse(reusedChunks(file));
    return parser.end();
  } finally {
    await file.close();
  }
}
