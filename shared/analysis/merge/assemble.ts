import { byTime, leastBy } from '../../collections';
import { newObject } from '../../replay/empty';
import { LaunchList } from '../../replay/launch-list';
import { packId, unpackId, type Launches, type ObjectId, type Replay, type ReplayObject } from '../../replay/model';
import { joinedTracks, shiftedTrack, trackBetween } from '../../replay/track-edit';
import { closingSample } from '../wounds';
import { mergedEvents, mergedExplosions } from './happenings';
import type { Copy, Member, Roster, Witness } from './roster';

/** The part of a copy that is used: after `from` and up to `to`, in the debrief's time. */
interface Piece {
  copy: Copy;
  from: number;
  to: number;
}

/** A copy must add this much to be worth a seam. */
const LEAST_PIECE = 2;

/** The most trusted copy, and where no pilot's own is to be had, others for the time before and after it. */
function piecesOf([best, ...others]: Copy[]): Piece[] {
  const pieces: Piece[] = [{ copy: best, from: -Infinity, to: Infinity }];
  for (const copy of best.isOwn ? [] : others) {
    const [first, last] = [pieces[0], pieces[pieces.length - 1]];
    if (copy.start < first.copy.start - LEAST_PIECE)
      pieces.unshift({ copy, from: -Infinity, to: first.copy.start - 0.02 });
    if (copy.end > last.copy.end + LEAST_PIECE && closingSample(last.copy.object) < 0)
      pieces.push({ copy, from: last.copy.end + 0.02, to: Infinity });
  }
  return pieces;
}

function objectOf({ id, copies }: Member, pieces: Piece[]): ReplayObject {
  const { object } = copies[0];
  const tag = packId(id) > 0 ? 2 * packId(id) : -2 * packId(id) - 1;
  const name = leastBy(copies, (copy) => -copy.object.name.length)?.object.name ?? '';
  if (!pieces.length) return { ...newObject(object.kind, Number(id.slice(1)), object.type), name, iff: object.iff };
  const track = joinedTracks(
    pieces.map(({ copy, from, to }) => trackBetween(shiftedTrack(copy.object.track, copy.shift), from, to)),
  );
  return { ...object, id, tag, name, isPlayer: false, samples: track.time.length, track };
}

/** Each shooter's launches, from wherever its track was taken at that time. */
function launchesOf(witnesses: Witness[], { idOf }: Roster, pieces: Map<ObjectId, Piece[]>): Launches {
  const taken = witnesses.flatMap(({ replay: { launches } }, source) =>
    [...launches.time].flatMap((recorded, launch) => {
      const shooter = idOf(source, unpackId(launches.shooter[launch]));
      const piece =
        shooter &&
        pieces
          .get(shooter)
          ?.find(
            ({ copy, from, to }) =>
              copy.source === source && recorded + copy.shift > from && recorded + copy.shift <= to,
          );
      return piece
        ? [
            {
              launches,
              launch,
              time: recorded + piece.copy.shift,
              shooter,
              target: idOf(source, unpackId(launches.target[launch])),
            },
          ]
        : [];
    }),
  );
  const list = new LaunchList();
  for (const { launches, launch, ...changes } of taken.sort(byTime)) list.copy(launches, launch, changes);
  return list.finish();
}

/**
 * Builds one replay from the roster, with no kills yet. With `only`, it is the match as that one file saw it, lag and
 * all, but in the debrief's time and ids.
 */
export function assemble(witnesses: Witness[], roster: Roster, only?: number): Replay {
  const sources = only === undefined ? [...witnesses.keys()] : [only];
  const asSeen = (copies: Copy[]): Piece[] =>
    copies
      .filter(({ source }) => source === only)
      .slice(0, 1)
      .map((copy) => ({ copy: { ...copy, shift: witnesses[copy.source].offset }, from: -Infinity, to: Infinity }));
  const pieces = new Map(
    [...roster.aircraft, ...roster.ground].map(({ id, copies }) => [
      id,
      only === undefined ? piecesOf(copies) : asSeen(copies),
    ]),
  );
  const [aircraft, ground] = [roster.aircraft, roster.ground].map((members) =>
    members.map((member) => objectOf(member, pieces.get(member.id) ?? [])),
  );
  const startOf = (source: number): number => witnesses[source].replay.start + witnesses[source].offset;
  const { replay: earliest } = witnesses[leastBy(sources, startOf) ?? 0];
  const camera =
    leastBy(
      sources.filter((source) => witnesses[source].replay.recorder),
      startOf,
    ) ?? sources[0];
  return {
    ...earliest,
    title: witnesses.find(({ replay }) => replay.title)?.replay.title ?? '',
    online: true,
    recorder: roster.idOf(camera, witnesses[camera].replay.recorder),
    start: Math.min(...[...witnesses.keys()].map(startOf)),
    end: Math.max(...witnesses.map(({ replay, offset }) => replay.end + offset)),
    events: mergedEvents(witnesses, sources, roster, camera),
    aircraft,
    ground,
    launches: launchesOf(witnesses, roster, pieces),
    kills: [],
    explosions: mergedExplosions(
      witnesses,
      sources,
      roster,
      aircraft.map((object, i) => ({ object, source: roster.aircraft[i].copies[0].source })),
    ),
    warnings: [],
  };
}
