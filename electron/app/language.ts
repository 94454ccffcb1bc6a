import { app } from 'electron';
import type { Settings } from '#shared/ipc/settings';
import { preferredLanguage, type Language } from '#shared/text/languages';
import { localeOf, type Translate } from '#shared/text/locale';

let chosen: Settings['language'] = 'system';

export function chooseLanguage(language: Settings['language']): void {
  chosen = language;
}

export const shownLanguage = (): Language =>
  chosen === 'system' ? preferredLanguage(app.getPreferredSystemLanguages()) : chosen;

/** For menus and dialogs. */
export const t: Translate = (message, values) => localeOf(shownLanguage()).t(message, values);
