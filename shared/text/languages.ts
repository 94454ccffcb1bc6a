/** Each with its name in itself, as a menu lists it. */
export const LANGUAGES = { en: 'English', ja: '日本語' };

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The first of the user's preferences, such as `ja-JP`, that Hotwash has. */
export const preferredLanguage = (tags: readonly string[]): Language =>
  tags.flatMap((tag) => LANGUAGE_CODES.filter((code) => code === tag.split(/[-_.]/)[0].toLowerCase()))[0] ?? 'en';
