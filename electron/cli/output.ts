import { printable } from '#shared/formats/words';
import { roundTo } from '#shared/geometry/scalar';
import type { LeftOut } from '#shared/merge/match';
import { msg, type Message } from '#shared/model/message';
import type { Language } from '#shared/text/languages';
import { ENGLISH, localeOf, type Locale } from '#shared/text/locale';
import type { UnitSystem } from '#shared/text/units';

export interface CommonOptions {
  json?: boolean;
  encoding?: string;
  game?: string[];
  language?: Language;
  units?: UnitSystem;
}

export const localeFor = ({ language = 'en', units }: CommonOptions): Locale => localeOf(language, units);

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

const jsonOf = (value: unknown): string =>
  JSON.stringify(value, (_key, part: unknown) => (typeof part === 'number' ? roundTo(part, 4) : part));

/** JSON has its messages as English sentences. */
export const inEnglish = (message: Message): string => ENGLISH.t(message);

export const leftOutWarning = ({ file, reason }: LeftOut): Message => msg('merge.leftOut', { file, reason });

export const leftOutJson = ({ file, reason }: LeftOut): object => ({ file, reason: inEnglish(reason) });

const ITEMS_AT_ONCE = 200;

/** In pieces, since the whole text, and the copies of it that printing takes, can be a tenth of a large replay's memory. */
function writeJson(value: unknown, depth: number): void {
  const write = (text: string): unknown => process.stdout.write(text);
  if (Array.isArray(value) && value.length) {
    for (let i = 0; i < value.length; i += ITEMS_AT_ONCE)
      write((i ? ',' : '[') + jsonOf(value.slice(i, i + ITEMS_AT_ONCE)).slice(1, -1));
    write(']');
  } else if (depth === 0 && !Array.isArray(value)) {
    Object.entries(value as object).forEach(
      ([key, part], i) => (write(`${i ? ',' : '{'}${jsonOf(key)}:`), writeJson(part ?? null, 1)),
    );
    write('}');
  } else write(jsonOf(value));
}

/** Numbers have at most four decimals, and one that has no value is null. */
export function printJson(value: object): void {
  writeJson(value, 0);
  print('');
}

export function printWarnings(warnings: Message[], { t }: Locale): void {
  if (warnings.length)
    print(`\n${t('warnings')}\n${warnings.map((warning) => `  ${printable(t(warning))}`).join('\n')}`);
}

/** One line on standard error. */
export const printError = (text: string): void => console.error(printable(`hotwash: ${text}`));

/** Shows how far the work has come on standard error, if that is a terminal. */
export async function withProgress<T>(
  doing: string,
  work: (onProgress: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  const show = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  };
  return work((fraction) => show(`${doing}: ${Math.round(fraction * 100)}%`)).finally(() => show(''));
}
