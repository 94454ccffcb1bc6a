import { computedAsync } from '@vueuse/core';
import { computed, onWatcherCleanup, ref, shallowRef, triggerRef, watch } from 'vue';
import { memoize } from '#shared/model/collections';
import type { Model } from '#shared/model/mesh/model';
import { standInFor, type StandIn } from '#shared/model/mesh/stand-ins';
import type { ReplayObject } from '#shared/model/replay/model';
import { typesIn } from '#shared/model/world/game-data';
import { defaultVehicleData, typeKey, type AssetResult, type Vehicle } from '#shared/model/world/vehicle';
import { useHost } from '../host/host';
import { useComparison } from './comparison';
import { defineAppStore } from './define';
import { useDocument } from './document';

const STAND_IN_DATA = defaultVehicleData();
const NO_MAP: AssetResult<Model[]> = { value: null, missing: [] };

/** What the installed game has for the open replay. It arrives in the background, while stand-ins play, and is kept for the next. */
export const useGame = defineAppStore('game', () => {
  const host = useHost();
  /** Counts changes to the game's files, each of which has everything read again. */
  const generation = ref(0);
  const map = shallowRef(NO_MAP);
  const vehicles = shallowRef(new Map<string, AssetResult<Vehicle>>());
  const pending = ref(0);
  const standIns = computedAsync(() => host.view.standIns(), null);
  const sought = computedAsync(() => (void generation.value, host.game?.gameFolders() ?? []), null);
  const isSought = computed(() => sought.value !== null);
  const folders = computed(() => sought.value ?? []);

  const types = computed(() => typesIn(useDocument().replay));

  const loading = computed(() => pending.value > 0 || !standIns.value);
  const missing = computed(() =>
    [map.value, ...[...types.value.keys()].map((key) => vehicles.value.get(key))].flatMap(
      (found) => found?.missing ?? [],
    ),
  );

  /** Null until the stand-ins have arrived. */
  const vehicleFor = computed(() => {
    const models = standIns.value;
    const found = vehicles.value;
    if (!models) return null;
    const own = (name: StandIn): Vehicle => ({
      data: STAND_IN_DATA,
      model: models[name],
      coarse: null,
      cockpit: null,
      deck: null,
      deckLights: null,
      weapons: [],
      bridge: null,
      isStandIn: true,
    });
    return memoize((object: ReplayObject): Vehicle => found.get(typeKey(object))?.value ?? own(standInFor(object)));
  });

  /** Runs a load for a watcher. `isStale` turns true once the watcher has fired again. */
  async function load(work: (isStale: () => boolean) => Promise<void>): Promise<void> {
    let stale = false;
    onWatcherCleanup(() => (stale = true));
    pending.value++;
    await work(() => stale).finally(() => pending.value--);
  }

  watch([() => JSON.stringify(useDocument().merged.field), generation], ([placement], [earlier]) =>
    load(async (isStale) => {
      const { field } = useDocument().merged;
      if (placement !== earlier) map.value = NO_MAP;
      const found = field && (await host.view.mapModels(field));
      if (found && !isStale()) map.value = found;
    }),
  );

  const readIn = new WeakMap<AssetResult<Vehicle>, number>();
  const overlaid = computed(() => useComparison().overlay?.sortie);
  const drawn = computed(
    () => new Map([...types.value, ...typesIn({ aircraft: overlaid.value ? [overlaid.value] : [], ground: [] })]),
  );
  watch([drawn, generation], ([wanted, current]) =>
    load(async (isStale) => {
      if (useDocument().status !== 'outline')
        for (const key of vehicles.value.keys()) if (!wanted.has(key)) vehicles.value.delete(key);
      for (const [key, type] of wanted) {
        const known = vehicles.value.get(key);
        if (known && readIn.get(known) === current) continue;
        const found = await host.view.vehicle(type);
        if (isStale()) return;
        // Types share a weapon's model, so that all its copies are one draw call.
        const others = [...vehicles.value.values()].flatMap((other) =>
          readIn.get(other) === current ? (other.value?.weapons ?? []) : [],
        );
        for (const weapon of found.value?.weapons ?? [])
          weapon.model = others.find(({ file }) => file === weapon.file)?.model ?? weapon.model;
        readIn.set(found, current);
        vehicles.value.set(key, found);
        triggerRef(vehicles);
      }
    }),
  );

  return { generation, standIns, map, isSought, folders, loading, missing, vehicleFor };
});
