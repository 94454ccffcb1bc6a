import { byTime, groupBy, leastBy } from '../../collections';
import { distance } from '../../geometry/vec3';
import { findObject, type Explosion, type ReplayEvent, type ReplayObject } from '../../replay/model';
import { isPresent, lifetime, positionAt } from '../../replay/pose';
import { timeIndex } from '../../replay/time-index';
import { isKillMessage } from '../messages';
import { woundsOf } from '../wounds';
import type { Roster, Witness } from './roster';

interface Seen<Item> {
  time: number;
  source: number;
  item: Item;
}

/** Gathers what several files saw into one list each: near in time, alike, and no two from one file. */
function sameThings<Item>(
  seen: Seen<Item>[],
  window: number,
  keyOf: (item: Item) => string,
  alike: (a: Item, b: Item) => boolean = () => true,
): Seen<Item>[][] {
  return [...groupBy(seen.sort(byTime), ({ item }) => keyOf(item)).values()].flatMap((list) => {
    const things: Seen<Item>[][] = [];
    let oldest = 0;
    for (const one of list) {
      while (oldest < things.length && things[oldest][0].time < one.time - window) oldest++;
      const thing = things
        .slice(oldest)
        .find((known) => known.every(({ source }) => source !== one.source) && alike(known[0].item, one.item));
      if (thing) thing.push(one);
      else things.push([one]);
    }
    return things;
  });
}

/** Each event once. The camera follows one file's recorder, and a message to one pilot says to whom. */
export function mergedEvents(witnesses: Witness[], sources: number[], { idOf }: Roster, camera: number): ReplayEvent[] {
  const seen = sources.flatMap((source) => {
    const { replay, offset } = witnesses[source];
    const recorder = findObject(replay, replay.recorder)?.name;
    return replay.events.flatMap((event): Seen<ReplayEvent>[] => {
      const item = { ...event, time: event.time + offset };
      if ('object' in item) Object.assign(item, { object: idOf(source, item.object), tag: 0 });
      if (item.kind === 'text' && sources.length > 1 && isKillMessage(item.text))
        item.text = `To ${recorder}: ${item.text}`;
      return item.kind === 'camera' && source !== camera ? [] : [{ time: item.time, source, item }];
    });
  });
  return sameThings(seen, 2, (event) => JSON.stringify({ ...event, time: 0 }))
    .map(([{ item }]) => item)
    .sort(byTime);
}

const NEAR_OBJECT = 200;
const WOUND_DELAY = 1.5;

/**
 * Each explosion once. Every game flies every weapon itself, so one beside an aircraft is taken from the file that the
 * aircraft is; one that only other games saw counts only if the aircraft was in fact harmed.
 */
export function mergedExplosions(
  witnesses: Witness[],
  sources: number[],
  { idOf }: Roster,
  aircraft: { object: ReplayObject; source: number }[],
): Explosion[] {
  const seen = sources.flatMap((source) => {
    const { replay, offset } = witnesses[source];
    return replay.explosions.map((explosion): Seen<Explosion> => {
      const time = explosion.time + offset;
      return { time, source, item: { ...explosion, time, cause: idOf(source, explosion.cause) } };
    });
  });
  const things = sameThings(
    seen,
    1,
    ({ duration, startRadius }) => `${duration} ${startRadius}`,
    (a, b) => distance(a.position, b.position) < 400,
  );
  const flying = timeIndex(aircraft, ({ object }) => {
    const span = lifetime(object);
    return span && [span[0], span[1] + 2];
  });
  const chosen = things.flatMap((thing) => {
    const [{ time, item }] = thing;
    const range = ({ object }: (typeof aircraft)[0]): number =>
      isPresent(object, time - 0.5) ? distance(positionAt(object.track, time), item.position) : Infinity;
    const nearest = leastBy(flying(time), range);
    if (sources.length === 1 || !nearest || range(nearest) > NEAR_OBJECT) return [item];
    const own = thing.find(({ source }) => source === nearest.source);
    return own
      ? [own.item]
      : woundsOf(nearest.object).some(({ to }) => Math.abs(to - time) < WOUND_DELAY)
        ? [item]
        : [];
  });
  return chosen.sort(byTime);
}
