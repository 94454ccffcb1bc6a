import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Notices } from '#shared/ipc';

/** The state of the window's own furniture. */
export const useShell = defineStore('shell', () => {
  const problems = ref<string[]>([]);
  const showShortcuts = ref(false);
  const about = shallowRef<Notices['showAbout'] | null>(null);
  /** The mesh in the model viewer. */
  const viewing = shallowRef<Notices['mesh'] | null>(null);
  /** The user last used a key, not the pointer. */
  const byKeyboard = ref(false);
  const sideTab = ref('events');
  const timelineTab = ref('sorties');

  function report(problem: string): void {
    problems.value = [...new Set([...problems.value, problem])].slice(-4);
  }

  return { viewing, problems, showShortcuts, about, byKeyboard, sideTab, timelineTab, report };
});
