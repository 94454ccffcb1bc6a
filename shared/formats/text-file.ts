import type { Attitude } from '../geometry/attitude';
import { transformOf, type Transform } from '../geometry/transform';
import { scale } from '../geometry/vec3';
import { looseVector } from './words';

/** The lines of a file, or of a file packed inside another. */
export interface TextFile {
  lines: string[];
  /** The number of `lines[0]` in the file on disk. */
  firstLine: number;
  /** Opens a file that this one names; null if there is none. */
  sibling(path: string): TextFile | null;
}

/** Three angles that count 65,536 to the turn, as in DNM and FLD files. */
export const turnAngles = (words: string[], first: number): Attitude =>
  scale(looseVector(words, first), Math.PI / 32_768);

/** `POS x y z h p b` */
export const readPlacement = (words: string[]): Transform => transformOf(looseVector(words, 1), turnAngles(words, 4));
