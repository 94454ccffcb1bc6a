import type { ReplayObject } from './model';

/** How many bytes the game keeps: of a name that a client is sent, and of a type, or a name in a server's message. */
export const NAME_BYTES = 47;
export const SHORT_BYTES = 31;
/** A cut inside a letter loses up to this many more. */
const PART_OF_A_LETTER = 3;
/** This many letters fit in `SHORT_BYTES` in any encoding. */
const SURE_LETTERS = 7;

const encoder = new TextEncoder();

/** As the game's `USERNAME` line has it. */
export const withoutQuotes = (name: string): string => name.replace(/["\t]/g, '_');

/** A name without the mark that keeps it apart from others that are garbled alike. Messages and old notes lack that. */
export const withoutMark = (name: string): string =>
  name.includes('\ufffd') ? name.replace(/ #[0-9a-f]{6}$/, '') : name;

/** Whether `short` is what is left of `long` once the game has cut it to so many bytes. */
function isCutFrom(short: string, long: string, bytes: number): boolean {
  const whole = short.replace(/\ufffd$/, '');
  return long.startsWith(whole) && encoder.encode(whole).length >= bytes - PART_OF_A_LETTER;
}

/** Whether two names may be one, given that the game rewrites names and cuts them to so many bytes. */
export function namesAgree(a: string, b: string, bytes = NAME_BYTES): boolean {
  if (a === b) return true;
  const marks = [a, b].map((name) => name.slice(withoutMark(name).length));
  const [first, second] = [a, b].map((name) => withoutQuotes(withoutMark(name)));
  if (marks[0] && marks[1]) return marks[0] === marks[1];
  return first === second || isCutFrom(first, second, bytes) || isCutFrom(second, first, bytes);
}

type Typed = Pick<ReplayObject, 'type'>;
export type Named = Pick<ReplayObject, 'name' | 'type'>;

/** The same for every spelling of a type. The game ignores letter case. */
export const typeKey = ({ type }: Typed): string => type.slice(0, SHORT_BYTES).toUpperCase();

export const typesAgree = (a: Typed, b: Typed): boolean => a.type === b.type || typeKey(a) === typeKey(b);

/** The same for all names that agree, and for few others. */
export const nameKey = (name: string): string => withoutQuotes(withoutMark(name).slice(0, SURE_LETTERS));

/** The same for all objects of which `isNamesake` holds, and for few others. */
export const objectKey = (object: Named): string => `${typeKey(object)}\n${nameKey(object.name)}`;

/** The same pilot in the same type of aircraft; or, among computer pilots, namesakes. */
export const isNamesake = (a: Named, b: Named): boolean => typesAgree(a, b) && namesAgree(a.name, b.name);

/** Returns what gives the fullest spelling of a name among these. A name that two others may be cut from stays as it is. */
export function fullNameFinder(names: Iterable<string>): (name: string) => string {
  const byKey = Map.groupBy(new Set(names), nameKey);
  const fullness = (name: string): number =>
    2 * encoder.encode(name.replace(/\ufffd$/, '')).length + Number(name !== withoutQuotes(name));
  const found = new Map<string, string>();
  return (name) => {
    if (!found.has(name)) {
      const fuller = (byKey.get(nameKey(name)) ?? [])
        .filter((other) => namesAgree(name, other) && fullness(other) > fullness(name))
        .sort((a, b) => fullness(b) - fullness(a));
      found.set(name, fuller.length && fuller.every((other) => namesAgree(other, fuller[0])) ? fuller[0] : name);
    }
    return found.get(name) ?? name;
  };
}
