import { msg, type Message, type MessageCode, type MessageValues } from '../model/message';

const MOST_WARNINGS = 100;

/** These are kept however many others there are, and the window shows them on opening. */
const URGENT_WARNINGS: MessageCode[] = ['yfs.cutOff', 'yfs.wrongEncoding'];

export interface Warning {
  code: MessageCode;
  values: MessageValues | undefined;
  /** Of its first time. */
  line: number;
  count: number;
}

/** Collects what was passed over while reading. A fault that repeats is listed once, at its first line. */
export class Warnings {
  private readonly seen = new Map<string, Warning>();
  private omitted = 0;

  /** `line` counts from 1; 0 is for a fault of the whole file. */
  add(line: number, code: MessageCode, values?: MessageValues, count = 1): void {
    const key = values ? code + JSON.stringify(values) : code;
    const earlier = this.seen.get(key);
    if (earlier) earlier.count += count;
    else if (this.seen.size < MOST_WARNINGS || URGENT_WARNINGS.includes(code))
      this.seen.set(key, { code, values, line, count });
    else this.omitted += count;
  }

  /** Gives up all that were added. Null if there were too many to keep. */
  take(): Warning[] | null {
    const taken = [...this.seen.values()];
    this.seen.clear();
    return this.omitted ? null : taken;
  }

  /** Collects the warnings of another file that this one draws on, under that file's name. */
  within(name: string): Warnings {
    const inner = new Warnings();
    inner.add = (line, code, values) =>
      this.add(0, line ? 'warning.atLineOf' : 'file.named', { file: quote(name), line, cause: msg(code, values) });
    return inner;
  }

  list(): Message[] {
    const listed = [...this.seen.values()].map(({ code, values, line, count }) => {
      const cause = msg(code, values);
      const counted = count > 1 ? msg('warning.repeated', { cause, count }) : cause;
      return line ? msg('warning.atLine', { line, cause: counted }) : counted;
    });
    return this.omitted ? [...listed, msg('warning.more', { count: this.omitted })] : listed;
  }
}

/** A word from a file, short and printable enough to stand in a message. */
export const quote = (word: string): string =>
  `"${word.slice(0, 32).replace(/\p{Cc}/gu, '?')}${word.length > 32 ? '…' : ''}"`;
