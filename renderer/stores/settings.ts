import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Settings } from '#shared/settings';

/** The page's copy of the stored settings, which the main process owns. */
export const useSettings = defineStore('settings', () => {
  const stored = shallowRef<Settings | null>(null);
  const units = computed(() => stored.value?.units ?? 'aviation');
  return { stored, units };
});
