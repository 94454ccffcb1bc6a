import { readFileSync } from 'node:fs';
import type { Logbook } from '#shared/logbook/logbook';
import { inDateOrder } from '#shared/logbook/dates';
import type { LeftOut } from '#shared/merge/match';
import { MarkIndex, type RouteMarks } from '#shared/merge/mark-index';
import { mayPass } from '#shared/model/errors';
import { UnionFind } from '#shared/model/union-find';
import type { GameOptions } from '../game/assets';
import { LOGBOOK_WORKER } from '../locations';
import { digestOf, LogbookCache, type GroupEntry, type Index } from './cache';
import { folderDigest, gameKeyOf, isSameGame, surroundingsStamper } from './game-stamp';
import { listFolders, notesNear, type ListedFile, type ListedNotes, type Listing } from './listing';
import type { GroupResult, Results } from './match-reader';
import { ReaderPool, runsOf, type Job } from './reader-pool';

export interface IndexRequest {
  /** Absolute. */
  folders: string[];
  game: GameOptions;
  cacheFolder: string;
  notesBackup?: string;
}

export interface IndexListeners {
  /** The share done, 0 to 1. */
  onProgress?(fraction: number): void;
  /** What is known already and still holds, if there is more to read. */
  onPartial?(logbook: Logbook): void;
  /** What has been read by then is kept for the next time. */
  signal?: AbortSignal;
}

/** The most files whose marks are held at once. */
const LINKED_AT_ONCE = 64;

/** One pass over the logbook's folders, which reads only what the cache lacks. */
class Indexer {
  private readonly surroundingsOf = surroundingsStamper();
  private readonly byPath: Map<string, ListedFile>;
  /** Marks an entry that holds for this pass alone. */
  private readonly thisPass = crypto.randomUUID();
  /** Files that could not be read this time, for a reason that may pass. */
  private readonly failures: LeftOut[] = [];
  /** By map, the paths of new files whose marks have yet to be compared with the others'. */
  private readonly unlinked = new Map<string | null, string[]>();

  constructor(
    private readonly cache: LogbookCache,
    private readonly index: Index,
    private readonly listing: Listing,
    private readonly listeners: IndexListeners,
  ) {
    this.byPath = new Map(listing.replays.map((file) => [file.path, file]));
    index.files = Object.fromEntries(
      listing.replays.flatMap(({ path, stamp }) =>
        index.files[path]?.stamp === stamp ? [[path, index.files[path]]] : [],
      ),
    );
    index.notes = Object.fromEntries(
      listing.notes.map(({ path, stamp, anchors, fields, problem }) => [path, { stamp, anchors, fields, problem }]),
    );
  }

  async run(game: GameOptions): Promise<Logbook> {
    const { index, listeners } = this;
    const pool = new ReaderPool(game, this.listing.notes, listeners.signal);
    const unread = (): ListedFile[] =>
      this.listing.replays.filter(({ path }) => !index.files[path] && !this.failures.some(({ file }) => file === path));
    if (unread().length || this.staleGroups().length) listeners.onPartial?.(this.logbook());
    try {
      // A second round reads the files whose marks were found damaged in the first.
      for (let round = 0; round < 2 && unread().length; round++) {
        await this.work(pool, runsOf(unread()), [0, 0.9]);
        for (const field of this.unlinked.keys()) this.link(field);
      }
      await this.work(
        pool,
        this.staleGroups().map((files) => ({ method: 'readGroup', files })),
        [0.9, 1],
      );
    } finally {
      pool.stop();
    }
    const current = this.groups().map((files) => this.keyOf(files));
    // A pass that was cut short has yet to learn which groups are current.
    if (!listeners.signal?.aborted) index.groups = Object.fromEntries(current.map((key) => [key, index.groups[key]]));
    this.cache.write(index);
    return this.logbook();
  }

  private work(pool: ReaderPool, jobs: Job[], [from, to]: number[]): Promise<void> {
    const sizeOf = (some: Job[]): number =>
      some.flatMap(({ files }) => files).reduce((sum, { size }) => sum + size + 1, 0);
    const total = sizeOf(jobs);
    let done = 0;
    return pool.run(
      jobs,
      (results, job) => {
        this.take(results);
        this.listeners.onProgress?.(from + ((to - from) * (done += sizeOf([job]))) / total);
      },
      ({ files }, reason) => this.failures.push(...files.map(({ path }) => ({ file: path, reason }))),
    );
  }

  private take({ files, groups, gameFolders }: Results): void {
    const { index } = this;
    for (const file of files) {
      const { stamp } = this.byPath.get(file.path) as ListedFile;
      if ('marks' in file) {
        index.files[file.path] = {
          stamp,
          field: file.marks.field,
          online: file.marks.online,
          digest: this.cache.writeMarks(file.marks.marks),
          links: [],
        };
        this.linkSoon(file.path, file.marks.field);
      } else if (mayPass(file.problem)) this.failures.push({ file: file.path, reason: file.problem });
      else index.files[file.path] = { stamp, field: null, online: false, digest: '', links: [], problem: file.problem };
    }
    for (const group of groups) {
      const members = group.paths.map((path) => this.byPath.get(path) as ListedFile);
      const near = this.notesOf(members, group);
      const own = near.filter(({ path }) => group.notes.includes(path));
      const foreign = near.flatMap(({ anchors }) => anchors).filter((anchor) => !group.anchors.includes(anchor));
      // One whose files could not all be read is tried again next time.
      const isWhole = !group.leftOut.some(({ reason }) => mayPass(reason));
      index.groups[this.keyOf(members)] = { ...group, notesStamp: isWhole ? stampOf(own) : this.thisPass, foreign };
    }
    for (const folder of gameFolders) index.game.folders[folder] ??= folderDigest(folder);
  }

  /** Each full batch is linked while the readers work, so that little is left when they end. */
  private linkSoon(path: string, field: string | null): void {
    const waiting = [...(this.unlinked.get(field) ?? []), path];
    this.unlinked.set(field, waiting);
    if (waiting.length === LINKED_AT_ONCE) this.link(field);
  }

  /** Finds the files that each new one on a map may share a match with. Only a few files' marks are in memory at a time. */
  private link(field: string | null): void {
    const { index, cache } = this;
    const marksOf = (path: string): (RouteMarks & { path: string })[] => {
      const entry = index.files[path];
      const marks = entry && cache.readMarks(entry.digest);
      if (!marks) index.files[path] = undefined;
      return entry && marks ? [{ path, field: entry.field, online: entry.online, marks }] : [];
    };
    const batch = (this.unlinked.get(field) ?? []).flatMap(marksOf);
    this.unlinked.delete(field);
    const marks = new MarkIndex<(typeof batch)[0]>();
    for (const file of batch) marks.add(file);
    for (const [path, entry] of Object.entries(index.files))
      for (const other of entry?.digest && entry.field === field ? marksOf(path) : [])
        for (const found of marks.candidatesFor(other))
          if (found.path !== path) index.files[found.path]?.links.push(path);
  }

  /** The files that may be of one match. */
  private groups(): ListedFile[][] {
    const { files } = this.index;
    const flights = this.listing.replays.filter(({ path }) => files[path]?.digest);
    const sets = new UnionFind<ListedFile>();
    for (const file of flights)
      for (const path of files[file.path]?.links ?? [])
        if (files[path]?.digest) sets.join(this.byPath.get(path) as ListedFile, file);
    return sets.of(flights);
  }

  private keyOf(files: ListedFile[]): string {
    return digestOf(
      files
        .map(({ path, stamp, onDisk }) => `${path} ${stamp} ${this.surroundingsOf(onDisk)}`)
        .sort()
        .join('\n'),
    );
  }

  private notesOf(files: ListedFile[], { paths }: GroupResult): ListedNotes[] {
    return notesNear(this.listing.notes, files, this.index.files[paths[0]]?.field ?? null);
  }

  /** Each group's entry, if it still holds. Notes that are known to be of another match have no bearing on it. */
  private entries(): { files: ListedFile[]; entry: GroupEntry | undefined }[] {
    const found = this.groups().map((files) => ({ files, entry: this.index.groups[this.keyOf(files)] }));
    const owned = new Set(found.flatMap(({ entry }) => entry?.anchors ?? []));
    return found.map(({ files, entry }) => {
      if (!entry) return { files, entry };
      const mayBeOwn = (anchor: string): boolean =>
        entry.anchors.includes(anchor) || !(owned.has(anchor) || entry.foreign.includes(anchor));
      const stamp = stampOf(this.notesOf(files, entry).filter(({ anchors }) => anchors.some(mayBeOwn)));
      return { files, entry: [stamp, this.thisPass].includes(entry.notesStamp) ? entry : undefined };
    });
  }

  private staleGroups(): ListedFile[][] {
    return this.entries().flatMap(({ files, entry }) => (entry ? [] : [files]));
  }

  private logbook(): Logbook {
    const { listing, index } = this;
    const entries = this.entries().flatMap(({ entry }) => entry ?? []);
    const unsound = listing.replays.flatMap(({ path }) => {
      const reason = index.files[path]?.problem;
      return reason ? { file: path, reason } : [];
    });
    return {
      matches: inDateOrder(entries.flatMap(({ matches }) => matches)),
      leftOut: [...listing.leftOut, ...unsound, ...this.failures, ...entries.flatMap(({ leftOut }) => leftOut)],
      warnings: [
        ...listing.notes.flatMap(({ problem }) => problem ?? []),
        ...entries.flatMap(({ warnings }) => warnings),
      ],
    };
  }
}

const stampOf = (notes: ListedNotes[]): string => notes.map(({ path, stamp }) => `${path} ${stamp}`).join('\n');

/** Lists the folders, reads what is new or has changed, and returns every match in them. */
export async function indexLogbook(
  { folders, game, cacheFolder, notesBackup }: IndexRequest,
  listeners: IndexListeners = {},
): Promise<Logbook> {
  const cache = new LogbookCache(cacheFolder);
  // The worker's script names each piece of code that it uses by a hash of its content.
  const index = cache.read(`${digestOf(readFileSync(LOGBOOK_WORKER))} ${game.encoding ?? 'utf-8'}`);
  const key = gameKeyOf(game);
  if (!isSameGame(index.game, key)) Object.assign(index, { game: { key, folders: {} }, groups: {} });
  const listing = await listFolders(folders, { encoding: game.encoding, notesBackup }, index.notes);
  return new Indexer(cache, index, listing, listeners).run(game);
}
