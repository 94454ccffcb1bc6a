import { useTimeoutFn } from '@vueuse/core';
import { onBeforeUnmount, ReactiveEffect, ref, type Ref } from 'vue';
import { REST_MS } from './quality';

/** A picture is `unfinished` while it moves or waits for something. A `draft` is at rest, but not in full quality. */
export type PaintResult = 'final' | 'unfinished' | 'draft';

/**
 * Whatever `paint` reads is tracked, so the next frame is drawn only when one of those things changes, or when the
 * picture is not final.
 */
export function usePainting(paint: () => PaintResult): { settled: Ref<boolean>; requestPaint: () => void } {
  const settled = ref(false);
  const painting = new ReactiveEffect(paint);
  const refining = useTimeoutFn(requestPaint, REST_MS, { immediate: false });
  let frame = 0;

  function requestPaint(): void {
    settled.value = false;
    refining.stop();
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      const result = painting.run();
      if (result === 'final') settled.value = true;
      else if (result === 'draft') refining.start();
      else requestPaint();
    });
  }
  painting.scheduler = requestPaint;
  onBeforeUnmount(() => cancelAnimationFrame(frame));
  return { settled, requestPaint };
}
