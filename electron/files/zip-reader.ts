import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { formatNumber } from '#shared/units';
import { checkUnpacked } from './unpacked-size';

export interface ZippedFile {
  zip: string;
  /** With its folders. */
  name: string;
  entry: Entry;
}

const MOST_ENTRIES = 10_000;
const UTF8_FLAG = 0x800;

async function openZip(path: string): Promise<ZipFile> {
  // Loaded only when needed. Names are only shown, never written to, so any will do.
  const { openPromise } = await import('yauzl');
  return openPromise(path, { autoClose: false, decodeStrings: false }).catch((error: NodeJS.ErrnoException) => {
    throw error.code ? error : new Error('it is not a whole zip file; it may have been cut off');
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
    if (zip.entryCount > MOST_ENTRIES) throw new Error(`it holds more than ${formatNumber(MOST_ENTRIES)} files`);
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
  if (entry.isEncrypted()) throw new Error('it has a password; unpack the zip first');
  if (!entry.canDecodeFileData())
    throw new Error('it is packed in a way that Hotwash cannot read; unpack the zip first');
  const zip = await openZip(path);
  try {
    let crc = 0;
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Uint8Array>) {
      crc = crc32(chunk, crc);
      yield chunk;
    }
    if (crc !== entry.crc32) throw new Error('its packed data is damaged');
  } finally {
    zip.close();
  }
}
