import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { useClock } from '../stores/clock';

/** What the pointer is over on the timeline. */
export const useHover = defineStore('hover', () => {
  const clock = useClock();
  const time = ref<number | null>(null);
  /** Lines about the mark or bar under it. */
  const lines = shallowRef<string[]>([]);
  /** The time whose values the charts spell out. */
  const readingTime = computed(() => time.value ?? clock.coarseTime);
  return { time, lines, readingTime };
});
