import { open, type FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { constants, createGunzip, type Gunzip } from 'node:zlib';
import { YfsParser, type YfsOptions } from '#shared/formats/yfs/parser';
import type { Replay } from '#shared/model/replay/model';
import type { ParserPool } from './parser-pool';
import { checkSize, checkUnpacked, MOST_BYTES } from './unpacked-size';
import { unzip, type ZippedFile } from './zip-reader';

export interface ReadOptions extends YfsOptions {
  /** The share of the file read so far, 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Without one, a single thread reads. */
  pool?: ParserPool;
}

const CHUNK = 1 << 20;
/** On the disk. A smaller file is whole before a preview could be shown. */
const LEAST_PREVIEWED = 10e6;
const GZIP_MAGIC = 0x1f8b;

/** Fills one buffer while the other is in use. A stream's fresh buffer for each chunk costs a tenth of the parse. */
async function* reusedChunks(file: FileHandle): AsyncGenerator<Uint8Array> {
  let spare = new Uint8Array(CHUNK);
  // At an explicit offset: on Windows, the threads that share a file also share, and move, its pointer.
  let offset = 0;
  let next = file.read(new Uint8Array(CHUNK), 0, CHUNK, offset);
  for (let chunk = await next; chunk.bytesRead; chunk = await next) {
    next = file.read(spare, 0, CHUNK, (offset += chunk.bytesRead));
    spare = chunk.buffer;
    yield spare.subarray(0, chunk.bytesRead);
  }
}

/** With this flush an archive that was cut off gives up what it holds, and the parser says where that ends. */
function gunzipped(packed: AsyncIterable<Uint8Array>): Gunzip {
  // With input waiting, and room for output, zlib's thread inflates the next chunk while this one parses.
  const options = { chunkSize: CHUNK, finishFlush: constants.Z_SYNC_FLUSH, highWaterMark: CHUNK };
  // The parser stays out of the pipeline, which would report its errors as "aborted".
  return pipeline(packed, createGunzip(options), () => {});
}

/** `size` is what the chunks take on the disk, and `sizeRead` tells how much of that has been read. */
async function parse(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
  sizeRead: (parsed: number) => number,
  options: ReadOptions,
): Promise<Replay> {
  const parser = new YfsParser(size < LEAST_PREVIEWED ? { ...options, onPreview: undefined } : options);
  let parsed = 0;
  for await (const chunk of chunks) {
    parser.write(chunk);
    parsed += chunk.length;
    checkSize(size);
    checkUnpacked(parsed, sizeRead(parsed));
    options.onProgress?.(sizeRead(parsed) / size);
  }
  return parser.end();
}

function firstCallOnly(listener: (replay: Replay) => void): typeof listener {
  let wasCalled = false;
  return (replay) => {
    if (!wasCalled) listener(replay);
    wasCalled = true;
  };
}

/** Streams a .yfs or .yfs.gz into the model. The file is only ever opened for reading. */
export async function readReplay(path: string, options: ReadOptions = {}): Promise<Replay> {
  const file = await open(path, 'r');
  try {
    const { size } = await file.stat();
    const { buffer: magic } = await file.read(Buffer.alloc(2), 0, 2, 0);
    if (magic.readUInt16BE() === GZIP_MAGIC) {
      const unpacked = gunzipped(file.createReadStream({ start: 0, highWaterMark: CHUNK / 4 }));
      return await parse(unpacked, size, () => unpacked.bytesWritten, options);
    }
    // A damaged file is read a second time, in order. What has begun to play must not start over.
    const { onOutline, onPreview } = options;
    const once = {
      ...options,
      onOutline: onOutline && firstCallOnly(onOutline),
      onPreview: onPreview && firstCallOnly(onPreview),
    };
    const shared = size <= MOST_BYTES && (await options.pool?.read(file.fd, size, once));
    return shared || (await parse(reusedChunks(file), size, (parsed) => parsed, once));
  } finally {
    await file.close();
  }
}

/** The same for one inside a zip. */
export function readZippedReplay(zipped: ZippedFile, options: ReadOptions = {}): Promise<Replay> {
  const { compressedSize, uncompressedSize } = zipped.entry;
  const chunks = unzip(zipped);
  const sizeRead = (parsed: number): number => compressedSize * Math.min(1, parsed / uncompressedSize);
  return parse(/\.gz$/i.test(zipped.name) ? gunzipped(chunks) : chunks, compressedSize, sizeRead, options);
}
