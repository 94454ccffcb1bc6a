import { ref } from 'vue';
import type { ExportRequest } from '#shared/ipc/exports';
import { causeOf } from '#shared/model/errors';
import { useHost } from '../../host/host';
import { defineAppStore } from '../../stores/define';
import { usePlayback } from '../../stores/playback';
import { useShell } from '../../stores/shell';
import type { Span } from '../../stores/visible-range';
import { CLIP, saveClip, savePng } from './pictures';

/** One export at a time, with its progress and its result. */
export const useExport = defineAppStore('export', () => {
  const host = useHost().exports;
  const shell = useShell();
  /** Null while nothing is being written. */
  const progress = ref<number | null>(null);
  const saved = ref<string | null>(null);
  let cancelled = false;

  async function run(work: () => Promise<string | null>): Promise<void> {
    progress.value = 0;
    saved.value = null;
    cancelled = false;
    try {
      const name = await work();
      saved.value = cancelled ? null : name;
    } catch (error) {
      shell.sheet = null;
      shell.report(causeOf(error));
    } finally {
      progress.value = null;
    }
  }

  /** At the present playback speed, so slow motion is kept. */
  async function clip([from, to]: Span): Promise<string | null> {
    const playback = usePlayback();
    const { time, speed } = playback;
    const frames = Math.max(1, Math.round(((to - from) / speed) * CLIP.rate));
    playback.play(0);
    function prepare(frame: number): boolean {
      playback.time = from + (frame * speed) / CLIP.rate;
      progress.value = frame / frames;
      return !cancelled;
    }
    return saveClip({ frames, prepare }).finally(() => playback.seek(time));
  }

  function cancel(): void {
    cancelled = true;
    void host?.cancelExport();
  }

  return {
    progress,
    saved,
    cancel,
    file: (request: ExportRequest) => run(async () => (await host?.export(request)) ?? null),
    png: () => run(savePng),
    clip: (span: Span) => run(() => clip(span)),
  };
});
