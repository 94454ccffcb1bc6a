import { FormatError } from '../../model/errors';
import { checkLimit, MOST } from '../../model/limits';
import { cloudsOf } from '../../model/replay/clouds';
import { adoptObjects, emptyReplay } from '../../model/replay/empty';
import { LaunchList } from '../../model/replay/launch-list';
import type { Replay, ReplayObject } from '../../model/replay/model';
import { withStepLimit } from '../../model/step-limit';
import { quote, type Warning } from '../warnings';
import { looseNumber } from '../words';
import { CutOff, skipBlock } from './blocks';
import { readEvents } from './events';
import { finishReplay, type FirstPlayer } from './finish';
import { Lines, type Reading } from './lines';
import { OBJECT_LINES, readObject } from './objects';
import { previewOf } from './preview';
import { SampleReader } from './samples';
import { EXPORT_MARK, ONLINE_MARK, SETTING_LINES } from './settings';
import { readFlatClouds, readSolidClouds, readWeather } from './sky';
import { readExplosionBlock, readLaunchBlock } from './weapons';

export interface YfsOptions {
  /** A `TextDecoder` label. UTF-8 by default. */
  encoding?: string;
  /** The file belongs to a map, and may hold no more than its weather, or nothing. */
  isOfMap?: boolean;
  /** Called once the settings and events are read, before the first object. */
  onOutline?: (outline: Replay) => void;
  /** Called at most once, with that and the aircraft's first seconds. */
  onPreview?: (preview: Replay) => void;
}

/** A stretch of a file that was read apart from the rest. Its warnings count lines from its own start. */
interface Piece {
  lineCount: number;
  warnings: Warning[];
}

/** One that holds nothing but objects. */
export interface ObjectRun extends Piece {
  objects: ReplayObject[];
  online: boolean;
  /** Toward the limits on text. */
  text: [lines: number, bytes: number];
}

/** Known lines that hold nothing to replay. */
const UNUSED = new Set(
  `CANCONTI DSABLGND EXTENSIO EXTRAFNC MESSAGE_ CAMERA__ SHOWINFO PLAYRPLN PLAYRPOS AIRFLAGS LANDLWFL
   HOMEBASE GNDFLAGS MOTNPATH MPATHPNT MPATHLOP MPATHOFS GDINTENT`.split(/\s+/),
);
/** One of these shows that a file is a replay or mission. */
const SIGNATURE = /^(YFSVERSI|FIELDNAM|EVTBLOCK|AIRPLANE|GROUNDOB)$/;
/** Of the lines that `readLine` knows by name, those that a run may not hold. */
const OF_THE_FILE = new Set('INITPLYR REM EVTBLOCK BULRECOR EXPRECOR WEATHERX CLOUDCFG SLDCLOUD'.split(' '));
const MILESTONES = new Set(['CANCONTI', 'ALLOWRKT', 'NUMRECOR', 'WEATHERX']);
const NEXT_OBJECT = new TextEncoder().encode('AIRPLANE\n');
const MOST_LINES_BEFORE_SIGNATURE = 200;

/** Reads a .yfs file from chunks of bytes. The result does not depend on where they split. */
export class YfsParser {
  private readonly replay = emptyReplay();
  private readonly lines: Lines;
  private readonly samples: SampleReader;
  private readonly launches = new LaunchList();
  private readonly reading = this.readFile();
  private object: ReplayObject | null = null;
  private firstPlayer: FirstPlayer | null = null;
  private recognised = false;
  private foreignLines = 0;
  /** Samples were read, but not yet the explosions, which the game always writes after them. */
  private unfinished = false;
  /** An aircraft has only a place to start from, so the file is a mission that someone wrote. */
  private isHandWritten = false;
  /** Those met of the keywords that show how far the game got in saving the file. */
  private readonly milestones = new Set<string>();
  private objectCount = 0;
  private holdsOnlyObjects = true;
  private hasPreviewed = false;
  private hasGap = false;
  /** What stands before the gap, and after it. */
  private head: Piece | null = null;
  private tail: Piece | null = null;

  constructor(private readonly options: YfsOptions = {}) {
    this.lines = new Lines(new TextDecoder(options.encoding));
    this.samples = new SampleReader(this.lines);
  }

  write(chunk: Uint8Array): void {
    this.lines.write(chunk, () => this.reading.next());
  }

  /** Passes over all objects but the last few, to be read as runs. What is written next must begin with an object. */
  leaveGap(): void {
    this.unfinished = this.hasGap = true;
    // An object here is one that the search for cuts missed, being indented or in small letters.
    this.head = this.object ? null : this.takePiece();
  }

  /** Null if a warning names an id or a line in its text, which only reading in order gets right. */
  private takePiece(): Piece | null {
    const { lines } = this;
    const lineCount = lines.line;
    const warnings = lines.warnings.take();
    lines.line = 0;
    return warnings?.every(({ values = {} }) => !('id' in values || 'line' in values)) ? { lineCount, warnings } : null;
  }

  /** Counts a run toward this file's limits; false if it passes one. */
  hasRoomFor({ objects, text }: ObjectRun): boolean {
    const { lines } = this;
    this.objectCount += objects.length;
    lines.textLines += text[0];
    lines.textBytes += text[1];
    return this.objectCount <= MOST.objects && lines.textLines <= MOST.lines && lines.textBytes <= MOST.textBytes;
  }

  /** Calls `onPreview` if these, the file's first aircraft, are enough for that. */
  offerPreview(first: () => ReplayObject[]): void {
    if (this.hasPreviewed || !this.options.onPreview) return;
    const preview = previewOf(this.replay, first(), this.firstPlayer);
    this.hasPreviewed = preview !== null;
    if (preview) this.options.onPreview(preview);
  }

  /** Ends what follows the gap. False if the file must be read in order after all. */
  endTail(): boolean {
    this.lines.end(() => this.reading.next());
    this.tail = this.takePiece();
    // A warning at its first line is of a block left open before the gap.
    return this.head !== null && this.tail !== null && !this.tail.warnings.some(({ line }) => line === 1);
  }

  /**
   * For bytes that begin at an object and end before another. Null if they must be read in their place; otherwise
   * another run may be written.
   */
  endRun(): ObjectRun | null {
    const { replay, lines } = this;
    // In place of the object that follows, which would close any open block.
    const last = this.object;
    this.write(NEXT_OBJECT);
    const isClosed = this.object !== last;
    const objects = [...replay.aircraft.splice(0).slice(0, -1), ...replay.ground.splice(0)];
    const text: ObjectRun['text'] = [lines.textLines, lines.textBytes];
    lines.textLines = lines.textBytes = 0;
    lines.line--;
    const piece = this.takePiece();
    return piece && this.holdsOnlyObjects && isClosed ? { ...piece, objects, online: replay.online, text } : null;
  }

  /** `runs` fill the gap, in their order. */
  end(runs: ObjectRun[] = []): Replay {
    const { replay, lines } = this;
    if (!lines.ended) lines.end(() => this.reading.next());
    if (runs.length) this.fillGap(runs);
    if (!this.recognised && !this.options.isOfMap) {
      throw new FormatError(this.foreignLines ? 'yfs.noContent' : 'file.empty');
    }
    replay.launches = this.launches.finish();
    replay.warnings = lines.warnings.list();
    withStepLimit('job.read', 0, () => {
      replay.clouds = cloudsOf(replay.cloudShapes);
      finishReplay(replay, this.firstPlayer);
    });
    return replay;
  }

  private fillGap(runs: ObjectRun[]): void {
    const { replay } = this;
    const between = runs.flatMap(({ objects }) => objects);
    for (const kind of ['aircraft', 'ground'] as const)
      replay[kind] = adoptObjects(between.filter((object) => object.kind === kind).concat(replay[kind]));
    replay.online ||= runs.some(({ online }) => online);
    let before = 0;
    for (const piece of [this.head, ...runs, this.tail]) {
      for (const { line, code, values, count } of piece?.warnings ?? [])
        this.lines.warnings.add(line && before + line, code, values, count);
      before += piece?.lineCount ?? 0;
    }
  }

  private *readFile(): Reading {
    const { lines } = this;
    try {
      for (let words; (words = lines.wordsAtHand() ?? (yield* lines.words()));) {
        if (!this.recognised) this.checkKind(words[0]);
        if (lines.unterminated && this.expectsMore) break;
        const block = this.readLine(words[0].toUpperCase(), words);
        if (block) yield* block;
      }
      if (this.expectsMore) throw new CutOff('yfs.endsEarly');
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      this.replay.isCutOff = true;
      lines.warnings.add(0, 'yfs.cutOff', { line: lines.line, where: error.where });
    }
  }

  /** The game writes the explosions and then the weather after all objects. A mission that someone wrote may end anywhere. */
  private get expectsMore(): boolean {
    const { milestones, replay } = this;
    const wasSaved = replay.isExport || (milestones.has('CANCONTI') && milestones.has('ALLOWRKT'));
    if (replay.version === null || (this.isHandWritten && !replay.isExport)) return false;
    return wasSaved ? !milestones.has('WEATHERX') : this.unfinished;
  }

  private checkKind(firstWord: string): void {
    const text = this.lines.text();
    if (text.includes('\0')) throw new FormatError('yfs.binary');
    if (/\r[A-Z]{8}/i.test(text)) throw new FormatError('yfs.bareCr');
    this.recognised = SIGNATURE.test(firstWord.toUpperCase());
    if (!this.recognised && !/^REM/i.test(firstWord) && ++this.foreignLines > MOST_LINES_BEFORE_SIGNATURE) {
      throw new FormatError('yfs.noContent');
    }
  }

  /** Reads a top-level line. If it opens a block, returns the reader of the rest. */
  private readLine(keyword: string, words: string[]): Reading | void {
    const { replay, lines } = this;
    this.holdsOnlyObjects &&= !SETTING_LINES.has(keyword) && !OF_THE_FILE.has(keyword);
    if (MILESTONES.has(keyword)) this.milestones.add(keyword);
    switch (keyword) {
      case 'AIRPLANE':
        return this.startObject('aircraft', words);
      case 'GROUNDOB':
        return this.startObject('ground', words);
      case 'NUMRECOR':
        return this.readSamples('aircraft', words);
      case 'NUMGDREC':
        return this.readSamples('ground', words);
      case 'INITPLYR':
        this.firstPlayer = { kind: /^GND$/i.test(words[1]) ? 'ground' : 'aircraft', tag: looseNumber(words[2]) };
        return;
      case 'REM':
        replay.isExport ||= lines.text().startsWith(EXPORT_MARK);
        replay.online ||= lines.text() === ONLINE_MARK;
        return;
      case 'EVTBLOCK':
        return readEvents(lines, replay.events);
      case 'INTENTIO':
        return skipBlock(lines, 'ENDINTEN', 'block.pilotOrders');
      case 'BEGINATC':
        return skipBlock(lines, 'ENDATC', 'block.trafficOrders');
      case 'BULRECOR':
        return this.noteVersion('launches', readLaunchBlock(lines, this.launches, replay.kills));
      case 'EXPRECOR':
        this.unfinished = false;
        return this.noteVersion('explosions', readExplosionBlock(lines, replay.explosions));
      case 'WEATHERX':
        return readWeather(lines, replay.weather);
      case 'CLOUDCFG':
        return readFlatClouds(lines, replay.cloudShapes);
      case 'SLDCLOUD':
        return readSolidClouds(lines, replay.cloudShapes);
    }
    // Only a server sends an aircraft's data as numbered keys.
    if (keyword === 'AIRPCMND' && words[1]?.[0] === '*') replay.online = true;
    const objectLine = OBJECT_LINES.get(keyword);
    const settingLine = SETTING_LINES.get(keyword);
    if (objectLine && this.object) objectLine(this.object, words, lines);
    else if (settingLine) settingLine(replay, words);
    else if (objectLine) lines.warn('yfs.beforeObject', { keyword });
    else if (/^[-+.\d]/.test(keyword)) lines.warn('yfs.strayNumbers');
    else if (!UNUSED.has(keyword) && !keyword.startsWith('REM'))
      lines.warn('yfs.unknownKeyword', { keyword: quote(keyword) });
  }

  private *noteVersion(block: keyof Replay['blockVersions'], reading: Reading<number>): Reading {
    this.replay.blockVersions[block] = yield* reading;
  }

  private startObject(kind: ReplayObject['kind'], words: string[]): void {
    if (!this.object && this.options.onOutline) {
      const outline = structuredClone(this.replay);
      finishReplay(outline, null);
      this.options.onOutline(outline);
    }
    if (!this.hasGap) this.offerPreview(() => this.replay.aircraft);
    this.isHandWritten ||= this.object?.kind === 'aircraft' && !this.milestones.has('NUMRECOR');
    this.milestones.delete('NUMRECOR');
    const list = this.replay[kind];
    this.object = readObject(kind, list.length, words);
    list.push(this.object);
    checkLimit('objects', ++this.objectCount);
  }

  private readSamples(kind: ReplayObject['kind'], words: string[]): Reading | void {
    if (this.object?.kind !== kind || this.object.samples) return this.lines.warn('yfs.straySamples');
    const claimed = looseNumber(words[1]);
    if (claimed) this.unfinished = true;
    return this.samples.read(this.object, claimed, looseNumber(words[2]));
  }
}
