import { Grid } from '../geometry/grid';
import { clamp } from '../geometry/scalar';
import { distance, type Vec3 } from '../geometry/vec3';
import { isNamesake, objectKey } from '../model/replay/names';
import { samplePosition } from '../model/replay/pose';
import type { Track } from '../model/replay/track';
import { countSteps } from '../model/step-limit';
import { LANDMARK_WIDTH, type Sketch, type SortieSketch } from './sketch';

export interface Landmark {
  sketch: Sketch;
  sortie: SortieSketch;
  time: number;
  position: Vec3;
}

/** A track going by a landmark of its namesake's. */
export interface Pass {
  landmark: Landmark;
  sortie: SortieSketch;
  time: number;
  /** In metres. */
  miss: number;
  /** The landmark is one of the track's own samples. */
  isSample: boolean;
}

/** Two copies of a sortie lie within this of each other, once lag is taken out, even over a bad link. */
export const SAME_PATH = 40;
/** Within the rounding of a stored landmark. */
export const SAME_POINT = 0.02;
/** Any slower, and a place says too little about the time. */
const LEAST_SPEED = 5;
const CELL = 512;
/** A track is looked up in stretches of this length. A longer step between two samples is a jump, not flight. */
const STRETCH = 300;
const LONGEST_STEP = 2000;
/** Passes of one landmark this near in time are one. */
const SAME_PASS = 1;

function landmarksIn(sketch: Sketch, sortie: SortieSketch): Landmark[] {
  const { landmarks: values } = sortie;
  const landmarks: Landmark[] = [];
  for (let at = 0; at + LANDMARK_WIDTH <= values.length; at += LANDMARK_WIDTH)
    landmarks.push({ sketch, sortie, time: values[at], position: [values[at + 1], values[at + 2], values[at + 3]] });
  return landmarks;
}

/** Where the track, from sample `first` to `last`, comes nearest the landmark; null if that is not near, or is slow. */
function passIn(
  { time, x, y, z }: Track,
  first: number,
  last: number,
  landmark: Landmark,
  sortie: SortieSketch,
): Pass | null {
  const point = landmark.position;
  let least = SAME_PATH ** 2;
  let nearest = -1;
  let along = 0;
  let step = 0;
  for (let i = first; i < last; i++) {
    const dx = x[i + 1] - x[i];
    const dy = y[i + 1] - y[i];
    const dz = z[i + 1] - z[i];
    const px = point[0] - x[i];
    const py = point[1] - y[i];
    const pz = point[2] - z[i];
    const squared = dx * dx + dy * dy + dz * dz;
    // This step starts too far off for any of it to come nearer than the nearest so far.
    if (px * px + py * py + pz * pz > 2 * (least + squared)) continue;
    const share = squared && clamp((px * dx + py * dy + pz * dz) / squared, 0, 1);
    const gap = (px - dx * share) ** 2 + (py - dy * share) ** 2 + (pz - dz * share) ** 2;
    if (gap >= least) continue;
    least = gap;
    nearest = i;
    along = share;
    step = Math.sqrt(squared);
  }
  const seconds = time[nearest + 1] - time[nearest];
  if (nearest < 0 || step <= LEAST_SPEED * seconds) return null;
  const miss = Math.sqrt(least);
  const isSample = miss < SAME_POINT && step * Math.min(along, 1 - along) < SAME_POINT;
  return { landmark, sortie, time: time[nearest] + seconds * along, miss, isSample };
}

/** The last sample of the stretch that begins at `first`. */
function stretchEnd({ x, y, z }: Track, first: number): number {
  let last = first + 1;
  while (
    last < x.length - 1 &&
    (x[last] - x[first]) ** 2 + (y[last] - y[first]) ** 2 + (z[last] - z[first]) ** 2 < STRETCH ** 2
  )
    last++;
  return last;
}

function passesInStretch(
  grid: Grid<Landmark>,
  sortie: SortieSketch,
  track: Track,
  first: number,
  last: number,
): Pass[] {
  const start = samplePosition(track, first);
  const span = distance(start, samplePosition(track, last));
  const reach = Math.max(STRETCH, span < LONGEST_STEP ? span : 0) + SAME_PATH;
  const passes: Pass[] = [];
  for (const landmarks of grid.around(start[0], start[2], reach)) {
    countSteps(landmarks.length);
    for (const landmark of landmarks) {
      const point = landmark.position;
      if ((point[0] - start[0]) ** 2 + (point[1] - start[1]) ** 2 + (point[2] - start[2]) ** 2 > reach * reach)
        continue;
      countSteps(10 + last - first);
      const pass = passIn(track, first, last, landmark, sortie);
      if (pass && isNamesake(sortie, landmark.sortie)) passes.push(pass);
    }
  }
  return passes;
}

/** The landmarks of any number of sketches, by map, pilot, type and place. A search costs no more for there being many. */
export class LandmarkIndex {
  private readonly grids = new Map<string, Grid<Landmark>>();
  private readonly held = new Map<Sketch, { landmarks: Landmark[]; isAll: boolean }>();

  /** By default, the landmarks of all its sorties. */
  add(sketch: Sketch, sorties = sketch.sorties): void {
    const landmarks = sorties.flatMap((sortie) => this.addSortie(sketch, sortie));
    this.held.set(sketch, { landmarks, isAll: sorties.length === sketch.sorties.length });
  }

  landmarksOf(sketch: Sketch): Landmark[] {
    return this.held.get(sketch)?.landmarks ?? [];
  }

  holdsAllOf(sketch: Sketch): boolean {
    return this.held.get(sketch)?.isAll ?? false;
  }

  private addSortie(sketch: Sketch, sortie: SortieSketch): Landmark[] {
    const landmarks = landmarksIn(sketch, sortie);
    const key = `${sketch.field}\n${objectKey(sortie)}`;
    const grid = this.grids.get(key) ?? new Grid<Landmark>(CELL);
    this.grids.set(key, grid);
    for (const landmark of landmarks) grid.add(landmark, landmark.position[0], landmark.position[2]);
    return landmarks;
  }

  /** Every time that the sortie goes by a landmark of a namesake on its map. */
  passesOf(field: Sketch['field'], sortie: SortieSketch, track: Track): Pass[] {
    const grid = this.grids.get(`${field}\n${objectKey(sortie)}`);
    const passes: Pass[] = [];
    const latest = new Map<Landmark, Pass>();
    for (let first = 0, last; grid && first < track.x.length - 1; first = last)
      for (const pass of passesInStretch(grid, sortie, track, first, (last = stretchEnd(track, first)))) {
        const before = latest.get(pass.landmark);
        countSteps(50);
        if (!before || pass.time - before.time > SAME_PASS) latest.set(pass.landmark, passes[passes.push(pass) - 1]);
        else if (pass.miss < before.miss) Object.assign(before, pass);
      }
    return passes;
  }
}
