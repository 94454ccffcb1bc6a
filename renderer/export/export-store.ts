import { defineStore } from 'pinia';
import { ref } from 'vue';
import type { ExportRequest } from '#shared/ipc';
import { useClock, type Span } from '../stores/clock';
import { useShell } from '../stores/shell';
import { CLIP, saveClip, savePng } from './pictures';

/** One export at a time, with its progress and its result. */
export const useExport = defineStore('export', () => {
  const [clock, shell] = [useClock(), useShell()];
  const isOpen = ref(false);
  /** Null while nothing is being written. */
  const progress = ref<number | null>(null);
  const saved = ref<string | null>(null);
  let cancelled = false;

  async function run(work: () => Promise<string | null>): Promise<void> {
    [progress.value, saved.value, cancelled] = [0, null, false];
    try {
      const name = await work();
      saved.value = cancelled ? null : name;
    } catch (error) {
      isOpen.value = false;
      // Electron puts the name of the request in front of a message from the main process.
      shell.report((error as Error).message.replace(/^Error invoking remote method '\w+': Error: /, ''));
    } finally {
      progress.value = null;
    }
  }

  /** At the present playback speed, so slow motion is kept. */
  async function clip([from, to]: Span): Promise<string | null> {
    const { time, speed } = clock;
    const frames = Math.max(1, Math.round(((to - from) / speed) * CLIP.rate));
    clock.play(0);
    function prepare(frame: number): boolean {
      clock.time = from + (frame * speed) / CLIP.rate;
      progress.value = frame / frames;
      return !cancelled;
    }
    return saveClip({ frames, prepare }).finally(() => clock.seek(time));
  }

  function cancel(): void {
    cancelled = true;
    void window.hotwash.cancelExport();
  }

  return {
    isOpen,
    progress,
    saved,
    cancel,
    file: (request: ExportRequest) => run(() => window.hotwash.export(request)),
    png: () => run(savePng),
    clip: (span: Span) => run(() => clip(span)),
  };
});
