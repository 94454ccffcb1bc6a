import { DEGREE } from '../../geometry/scalar';
import { dot, length, type Vec3 } from '../../geometry/vec3';
import type { ObjectId, Replay, ReplayObject } from '../../model/replay/model';
import { sampleAxes } from '../../model/replay/pose';
import { AircraftStatus, isOnWheels, lastAtOrBefore, statusOf } from '../../model/replay/track';
import { countSteps } from '../../model/step-limit';
import { closingSample } from '../health-losses';

/** Two enemies manoeuvring against each other, whether or not either fires. */
export interface Dogfight {
  start: number;
  end: number;
  aircraft: [ObjectId, ObjectId];
}

/** Seconds between looks at who is where. */
const TICK = 4;
/** Well inside the reach of a gun. */
const RANGE = 2000;
/** The cone in which the game gives a lock. */
const NOSE_ON = Math.cos(30 * DEGREE);
/** A head-on pass at fighting speed is within that range for about 8 s, and is no dogfight. */
const SHORTEST = 10;

interface Position {
  sortie: ReplayObject;
  /** Among the replay's aircraft. */
  place: number;
  sample: number;
  iff: number;
  x: number;
  y: number;
  z: number;
}

/** Adds an aircraft's first sample in each tick, while it is in the air and alive. */
function addPositions(ticks: Map<number, Position[]>, sortie: ReplayObject, place: number): void {
  const { track, iff } = sortie;
  const { time, x, y, z } = track;
  const closing = closingSample(sortie);
  const count = closing < 0 ? time.length : closing;
  for (let sample = 0; sample < count;) {
    const tick = Math.floor(time[sample] / TICK);
    if (!isOnWheels(statusOf(track, sample, AircraftStatus.state))) {
      const position = { sortie, place, sample, iff, x: x[sample], y: y[sample], z: z[sample] };
      if (!ticks.get(tick)?.push(position)) ticks.set(tick, [position]);
    }
    sample = Math.max(sample, lastAtOrBefore(time, (tick + 1) * TICK)) + 1;
  }
}

function nearestEnemy({ iff, x, y, z }: Position, all: Position[]): Position | undefined {
  let least = RANGE * RANGE;
  let nearest: Position | undefined;
  for (let i = 0; i < all.length; i++) {
    const other = all[i];
    if (other.iff === iff) continue;
    const squared = (other.x - x) ** 2 + (other.y - y) ** 2 + (other.z - z) ** 2;
    if (squared >= least) continue;
    least = squared;
    nearest = other;
  }
  return nearest;
}

function pointsAt(own: Position, other: Position): boolean {
  const sight: Vec3 = [other.x - own.x, other.y - own.y, other.z - own.z];
  return dot(sampleAxes(own.sortie.track, own.sample).forward, sight) > NOSE_ON * length(sight);
}

type Run = Dogfight & { hasPointed: boolean };

/** The stretches in which one aircraft's nearest enemy stayed near, and one of the two had its nose on the other at some time. */
export function dogfightsIn({ aircraft }: Replay): Dogfight[] {
  if (new Set(aircraft.map(({ iff }) => iff)).size < 2) return [];
  const ticks = new Map<number, Position[]>();
  aircraft.forEach((sortie, place) => addPositions(ticks, sortie, place));
  const runs: Run[] = [];
  const latest = new Map<number, Run>();
  function meet(own: Position, enemy: Position, time: number): void {
    const first = own.iff < enemy.iff ? own : enemy;
    const second = first === own ? enemy : own;
    const key = first.place * aircraft.length + second.place;
    let run = latest.get(key);
    if (!run || time - run.end > 2 * TICK) {
      const start = own.sortie.track.time[own.sample];
      run = { start, end: time, aircraft: [first.sortie.id, second.sortie.id], hasPointed: false };
      latest.set(key, run);
      runs.push(run);
    }
    run.end = Math.max(time, run.start);
    run.hasPointed ||= pointsAt(own, enemy);
  }
  for (const tick of Float64Array.from(ticks.keys()).sort()) {
    const positions = ticks.get(tick) as Position[];
    countSteps(positions.length ** 2 / 10);
    for (let i = 0; i < positions.length; i++) {
      const enemy = nearestEnemy(positions[i], positions);
      if (enemy) meet(positions[i], enemy, tick * TICK);
    }
  }
  return runs
    .filter(({ start, end, hasPointed }) => hasPointed && end - start >= SHORTEST)
    .map(({ start, end, aircraft: pair }) => ({ start, end, aircraft: pair }));
}
