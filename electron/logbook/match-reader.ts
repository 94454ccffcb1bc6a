import { dirname } from 'node:path';
import { coachInputs } from '#shared/analysis/coach/shot-report';
import { DebriefDocument } from '#shared/document/document';
import { recordOf, type MatchRecord } from '#shared/logbook/record';
import { MatchFinder } from '#shared/merge/grouping';
import type { LeftOut } from '#shared/merge/match';
import { MarkIndex, type RouteMarks } from '#shared/merge/mark-index';
import { routeMarksOf } from '#shared/merge/route-marks';
import type { Sketch } from '#shared/merge/sketch';
import { causeOf, MessageError } from '#shared/model/errors';
import { inFile, type Message } from '#shared/model/message';
import { isMission, samplesIn, type Replay } from '#shared/model/replay/model';
import { exactKey } from '#shared/model/replay/pilot-names';
import { withStepLimit } from '#shared/model/step-limit';
import { UnionFind } from '#shared/model/union-find';
import { typesIn } from '#shared/model/world/game-data';
import type { NotesFile } from '#shared/notes/schema';
import { DiskFiles } from '../files/disk-files';
import { listInputs, type Input } from '../files/inputs';
import { loadReplay } from '../files/load-replay';
import { readNotesFile } from '../files/notes-files';
import { GameAssets, type GameOptions } from '../game/assets';
import { notesNear, type ListedFile, type ListedNotes } from './listing';

/** What some files that may be of one match came to. */
export interface GroupResult {
  paths: string[];
  matches: MatchRecord[];
  leftOut: LeftOut[];
  warnings: Message[];
  /** The ids by which notes name these matches, and the paths of the notes that were found to be theirs. */
  anchors: string[];
  notes: string[];
}

export interface Results {
  /** Of the files that were read for the first time. One that is no flight has the reason instead. */
  files: ({ path: string } & ({ marks: RouteMarks } | { problem: Message }))[];
  groups: GroupResult[];
  /** The folders of the game's in which a change could alter these. */
  gameFolders: string[];
}

/** No more files than this are held at once, unless they are known for certain to be of one match. */
const MOST_HELD = 24;
const STEPS_A_SAMPLE = 200;

/** Reads replays into the logbook's records, holding one match at a time. It runs on any thread. */
export class MatchReader {
  private options: GameOptions = { folders: [] };
  private notes: ListedNotes[] = [];
  private assets: GameAssets | undefined;
  /** The one around which `assets` has looked for add-ons. */
  private lastFolder: string | undefined;
  private readonly readNotes = new Map<string, Promise<NotesFile>>();

  configure(options: GameOptions, notes: ListedNotes[]): void {
    Object.assign(this, { options, notes, assets: undefined, lastFolder: undefined });
    this.readNotes.clear();
  }

  /** The files of a match mostly lie side by side, so each is read once: those in a row that share marks are taken as a group. */
  async readNew(files: ListedFile[]): Promise<Results> {
    const results: Results = { files: [], groups: [], gameFolders: [] };
    let held = new Map<ListedFile, Replay>();
    let index = new MarkIndex<RouteMarks>();
    for (const file of files) {
      const { path } = file;
      try {
        const replay = await this.load(file);
        if (!samplesIn(replay) || isMission(replay)) throw new MessageError('merge.noFlight');
        const marks = routeMarksOf(replay);
        results.files.push({ path, marks });
        if (held.size && (held.size >= MOST_HELD || !index.candidatesFor(marks).length)) {
          results.groups.push(await this.summarise([...held.keys()], held));
          [held, index] = [new Map(), new MarkIndex()];
        }
        held.set(file, replay);
        index.add(marks);
      } catch (error) {
        results.files.push({ path, problem: causeOf(error) });
      }
    }
    if (held.size) results.groups.push(await this.summarise([...held.keys()], held));
    return { ...results, gameFolders: this.assets?.dependsOn ?? [] };
  }

  async readGroup(files: ListedFile[]): Promise<Results> {
    const groups = [await this.summarise(files, new Map())];
    return { files: [], groups, gameFolders: this.assets?.dependsOn ?? [] };
  }

  /** One inside a zip has to be found there again. */
  private async inputOf({ path, onDisk }: ListedFile, kind: 'replays' | 'notes'): Promise<Input> {
    if (path === onDisk) return { path };
    const listed = await listInputs([path], { encoding: this.options.encoding });
    return listed[kind].find((input) => input.path === path) ?? { path };
  }

  private async load(file: ListedFile): Promise<Replay> {
    return loadReplay(await this.inputOf(file, 'replays'), { encoding: this.options.encoding });
  }

  /** For a group too large to hold: sorts it for certain, keeping only a sketch of each file. */
  private async sorted(files: ListedFile[]): Promise<ListedFile[][]> {
    const finder = new MatchFinder();
    const sets = new UnionFind<ListedFile>();
    const owners = new Map<Sketch, ListedFile>();
    for (const file of files.toSorted((a, b) => b.size - a.size)) {
      // One that fails stays on its own, and its match then says why.
      await this.load(file)
        .then((replay) => {
          const { sketch, links } = withStepLimit('job.sort', STEPS_A_SAMPLE * samplesIn(replay), () =>
            finder.add(replay),
          );
          owners.set(sketch, file);
          for (const { first } of links) sets.join(owners.get(first) ?? file, file);
        })
        .catch(() => {});
    }
    return sets.of(files);
  }

  private async summarise(files: ListedFile[], held: Map<ListedFile, Replay>): Promise<GroupResult> {
    const result: GroupResult = {
      paths: files.map(({ path }) => path),
      matches: [],
      leftOut: [],
      warnings: [],
      anchors: [],
      notes: [],
    };
    const waiting = files.length > MOST_HELD ? await this.sorted(files) : [files];
    for (const group of waiting) {
      try {
        // A merge keeps the largest match, and leaves out the files of any other.
        const rest = await this.addMatch(result, group, held);
        if (rest.length) waiting.push(rest);
      } catch (error) {
        const reason = causeOf(error instanceof Error ? (error.cause ?? error) : error);
        result.leftOut.push(...group.map(({ path }) => ({ file: path, reason })));
      }
    }
    return result;
  }

  private async addMatch(
    result: GroupResult,
    group: ListedFile[],
    held: Map<ListedFile, Replay>,
  ): Promise<ListedFile[]> {
    const disk = new DiskFiles({ readNotesFile: (input) => this.notesIn(input as ListedFile) });
    disk.readReplay = async (file) => held.get(file as ListedFile) ?? this.load(file as ListedFile);
    disk.listNotes = async (replays, field) => notesNear(this.notes, replays as ListedFile[], field ?? null);
    const document = await DebriefDocument.open(disk, [group[0].path], {
      inputs: { replays: group, notes: [], leftOut: [] },
      identify: (name) => ({ key: exactKey(name) }),
    });
    const { replay, match, notes } = document.snapshot;
    const used = document.inputs as ListedFile[];
    const paths = used.map(({ path }) => path);
    const assets = (this.assets ??= new GameAssets(this.options));
    const folder = dirname(used[0].onDisk);
    if (folder !== this.lastFolder) assets.lookAround(used[0].onDisk);
    this.lastFolder = folder;
    document.setGame(assets.dataFor(replay.field, typesIn(replay)));
    const inputs = coachInputs(replay, document.outcomes(), document.game);
    result.matches.push(recordOf(inputs, notes, paths, Math.min(...used.map(({ saved }) => saved))));
    result.leftOut.push(...match.leftOut.filter(({ isOtherMatch }) => !isOtherMatch));
    result.warnings.push(
      ...replay.warnings.map((warning) => (paths.length > 1 ? warning : inFile(paths[0], warning))),
      ...document.notesFiles.problems,
    );
    const placed = document.notesFiles.files;
    result.anchors.push(document.anchorId, ...placed.flatMap(({ notes: { clocks } }) => [...clocks.keys()]));
    result.notes.push(...placed.map(({ path }) => path));
    return group.filter(({ path }) => document.otherMatches.includes(path));
  }

  /** Each notes file is read once, however many matches lie beside it. */
  private notesIn(file: ListedFile): Promise<NotesFile> {
    const notes = this.readNotes.get(file.path) ?? this.inputOf(file, 'notes').then(readNotesFile);
    this.readNotes.set(file.path, notes);
    return notes;
  }
}
