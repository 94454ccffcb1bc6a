import { crc32 } from 'node:zlib';
import { MessageError } from '#shared/model/errors';
import { checkUnpacked } from './unpacked-size';
import type { Entry as ZipEntry, ZipFile } from 'yauzl';

export interface ZippedFile {
  zip: string;
  /** With its folders. */
  name: string;
  entry: ZipEntry;
}

const MOST_ENTRIES = 10_000;
const UTF8_FLAG = 0x800;

async function openZip(path: string): Promise<ZipFile> {
  // Loaded only when needed. Names are only shown, never written to, so any will do.
  const { openPromise } = await import('yauzl');
  return openPromise(path, { autoClose: false, decodeStrings: false }).catch((error: NodeJS.ErrnoException) => {
    throw error.code ? error : new MessageError('zip.cutOff');
  });
}

/** The files in a zip that are wanted by their names. */
export async function listZip(
  path: string,
  isWanted: (name: string) => boolean,
  encoding?: string,
): Promise<ZippedFile[]> {
  const zip = await openZip(path);
  try {
    if (zip.entryCount > MOST_ENTRIES) throw new MessageError('zip.tooManyFiles', { most: MOST_ENTRIES });
    const files: ZippedFile[] = [];
    for await (const entry of zip.eachEntry()) {
      const decoder = new TextDecoder(entry.generalPurposeBitFlag & UTF8_FLAG ? 'utf-8' : encoding);
      const name = decoder.decode(entry.fileNameRaw).replaceAll('\\', '/');
      if (isWanted(name)) files.push({ zip: path, name, entry });
    }
    checkUnpacked(
      files.reduce((sum, { entry }) => sum + entry.uncompressedSize, 0),
      zip.fileSize,
    );
    return files;
  } finally {
    zip.close();
  }
}

export async function* unzip({ zip: path, entry }: ZippedFile): AsyncGenerator<Uint8Array> {
  if (entry.isEncrypted()) throw new MessageError('zip.password');
  if (!entry.canDecodeFileData()) throw new MessageError('zip.unknownMethod');
  const zip = await openZip(path);
  try {
    let crc = 0;
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Uint8Array>) {
      crc = crc32(chunk, crc);
      yield chunk;
    }
    if (crc !== entry.crc32) throw new MessageError('file.damagedPacking');
  } finally {
    zip.close();
  }
}
