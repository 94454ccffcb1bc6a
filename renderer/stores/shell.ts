import { defineStore } from 'pinia';
import { ref } from 'vue';

/** The state of the window's own furniture. */
export const useShell = defineStore('shell', () => {
  const problems = ref<string[]>([]);
  const showShortcuts = ref(false);
  const sideTab = ref('events');
  const timelineTab = ref('sorties');

  function report(problem: string): void {
    problems.value = [...new Set([...problems.value, problem])].slice(-4);
  }

  return { problems, showShortcuts, sideTab, timelineTab, report };
});
