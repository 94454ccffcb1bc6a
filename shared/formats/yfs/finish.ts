import { byTime } from '../../model/collections';
import type { ObjectId, Replay, ReplayObject } from '../../model/replay/model';
import { lifetime } from '../../model/replay/pose';
import { ownAircraft } from '../../model/replay/recorder';
import { announcedPlayers, isServerMessage } from '../../model/replay/server-messages';
import { countSteps } from '../../model/step-limit';
import { checkLimit } from '../../model/limits';

/** `INITPLYR`: the recorder's first object. */
export interface FirstPlayer {
  kind: ReplayObject['kind'];
  tag: number;
}

/** Finds objects by tag. Where several share one, the one that exists nearest the time is meant. */
function tagFinder(
  objects: ReplayObject[],
): (tag: number, time: number, kind?: ReplayObject['kind']) => ObjectId | null {
  const byTag = Map.groupBy(objects, ({ tag }) => tag);
  return (tag, time, kind) => {
    let nearest: ObjectId | null = null;
    let least = Infinity;
    const tagged = byTag.get(tag) ?? [];
    countSteps(2 * tagged.length);
    for (const object of tagged) {
      const [start, end] = lifetime(object) ?? [time, time];
      // Aircraft come first in the list, and keep their claim through a respawn's brief gap.
      const away = Math.max(0, start - time, time - end) + (object.kind === 'ground' ? 1 : 0);
      if (away < least && (!kind || object.kind === kind)) {
        nearest = object.id;
        least = away;
      }
    }
    return nearest;
  };
}

function timeSpan({ events, aircraft, ground, online, isCutOff }: Replay): [number, number] {
  const timesOf = (objects: ReplayObject[]): number[] => objects.flatMap((object) => lifetime(object) ?? []);
  const action = [...timesOf(aircraft), ...events.map(({ time }) => time)];
  const sampled = timesOf([...aircraft, ...ground]);
  const all = [...action, ...sampled];
  if (!all.length) return [0, 0];
  // Ground objects are recorded from a server's launch, which may be hours before anyone flies.
  const opening = action.length ? action : all;
  // Offline, an event after the last sample is one that a mission had planned. Online it is chat after the last landing, and in a
  // file that is cut off, its samples are lost.
  const closing = online || isCutOff || !aircraft.some(({ track }) => track.time.length > 1) ? all : sampled;
  return [opening.reduce((a, b) => Math.min(a, b)), closing.reduce((a, b) => Math.max(a, b))];
}

function checkCrowd(aircraft: ReplayObject[]): void {
  const spans = aircraft.map(lifetime).filter((span) => span !== null);
  const [starts, ends] = [0, 1].map((side) => Float64Array.from(spans, (span) => span[side]).sort());
  for (let begun = 0, ended = 0; begun < starts.length; begun++) {
    while (ends[ended] < starts[begun]) ended++;
    checkLimit('aircraftAtOnce', begun + 1 - ended);
  }
}

/** Works out what needs the whole file: order, the time span, and who the events' tags mean. */
export function finishReplay(replay: Replay, firstPlayer: FirstPlayer | null): void {
  checkCrowd(replay.aircraft);
  for (const list of [replay.events, replay.kills, replay.explosions]) list.sort(byTime);
  replay.online ||= replay.events.some((event) => event.kind === 'text' && isServerMessage(event.text));
  const objects = [...replay.aircraft, ...replay.ground];
  const find = tagFinder(objects);
  for (const event of replay.events) {
    if (event.kind === 'camera') event.object = find(event.tag, event.time);
    else if (event.kind === 'command') event.object = find(event.tag, event.time, event.to);
    else if (event.kind === 'loadout') event.object = find(event.tag, event.time, 'aircraft');
  }
  const firstCamera = replay.events.find((event) => event.kind === 'camera' && event.object);
  replay.recorder =
    (firstPlayer && find(firstPlayer.tag, timeSpan(replay)[0], firstPlayer.kind)) ??
    (firstCamera?.kind === 'camera' ? firstCamera.object : (objects.find(({ isPlayer }) => isPlayer)?.id ?? null));
  // A server's file has no other sign of the network.
  replay.online ||= !replay.recorder && announcedPlayers(replay).length > 0;
  [replay.start, replay.end] = timeSpan(replay);
  const own = ownAircraft(replay);
  for (const sortie of replay.aircraft) {
    sortie.isRemote = replay.online && !own.has(sortie);
    sortie.copied = sortie.isRemote ? [{ from: -Infinity, to: Infinity }] : [];
  }
}
