import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import type { Message, MessageCode, MessageValues } from '../model/message';
import { CATALOGS } from './catalogs';
import type { Language } from './languages';
import { formatNumber, type UnitSystem } from './units';

/** Words a message, or a code with its values. */
export type Translate = (message: Message | MessageCode, values?: MessageValues) => string;

/** How a reader wants text written. */
export interface Locale {
  language: Language;
  units: UnitSystem;
  t: Translate;
}

// The library would build an `Intl.NumberFormat`, whose first use takes a fifth as long as a whole small command.
IntlMessageFormat.resolveLocale = () => undefined;
const FORMATTERS = {
  getNumberFormat: () => ({ format: formatNumber }) as Intl.NumberFormat,
  getPluralRules: (language: Language) => (PLURAL_RULES[language] ??= new Intl.PluralRules(language)),
} as Formatters;
const PLURAL_RULES: Partial<Record<Language, Intl.PluralRules>> = {};

function translator(language: Language): Translate {
  const formats = new Map<MessageCode, IntlMessageFormat>();
  return function t(message, values?) {
    if (typeof message !== 'string') return t(message.code, message.values);
    const pattern = CATALOGS[language][message];
    if (!values) return pattern;
    let format = formats.get(message);
    if (!format)
      formats.set(
        message,
        (format = new IntlMessageFormat(pattern, language, {}, { ignoreTag: true, formatters: FORMATTERS })),
      );
    const worded: Record<string, Exclude<MessageValues[string], Message>> = {};
    for (const [name, value] of Object.entries(values))
      worded[name] = value && typeof value === 'object' ? t(value) : value;
    return format.format(worded) as string;
  };
}

const TRANSLATORS: Record<Language, Translate> = { en: translator('en'), ja: translator('ja') };

export const localeOf = (language: Language, units: UnitSystem = 'aviation'): Locale => ({
  language,
  units,
  t: TRANSLATORS[language],
});

/** For JSON, which is never translated. */
export const ENGLISH = localeOf('en');

/** "a, b, c", less the empty ones. */
export const commaList = (items: (string | false | 0)[], { t }: Locale): string =>
  items.filter(Boolean).join(t('list.comma'));

/** "a, b and c" */
export const andList = (items: Iterable<string>, { language }: Locale): string =>
  new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items);

/** " (a; b)", to follow a sentence; empty with nothing to remark. */
export function inBrackets(remarks: (string | false)[], { t }: Locale): string {
  const text = remarks.filter(Boolean).join(t('list.semicolon'));
  return text && ` (${text})`;
}
