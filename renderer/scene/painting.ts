import { onBeforeUnmount, ReactiveEffect, ref, type Ref } from 'vue';

/**
 * Whatever `paint` reads is tracked, so the next frame is drawn only when one of those things changes, or when it
 * returns false because the picture is not final.
 */
export function usePainting(paint: () => boolean | undefined): { settled: Ref<boolean>; requestPaint: () => void } {
  const settled = ref(false);
  const painting = new ReactiveEffect(paint);
  let frame = 0;

  function requestPaint(): void {
    settled.value = false;
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (painting.run()) settled.value = true;
      else requestPaint();
    });
  }
  painting.scheduler = requestPaint;
  onBeforeUnmount(() => cancelAnimationFrame(frame));
  return { settled, requestPaint };
}
