import { roundTo } from '../geometry/scalar';
import type { Replay, ReplayObject } from '../model/replay/model';
import { nameKey, namesAgree, SHORT_BYTES } from '../model/replay/names';
import { ownAircraft } from '../model/replay/recorder';
import { announcedPlayers } from '../model/replay/server-messages';
import { lastAtOrBefore, type Track } from '../model/replay/track';
import { countSteps } from '../model/step-limit';

export interface SortieSketch {
  name: string;
  type: string;
  /** `unknown` may be a computer pilot, whose route can be the same on every night. */
  flownBy: 'recorder' | 'player' | 'unknown';
  from: number;
  to: number;
  /** When it left the line that it began on; null if it never did. Until then it is like any flight from that spawn point. */
  turnsAt: number | null;
  /** Time, x, y and z of some of its samples. */
  landmarks: number[];
}

/** Enough of a replay to recognise its match and its clock in another. Notes files store these. */
export interface Sketch {
  field: string | null;
  online: boolean;
  /** Whether it lists every sortie of its time. A file that is cut off does not. */
  isWhole: boolean;
  from: number;
  to: number;
  sorties: SortieSketch[];
}

export const LANDMARK_WIDTH = 4;

/** How far an aircraft must be from its first place to show a direction, and then from that line to have turned. */
const LEAST_RUN = 50;
const LEAST_TURN = 100;

function turnTime({ time, x, z }: Track): number | null {
  let east = 0;
  let north = 0;
  for (let i = 1; i < time.length; i++) {
    const dx = x[i] - x[0];
    const dz = z[i] - z[0];
    if (Math.abs(dx * north - dz * east) > LEAST_TURN) return time[i];
    const run = east || north ? 0 : Math.sqrt(dx * dx + dz * dz);
    if (run > LEAST_RUN) {
      east = dx / run;
      north = dz / run;
    }
  }
  return null;
}

function landmarksOf({ time, x, y, z }: Track, interval: number, phase: number): number[] {
  const landmarks: number[] = [];
  const length = time[time.length - 1] - time[0];
  // A clip keeps one sample of a sortie that is over, and that is no place of its own time.
  if (!length) return landmarks;
  let sample = lastAtOrBefore(time, time[0] + Math.min(interval, length) * phase);
  while (sample < time.length) {
    landmarks.push(roundTo(time[sample], 3), roundTo(x[sample], 3), roundTo(y[sample], 3), roundTo(z[sample], 3));
    sample = Math.max(sample + 1, lastAtOrBefore(time, time[sample] + interval));
  }
  return landmarks;
}

/** The sorties that a sketch lists, in its order. */
export const flownIn = ({ aircraft }: Replay): ReplayObject[] => aircraft.filter(({ track }) => track.time.length);

/** A short recording has more landmarks a second, and a very long one fewer. */
const FEWEST_LANDMARKS = 200;
const LONGEST_DENSE = 2 * 3600;
const SHORTEST_INTERVAL = 0.5;
const GOLDEN_RATIO = 0.618;

/** `perSecond` is the number of landmarks in all aircraft together; with 0 there are none. */
export function sketchOf(replay: Replay, perSecond: number): Sketch {
  const flown = flownIn(replay);
  const own = ownAircraft(replay);
  const players = Map.groupBy(announcedPlayers(replay), nameKey);
  function isPlayer({ name }: ReplayObject): boolean {
    const alike = players.get(nameKey(name)) ?? [];
    countSteps(10 * alike.length);
    return alike.some((player) => namesAgree(player, name, SHORT_BYTES));
  }
  const aloft = flown.reduce((sum, { track: { time } }) => sum + time[time.length - 1] - time[0], 0);
  const count = Math.max(FEWEST_LANDMARKS, Math.min(replay.end - replay.start, LONGEST_DENSE) * perSecond);
  const interval = Math.max(SHORTEST_INTERVAL, aloft / count);
  return {
    field: replay.field?.name.toUpperCase() ?? null,
    online: replay.online,
    isWhole: !replay.isCutOff,
    from: roundTo(replay.start, 3),
    to: roundTo(replay.end, 3),
    sorties: flown.map((sortie, i) => {
      const { name, type, track } = sortie;
      const turn = turnTime(track);
      return {
        name,
        type,
        flownBy: own.has(sortie) ? 'recorder' : isPlayer(sortie) ? 'player' : 'unknown',
        from: roundTo(track.time[0], 3),
        to: roundTo(track.time[track.time.length - 1], 3),
        turnsAt: turn && roundTo(turn, 3),
        // Staggered, so that together they cover the time evenly.
        landmarks: perSecond ? landmarksOf(track, interval, ((i + 1) * GOLDEN_RATIO) % 1) : [],
      };
    }),
  };
}
