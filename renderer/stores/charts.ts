import { ref } from 'vue';
import type { FlightNumbers } from '#shared/analysis/flight-data';
import { defineAppStore, defineViewStore } from './define';

/** The figures that the flight charts show. */
export const useChartChannels = defineAppStore('chartChannels', () => ({
  keys: ref<(keyof FlightNumbers)[]>(['altitude', 'ias', 'g']),
}));

/** The pilots whose sorties are charted, besides the selected pair. */
export const useChartPilots = defineViewStore('chartPilots', () => ({ keys: ref<string[]>([]) }));
