import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RouteMarks } from '#shared/merge/mark-index';
import type { Message } from '#shared/model/message';
import { writeAtomically } from '../files/atomic-file';
import type { NotesSubject } from './listing';
import type { GroupResult } from './match-reader';

export interface FileEntry extends Omit<RouteMarks, 'marks'> {
  stamp: string;
  /** Of its marks, which are in a file of that name. */
  digest: string;
  /** The files that may be of its match, among those that were known when it was read. */
  links: string[];
  /** Why it is no flight. */
  problem?: Message;
}

export interface GroupEntry extends GroupResult {
  /** The stamps of its notes. */
  notesStamp: string;
  /** The anchors of the notes beside it that were found to be of other matches. */
  foreign: string[];
}

export interface Index {
  /** Of this Hotwash and of the text encoding. Nothing in an index with another key is used. */
  key: string;
  /** The game's folders that were asked for, and a digest of each one that was read. */
  game: { key: string; folders: Record<string, string> };
  files: Record<string, FileEntry | undefined>;
  notes: Record<string, NotesSubject | undefined>;
  /** By the stamps of their files. */
  groups: Record<string, GroupEntry | undefined>;
}

export const digestOf = (content: string | Uint8Array): string => createHash('sha1').update(content).digest('hex');

const DIGEST_LENGTH = 40;
const INDEX = 'index.json';

/** The logbook's index on the disk. It is only a cache: what is damaged reads as missing, and what cannot be written is read again next time. */
export class LogbookCache {
  /** Marks that could not be written. */
  private readonly unsaved = new Map<string, Int32Array>();
  private written = '';

  constructor(private readonly folder: string) {}

  read(key: string): Index {
    try {
      const text = readFileSync(join(this.folder, INDEX), 'utf8');
      const json = text.slice(DIGEST_LENGTH + 4, -1);
      const index = digestOf(json) === text.slice(2, DIGEST_LENGTH + 2) ? (JSON.parse(json) as Index) : null;
      this.written = json;
      if (index?.key === key) return index;
    } catch {
      // It is built again.
    }
    return { key, game: { key: '', folders: {} }, files: {}, notes: {}, groups: {} };
  }

  /** Also removes the marks of files that the index no longer has. */
  write(index: Index): void {
    const json = JSON.stringify(index);
    if (json === this.written) return;
    const kept = new Set(Object.values(index.files).map((file) => `${file?.digest}.marks`));
    try {
      mkdirSync(this.folder, { recursive: true });
      writeAtomically(join(this.folder, INDEX), `["${digestOf(json)}",${json}]`);
      this.written = json;
      for (const name of readdirSync(this.folder))
        if (name.endsWith('.marks') && !kept.has(name)) rmSync(join(this.folder, name));
    } catch {
      // The next run reads the replays again.
    }
  }

  /** Returns their digest. */
  writeMarks(marks: Int32Array): string {
    const bytes = new Uint8Array(marks.buffer, marks.byteOffset, marks.byteLength);
    const digest = digestOf(bytes);
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.folder, `${digest}.marks`), bytes);
    } catch {
      this.unsaved.set(digest, marks);
    }
    return digest;
  }

  /** Null if they are gone or damaged. */
  readMarks(digest: string): Int32Array | null {
    try {
      const bytes = new Uint8Array(readFileSync(join(this.folder, `${digest}.marks`)));
      if (digestOf(bytes) === digest) return new Int32Array(bytes.buffer);
    } catch {
      // Perhaps they were never written.
    }
    return this.unsaved.get(digest) ?? null;
  }
}
