import { readFileSync, readSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { YfsParser, type ObjectRun } from '#shared/formats/yfs/parser';
import type { Replay } from '#shared/model/replay/model';
import { DEMO } from '../locations';

/** A plain replay, cut where objects begin, for several threads to read. */
export interface RunJob {
  /** Threads of one process share their open files. */
  file: number;
  encoding: string | undefined;
  /** Run n lies between cuts n and n + 1. */
  cuts: number[];
  /** Shared: the first run that no thread has taken. */
  next: Int32Array;
}

/** Null for a run that must be read in its place in the file. */
export type RunResult = [place: number, run: ObjectRun | null];

const RUN_BYTES = 1.5e6;
const OPENERS = ['AIRPLANE ', 'GROUNDOB '];
/** Small enough to stay in the processor's cache. */
const buffer = Buffer.allocUnsafeSlow(1 << 17);

function nextObject(file: number, from: number, size: number): number | null {
  for (let at = from; at < size; at += buffer.length - 16) {
    const bytes = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, at));
    const found = OPENERS.map((opener) => bytes.indexOf(opener, 1)).filter(
      (place) => place > 0 && bytes[place - 1] === 10,
    );
    if (found.length) return at + Math.min(...found);
  }
  return null;
}

/** Places where an object begins, each a run's length or more after the one before. */
export function findCuts(file: number, size: number, runBytes = RUN_BYTES): number[] {
  const cuts: number[] = [];
  for (let cut = nextObject(file, 0, size); cut !== null; cut = nextObject(file, cut + runBytes, size)) cuts.push(cut);
  return cuts;
}

export function feed(parser: YfsParser, file: number, from: number, to: number): void {
  for (let count = 1; from < to && count; from += count) {
    count = readSync(file, buffer, 0, Math.min(buffer.length, to - from), from);
    parser.write(buffer.subarray(0, count));
  }
}

/** Reads runs for as long as there is one that no thread has taken. */
export function* readRuns({ file, encoding, cuts, next }: RunJob): Generator<RunResult> {
  const parser = new YfsParser({ encoding });
  for (let place; (place = Atomics.add(next, 0, 1)) < cuts.length - 1;) {
    try {
      feed(parser, file, cuts[place], cuts[place + 1]);
    } catch {
      // Reading the file in order meets the same fault, and names its line.
      return yield [place, null];
    }
    yield [place, parser.endRun()];
  }
}

/** Reads the demo, so that this thread's parser is compiled by the time that the user has picked a file. */
export function warmUp(): Replay {
  const parser = new YfsParser();
  parser.write(gunzipSync(readFileSync(DEMO)));
  return parser.end();
}
