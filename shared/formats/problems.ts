/** A file cannot be read. The message gives the cause; whoever knows the file's name puts it in front. */
export class FormatError extends Error {}

const MOST_WARNINGS = 100;

/** These open the warnings that are never left untold. */
export const CUT_OFF = 'the file is cut off';
export const WRONG_ENCODING = 'some of its text is not';

/** Collects what was passed over while reading. A fault that repeats is told once, at its first line. */
export class Warnings {
  private readonly seen = new Map<string, { line: number; count: number }>();
  private untold = 0;

  /** `line` counts from 1; 0 is for a fault of the whole file. */
  add(line: number, message: string): void {
    const earlier = this.seen.get(message);
    if (earlier) earlier.count++;
    else if (this.seen.size < MOST_WARNINGS || [CUT_OFF, WRONG_ENCODING].some((opening) => message.startsWith(opening)))
      this.seen.set(message, { line, count: 1 });
    else this.untold++;
  }

  /** Collects the warnings of another file that this one draws on, under that file's name. */
  within(name: string): Warnings {
    const inner = new Warnings();
    inner.add = (line, message) => this.add(0, `${quote(name)}${line ? `, line ${line}` : ''}: ${message}`);
    return inner;
  }

  list(): string[] {
    const told = [...this.seen].map(
      ([message, { line, count }]) =>
        `${line ? `line ${line}: ` : ''}${message}${count > 1 ? ` (${count} times)` : ''}`,
    );
    return this.untold ? [...told, `${this.untold} more warnings`] : told;
  }
}

/** A word from a file, short and printable enough to stand in a message. */
export const quote = (word: string): string =>
  `"${word.slice(0, 32).replace(/\p{Cc}/gu, '?')}${word.length > 32 ? '…' : ''}"`;
