import { computed, shallowRef, watch } from 'vue';
import { clamp } from '#shared/geometry/scalar';
import { defineViewStore } from './define';
import { useDocument } from './document';

export type Span = [from: number, to: number];

const NARROWEST = 1;

/** How much of the replay the timeline shows. */
export const useVisibleRange = defineViewStore('visibleRange', () => {
  const doc = useDocument();
  const whole = computed((): Span => [doc.replay.start, Math.max(doc.replay.end, doc.replay.start + NARROWEST)]);
  const span = shallowRef(whole.value);
  const isZoomed = computed(() => span.value[1] - span.value[0] < whole.value[1] - whole.value[0]);

  function show([from, to]: Span): void {
    const [start, end] = whole.value;
    const width = clamp(to - from, NARROWEST, end - start);
    const first = clamp(from, start, end - width);
    span.value = [first, first + width];
  }

  // A replay's length is not known for sure until it has been read.
  watch(whole, (now, [start, end]) => show(span.value[1] - span.value[0] < end - start ? span.value : now));

  function pan(seconds: number): void {
    show([span.value[0] + seconds, span.value[1] + seconds]);
  }

  /** A factor below 1 zooms in. `time` keeps its place on the screen; if it is out of view, the nearer edge does. */
  function zoom(factor: number, time: number): void {
    const [from, to] = span.value;
    const about = clamp(time, from, to);
    const bounded = Math.max(factor, NARROWEST / (to - from));
    show([about - (about - from) * bounded, about + (to - about) * bounded]);
  }

  const includes = (time: number): boolean => time >= span.value[0] && time <= span.value[1];

  /** Pans, if need be, to put a time at this share of the width. */
  function reveal(time: number, share: number): void {
    const [from, to] = span.value;
    if (!includes(time)) pan(time - from - (to - from) * share);
  }

  return { whole, span, isZoomed, show, pan, zoom, includes, reveal };
});
