import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import type { FlightNumbers } from '#shared/analysis/flight-data';
import { useReplay } from '../stores/replay';

/** What the flight charts show. */
export const useCharts = defineStore('charts', () => {
  const replays = useReplay();
  const channels = ref<(keyof FlightNumbers)[]>(['altitude', 'ias', 'g']);
  /** The keys of pilots whose sorties are charted, besides the selected pair. */
  const pilots = ref<string[]>([]);
  watch(
    () => replays.opened,
    () => (pilots.value = []),
  );
  return { channels, pilots };
});
