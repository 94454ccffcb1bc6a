import { computedAsync } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, onWatcherCleanup, ref, shallowRef, triggerRef, watch } from 'vue';
import { remembering } from '#shared/collections';
import { standInFor, type StandIn } from '#shared/mesh/stand-ins';
import type { ReplayObject } from '#shared/replay/model';
import { typesIn } from '#shared/world/game-data';
import type { Scenery } from '#shared/world/map';
import { defaultVehicleData, typeKey, type Found, type Vehicle } from '#shared/world/vehicle';
import { useReplay } from '../stores/replay';

const STAND_IN_DATA = defaultVehicleData();
const NO_MAP: Found<Scenery[]> = { value: null, lacks: [] };

/** What the installed game has for the open replay. Everything arrives in the background; stand-ins play meanwhile. */
export const useGame = defineStore('game', () => {
  const replays = useReplay();
  /** Counts changes to the game's files, each of which has everything read again. */
  const generation = ref(0);
  const map = shallowRef(NO_MAP);
  const vehicles = shallowRef(new Map<string, Found<Vehicle>>());
  const pending = ref(0);
  const standIns = computedAsync(() => window.hotwash.standIns(), null);
  const sought = computedAsync(() => (void generation.value, window.hotwash.gameFolders()), null);
  const isSought = computed(() => sought.value !== null);
  const folders = computed(() => sought.value ?? []);

  const types = computed(() => typesIn(replays.replay));

  const loading = computed(() => pending.value > 0 || !standIns.value);
  const lacks = computed(() =>
    [map.value, ...[...types.value.keys()].map((key) => vehicles.value.get(key))].flatMap(
      (found) => found?.lacks ?? [],
    ),
  );

  /** Null until the stand-ins have arrived. */
  const vehicleFor = computed(() => {
    const [models, found] = [standIns.value, vehicles.value];
    if (!models) return null;
    const own = (name: StandIn): Vehicle => ({
      data: STAND_IN_DATA,
      model: models[name],
      coarse: null,
      cockpit: null,
      deck: null,
      bridge: null,
      isStandIn: true,
    });
    return remembering((object: ReplayObject): Vehicle => found.get(typeKey(object))?.value ?? own(standInFor(object)));
  });

  /** Runs a load for a watcher. `isStale` turns true once the watcher has fired again. */
  async function load(work: (isStale: () => boolean) => Promise<void>): Promise<void> {
    let stale = false;
    onWatcherCleanup(() => (stale = true));
    pending.value++;
    await work(() => stale).finally(() => pending.value--);
  }

  function showMap(found: Found<Scenery[]>): void {
    map.value = found;
    replays.map = found.value?.[0].map ?? null;
  }

  watch([() => JSON.stringify(replays.read.field), generation], ([placement], [earlier]) =>
    load(async (isStale) => {
      const { field } = replays.read;
      if (placement !== earlier) showMap(NO_MAP);
      const found = field && (await window.hotwash.map(field));
      if (found && !isStale()) showMap(found);
    }),
  );

  const readIn = new WeakMap<Found<Vehicle>, number>();
  watch([types, generation], ([wanted, current]) =>
    load(async (isStale) => {
      if (replays.outline) return;
      for (const key of vehicles.value.keys()) if (!wanted.has(key)) vehicles.value.delete(key);
      for (const [key, type] of wanted) {
        const known = vehicles.value.get(key);
        if (known && readIn.get(known) === current) continue;
        const found = await window.hotwash.vehicle(type);
        if (isStale()) return;
        readIn.set(found, current);
        vehicles.value.set(key, found);
        triggerRef(vehicles);
      }
    }),
  );

  return { generation, standIns, map, isSought, folders, loading, lacks, vehicleFor };
});
