import type { Language } from './languages';
import enCli from './locales/en/cli.json';
import enDebrief from './locales/en/debrief.json';
import enProblems from './locales/en/problems.json';
import enWindow from './locales/en/window.json';
import jaCli from './locales/ja/cli.json';
import jaDebrief from './locales/ja/debrief.json';
import jaProblems from './locales/ja/problems.json';
import jaWindow from './locales/ja/window.json';

const en = { ...enCli, ...enDebrief, ...enProblems, ...enWindow };

type Catalog = typeof en;

declare module '../model/message' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface MessageCatalog extends Catalog {}
}

/** Every message, in ICU MessageFormat. */
export const CATALOGS: Record<Language, Catalog> = { en, ja: { ...jaCli, ...jaDebrief, ...jaProblems, ...jaWindow } };
