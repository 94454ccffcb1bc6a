import { computed, ref, shallowRef } from 'vue';
import { defineViewStore } from './define';
import { usePlayback } from './playback';

/** What the pointer is over on the timeline. */
export const useHover = defineViewStore('hover', () => {
  const playback = usePlayback();
  const time = ref<number | null>(null);
  /** Lines about the mark or bar under it. */
  const lines = shallowRef<string[]>([]);
  /** The time whose values the charts spell out. */
  const readingTime = computed(() => time.value ?? playback.coarseTime);
  return { time, lines, readingTime };
});
