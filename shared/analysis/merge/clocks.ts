import type { ReplayObject } from '../../replay/model';
import type { Sighting } from './sightings';

/** The sorties that two files share, by the files' places in the list. */
export interface Link {
  first: number;
  second: number;
  sightings: Sighting[];
}

export interface Clock {
  /** Added to the file's times to give the first file's. */
  offset: number;
  /** One way, to the server. */
  delay: number;
}

/** Assumed where nothing better is known, as when a client's file meets only the server's. */
const USUAL_DELAY = 0.08;
const ASSUMPTION_WEIGHT = 0.02;
const FIXED_WEIGHT = 100;

/** Least squares, by elimination on the normal equations. Each row ends in its right-hand side. */
function solve(rows: number[][], unknowns: number): number[] {
  const normal = Array.from({ length: unknowns }, (_, i) =>
    Array.from({ length: unknowns + 1 }, (_, j) => rows.reduce((sum, row) => sum + row[i] * row[j], 0)),
  );
  normal.forEach((pivot, i) => {
    for (const row of normal) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      for (let j = i; j <= unknowns; j++) row[j] -= factor * pivot[j];
    }
  });
  return normal.map((row, i) => row[unknowns] / row[i]);
}

/**
 * Another pilot's aircraft shows late by that pilot's delay and one's own. So each sighting gives one equation in the
 * files' offsets and delays, and seeing each other both ways tells the two apart.
 */
export function solveClocks(isServer: boolean[], links: Link[], isOwn: (sortie: ReplayObject) => boolean): Clock[] {
  const count = isServer.length;
  const equation = (terms: [unknown: number, factor: number][], value: number, weight = 1): number[] => {
    const row = Array<number>(2 * count + 1).fill(0);
    for (const [unknown, factor] of terms) row[unknown] += factor * weight;
    row[2 * count] = value * weight;
    return row;
  };
  const rows = [
    equation([[0, 1]], 0, FIXED_WEIGHT),
    ...isServer.map((server, file) =>
      equation([[count + file, 1]], server ? 0 : USUAL_DELAY, server ? FIXED_WEIGHT : ASSUMPTION_WEIGHT),
    ),
  ];
  for (const { first, second, sightings } of links) {
    for (const sighting of sightings) {
      if (sighting.shift === null) continue;
      const [inFirst, inSecond] = [isOwn(sighting.first), isOwn(sighting.second)];
      // How much later the first file shows it than the second. A third pilot's delay is in both, and cancels.
      const [ofFirst, ofSecond] = inFirst && inSecond ? [0, 0] : inFirst ? [-1, -1] : inSecond ? [1, 1] : [1, -1];
      rows.push(
        equation(
          [
            [second, 1],
            [first, -1],
            [count + first, ofFirst],
            [count + second, ofSecond],
          ],
          sighting.shift,
        ),
      );
    }
  }
  const solution = solve(rows, 2 * count);
  return isServer.map((_, file) => ({
    offset: solution[file] - solution[0],
    delay: Math.max(0, solution[count + file]),
  }));
}
