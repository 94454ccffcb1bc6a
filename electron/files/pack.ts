import { createReadStream } from 'node:fs';
import type { DebriefDocument } from '#shared/document/document';
import { fileName } from '#shared/model/file-names';
import type { Input } from './inputs';
import { unzip } from './zip-reader';
import type { ZipEntry } from './zip-writer';

/** A match's replays, byte for byte, and all its notes and rulings. */
export function* packEntries(document: DebriefDocument, name: string): Generator<ZipEntry> {
  const taken = new Set<string>();
  for (const { path, zipped } of document.inputs as Input[]) {
    let entry = fileName(path);
    // Pilots' files often have one name, in folders of their own.
    for (let number = 2; taken.has(entry.toLowerCase()); number++) entry = `${number}-${fileName(path)}`;
    taken.add(entry.toLowerCase());
    yield { name: entry, chunks: zipped ? unzip(zipped) : createReadStream(path) };
  }
  yield { name: `${name}.hotwash.json`, chunks: [new TextEncoder().encode(document.notesJson())] };
}
