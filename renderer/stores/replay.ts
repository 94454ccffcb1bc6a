import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import type { Surroundings } from '#shared/analysis/flight-data';
import { logOf } from '#shared/replay/log';
import { emptyReplay } from '#shared/replay/empty';
import type { Replay, ReplayObject } from '#shared/replay/model';
import { pilotsOf } from '#shared/replay/pilots';
import { weatherHistory } from '#shared/replay/weather';
import type { MapData } from '#shared/world/map';
import { populated } from '#shared/world/populate';
import { useSettings } from './settings';

interface Named {
  name: string;
  replay: Replay;
}

/** The open replay, and the one that is on its way. */
export const useReplay = defineStore('replay', () => {
  const settings = useSettings();
  /** The last replay that arrived whole. It shows again if the next one fails or is cancelled. */
  const opened = shallowRef<Named | null>(null);
  const outline = shallowRef<Named | null>(null);
  const loading = ref<{ name: string; progress: number } | null>(null);
  /** The game's map for this replay, once it has been read. */
  const map = shallowRef<MapData | null>(null);
  const analysed = shallowRef<Debrief | null>(null);
  const nothing = emptyReplay();
  let arrived: ReplayObject[] = [];

  const name = computed(() => (outline.value ?? opened.value)?.name);
  const read = computed(() => (outline.value ?? opened.value)?.replay ?? nothing);
  const replay = computed(() => (map.value && !outline.value ? populated(read.value, map.value) : read.value));
  const weather = computed(() => weatherHistory(read.value));
  const pilots = computed(() => pilotsOf(replay.value));
  const surroundings = computed((): Surroundings => ({ weather: weather.value, map: map.value }));
  /** Null until the analysis arrives. */
  const debrief = computed(() => (outline.value ? null : analysed.value));
  const log = computed(() => logOf(read.value, debrief.value, settings.units));

  function abandon(): void {
    loading.value = outline.value = null;
    arrived = [];
  }

  function begin(fileName: string): void {
    abandon();
    loading.value = { name: fileName, progress: 0 };
  }

  function advance(progress: number): void {
    if (loading.value) loading.value.progress = progress;
  }

  function showOutline(early: Replay): void {
    outline.value = { name: loading.value?.name ?? '', replay: early };
  }

  function addObjects(objects: ReplayObject[]): void {
    arrived = arrived.concat(objects);
  }

  function finish(rest: Replay): void {
    const ofKind = (kind: ReplayObject['kind']): ReplayObject[] => arrived.filter((object) => object.kind === kind);
    const whole = {
      name: loading.value?.name ?? '',
      replay: { ...rest, aircraft: ofKind('aircraft'), ground: ofKind('ground') },
    };
    abandon();
    analysed.value = null;
    opened.value = whole;
  }

  return {
    opened,
    outline,
    loading,
    map,
    analysed,
    debrief,
    surroundings,
    name,
    read,
    replay,
    weather,
    pilots,
    log,
    begin,
    advance,
    showOutline,
    addObjects,
    finish,
    abandon,
  };
});
