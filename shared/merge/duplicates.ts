import { byTime } from '../model/collections';
import { countSteps } from '../model/step-limit';
import { timeOn } from './clock';
import type { SyncedRecording } from './synced-recording';

/** Something that one file has, at the match's time. */
export interface Observation {
  time: number;
  source: number;
}

/** Gathers what several files saw into one list each, in time order: near in time, alike, and no two from one file. */
export function groupDuplicates<Item extends Observation>(
  seen: Item[],
  window: number,
  keyOf: (item: Item) => string | number,
  alike: (a: Item, b: Item) => boolean = () => true,
): Item[][] {
  return [...Map.groupBy(seen.sort(byTime), keyOf).values()].flatMap((list) => {
    const things: Item[][] = [];
    let oldest = 0;
    for (const one of list) {
      while (oldest < things.length && things[oldest][0].time < one.time - window) oldest++;
      let at = oldest;
      while (
        at < things.length &&
        !(alike(things[at][0], one) && things[at].every(({ source }) => source !== one.source))
      )
        at++;
      countSteps(2 * (at - oldest));
      (things[at] ??= []).push(one);
    }
    return things;
  });
}

/** What the server passes on comes at most this late over a link that stalls, and later still to a game that freezes. */
const LONGEST_STALL = 5;

export const deliveryWindow = (recordings: SyncedRecording[]): number =>
  LONGEST_STALL + Math.max(0, ...recordings.flatMap(({ freezes }) => freezes.map(({ lost }) => lost + 1)));

/** A clip opens with the weapons and the weather changes that were under way, which an earlier file has at their true times. */
export function isCarriedOver(
  recordings: SyncedRecording[],
  { replay, clock }: SyncedRecording,
  time: number,
): boolean {
  const opening = timeOn(clock, 0);
  const isEarlier = (other: SyncedRecording): boolean =>
    !other.replay.isCutOff &&
    timeOn(other.clock, other.replay.start) < opening - 1 &&
    timeOn(other.clock, other.replay.end) > opening;
  return replay.isExport && time < 0.002 && recordings.some(isEarlier);
}
