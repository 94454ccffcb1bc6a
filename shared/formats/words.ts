import { DEGREE } from '../geometry/scalar';
import type { Vec3 } from '../geometry/vec3';
import { checkLimit, MOST } from '../model/limits';

const SPACED = /"[^"]*"?|[^ \t\r\0]+/g;
const SPACED_OR_COMMAS = /"[^"]*"?|[^ \t\r\0,]+/g;

const unquoted = (word: string): string =>
  word.length > 1 && word.endsWith('"') ? word.slice(1, -1) : word.slice(1).replace(/\r+$/, '');

function split(line: string, pattern: RegExp): string[] {
  const words = line.match(pattern) ?? [];
  return line.includes('"') ? words.map((word) => (word[0] === '"' ? unquoted(word) : word)) : words;
}

/** Lines may keep a CR at their end. Only a file with no LF at all is split at CRs. */
export function splitLines(text: string): string[] {
  const lines = text.split(text.includes('\n') ? '\n' : '\r', MOST.lines + 1);
  checkLimit('lines', lines.length);
  for (const line of lines) checkLimit('lineBytes', line.length);
  return lines;
}

/** The game pads Base64 in ways that browsers refuse; unpadded, it is accepted. */
export function tidyBase64(text: string): string {
  const digits = text.replace(/[^A-Za-z0-9+/]/g, '');
  return digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
}

/** Splits at spaces and tabs. Double quotes keep a name whole. */
export const splitWords = (line: string): string[] => split(line, SPACED);

/** As `splitWords`, for the model and map formats, in which commas separate too. */
export const splitFields = (line: string): string[] => split(line, SPACED_OR_COMMAS);

/** The leading numeric part of a word, and 0 if there is none: how the game reads a number. */
export function looseNumber(word: string | undefined): number {
  const value = parseFloat(word ?? '');
  return Math.abs(value) < 1e12 ? value : 0;
}

export const looseVector = (words: string[], first: number): Vec3 => [
  looseNumber(words[first]),
  looseNumber(words[first + 1]),
  looseNumber(words[first + 2]),
];

export const isTrue = (word: string | undefined): boolean => /^true/i.test(word ?? '');

export type Units = ReadonlyMap<string, number>;
const units = (factors: Record<string, number>): Units => new Map(Object.entries({ '': 1, ...factors }));

/** The game's own factors, some of which differ from the exact ones. */
export const LENGTH = units({ m: 1, cm: 0.01, km: 1000, in: 0.0254, ft: 0.3048, sm: 1609, nm: 1852 });
export const SPEED = units({ 'm/s': 1, 'km/h': 1 / 3.6, kt: 1852 / 3600, mach: 340 });
export const ANGLE = units({ rad: 1, deg: DEGREE });

export const MASS = units({ kg: 1, t: 1000, lb: 0.453597, n: 1 / 9.807 });
export const FORCE = units({ n: 1, kg: 9.807, t: 9807, lb: 0.453597 * 9.807 });
export const AREA = units({ 'm^2': 1, 'in^2': 0.000645 });
export const PLAIN = units({});

const QUANTITY = /^([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(?:,\d+)?(.*)$/i;

/** A number with a unit suffix, in SI; null if the word is something else. The game drops what follows a decimal comma. */
export function quantity(word: string | undefined, known: Units): number | null {
  const match = QUANTITY.exec(word ?? '');
  const value = match ? Number(match[1]) * (known.get(match[2].toLowerCase()) ?? NaN) : NaN;
  return Number.isFinite(value) ? value : null;
}

export function quantities(words: string[], first: number, known: Units): Vec3 | null {
  const x = quantity(words[first], known);
  const y = quantity(words[first + 1], known);
  const z = quantity(words[first + 2], known);
  return x === null || y === null || z === null ? null : [x, y, z];
}

/** Control characters can drive a terminal, end a line of a file, or turn the text that follows round. Each becomes a space. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, ' ');
