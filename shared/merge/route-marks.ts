// Which files may be of one match, from a few kilobytes of each. Two files that are have many marks in common. Two that
// are not seldom have any, and a merge then tells them apart for certain.
import { mix } from '../geometry/scalar';
import type { Replay } from '../model/replay/model';
import { contentHash, hashOf } from '../model/replay/content-hash';
import { nameKey } from '../model/replay/names';
import { isOnWheels, statusOf, type Track } from '../model/replay/track';
import { LEAST_SHARED, MarkKind, markOf, type RouteMarks } from './mark-index';
import { flownIn, sketchOf } from './sketch';

/** One sample in so many is marked. */
const SAMPLE_ODDS = 48;
/** In metres: the spacing of the lines whose crossings are marked, and how finely a crossing's place is told. */
const LINES = 600;
const GRAIN = 80;

function mixed(hash: number, value: number): number {
  const step = Math.imul(hash ^ value, 0x9e3779b1);
  return step ^ (step >>> 15);
}

const numberOf = (text: string): number => parseInt(hashOf(text).slice(0, 8), 16) | 0;

const grainOf = (metres: number): number => Math.floor(metres / GRAIN + 0.37);

const centimetres = (metres: number): number => Math.floor(metres * 100 + 0.5) | 0;

const sampleHash = ({ x, z }: Track, i: number): number => mixed(mixed(1, centimetres(x[i])), centimetres(z[i]));

function addSampleMarks(marks: number[], track: Track, pilot: number, turnsAt: number): void {
  const { time, x, y, z } = track;
  for (let i = 1; i < time.length; i++) {
    const sample = sampleHash(track, i);
    if ((sample >>> 1) % SAMPLE_ODDS || (x[i] === x[i - 1] && z[i] === z[i - 1])) continue;
    const kind = time[i] < turnsAt || isOnWheels(statusOf(track, i, 0)) ? MarkKind.early : MarkKind.sample;
    marks.push(markOf(mixed(mixed(sample, pilot), Math.round(y[i])), kind));
  }
}

/** The first sample from `from` on that is in another square between the lines than the one before it. */
function nextCrossing({ x, z }: Track, from: number): number {
  const west = Math.floor(x[from - 1] / LINES) * LINES;
  const south = Math.floor(z[from - 1] / LINES) * LINES;
  let i = from;
  while (i < x.length && x[i] >= west && x[i] < west + LINES && z[i] >= south && z[i] < south + LINES) i++;
  return i;
}

/** Each mark of a route is two crossings in a row, after the pilot has left the line that every flight starts on. */
function addRouteMarks(marks: number[], track: Track, pilot: number, turnsAt: number): void {
  const { time, x, y, z } = track;
  let before = 0;
  for (let i = nextCrossing(track, 1); i < time.length; i = nextCrossing(track, i + 1)) {
    if (time[i] < turnsAt) continue;
    const crossesX = Math.floor(x[i] / LINES) !== Math.floor(x[i - 1] / LINES);
    const across = crossesX ? x : z;
    const line = Math.floor(Math.max(across[i], across[i - 1]) / LINES);
    const share = (line * LINES - across[i - 1]) / (across[i] - across[i - 1]);
    const along = crossesX ? mix(z[i - 1], z[i], share) : mix(x[i - 1], x[i], share);
    const crossing = mixed(mixed(mixed(Number(crossesX), line), grainOf(along)), grainOf(mix(y[i - 1], y[i], share)));
    if (before) marks.push(markOf(mixed(mixed(pilot, before), crossing), MarkKind.route));
    before = crossing;
  }
}

export function routeMarksOf(replay: Replay): RouteMarks {
  const { field, online, sorties } = sketchOf(replay, 0);
  // A computer pilot flies the same route on every night.
  const hasPeople = sorties.some(({ flownBy }) => flownBy !== 'unknown');
  const whole = numberOf(contentHash(replay));
  const marks = Array.from({ length: LEAST_SHARED }, (_, i) => markOf(mixed(whole, i), MarkKind.sample));
  flownIn(replay).forEach(({ track, name }, i) => {
    if (online || !hasPeople || sorties[i].flownBy !== 'unknown')
      for (const add of [addSampleMarks, addRouteMarks])
        add(marks, track, numberOf(nameKey(name)), sorties[i].turnsAt ?? Infinity);
  });
  return { field, online, marks: Int32Array.from(new Set(marks)) };
}
