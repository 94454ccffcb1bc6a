import { computed, ref, shallowRef, type WritableComputedRef } from 'vue';
import type { MeshFile, Notices } from '#shared/ipc/notices';
import type { Message } from '#shared/model/message';
import { defineAppStore } from './define';

type Sheet = 'export' | 'clip' | 'library' | 'shortcuts' | 'about';

export const TIMELINE_TABS = ['sorties', 'weather', 'flight', 'pair'] as const;

const MOST_PROBLEMS = 4;

/** What the window shows over, or in place of, any document. */
export const useShell = defineAppStore('shell', () => {
  const problems = shallowRef<Message[]>([]);
  const sheet = ref<Sheet | null>(null);
  const about = shallowRef<Notices['showAbout'] | null>(null);
  /** The mesh in the model viewer. */
  const viewing = shallowRef<MeshFile | null>(null);
  /** The user last used a key, not the pointer. */
  const byKeyboard = ref(false);
  /** A shared page is showing its text, which the keys then belong to. */
  const isHidden = ref(false);
  /** How many pixels the banners take at the top of the 3D view. */
  const bannersHeight = ref(0);
  const timelineTab = ref<(typeof TIMELINE_TABS)[number]>('sorties');

  function report(problem: Message): void {
    // That sheet would hide it.
    if (sheet.value === 'library') sheet.value = null;
    const isListed = problems.value.some((other) => JSON.stringify(other) === JSON.stringify(problem));
    if (!isListed) problems.value = [...problems.value, problem].slice(-MOST_PROBLEMS);
  }

  return { viewing, problems, sheet, about, byKeyboard, isHidden, bannersHeight, timelineTab, report };
});

/** Whether a sheet is open, for its `v-model`. */
export function useSheet(name: Sheet): WritableComputedRef<boolean> {
  const shell = useShell();
  return computed({
    get: () => shell.sheet === name,
    set(isOpen) {
      if (isOpen || shell.sheet === name) shell.sheet = isOpen ? name : null;
    },
  });
}
