import { computed, shallowRef } from 'vue';
import type { Notices } from '#shared/ipc/notices';
import { preferredLanguage } from '#shared/text/languages';
import { localeOf, type Translate } from '#shared/text/locale';
import { defineAppStore } from './define';

/** The page's copy of the stored settings, which the host owns. */
export const useSettings = defineAppStore('settings', () => {
  const stored = shallowRef<Notices['settings'] | null>(null);
  const units = computed(() => stored.value?.units ?? 'aviation');
  const language = computed(() => stored.value?.shownLanguage ?? preferredLanguage(navigator.languages));
  const locale = computed(() => localeOf(language.value, units.value));
  return { stored, units, locale };
});

/** Words a message in the page's language. Whatever calls it is rendered again when that changes. */
export const t: Translate = (message, values) => useSettings().locale.t(message, values);
