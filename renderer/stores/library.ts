import { computedAsync } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { offeredMeshes } from '#shared/formats/library/areas';
import { emptyLibrary, type Area, type AreaFiles } from '#shared/formats/library/schema';
import type { World } from '#shared/formats/vis';
import { fileName } from '#shared/model/file-names';
import { useHost } from '../host/host';
import { defineAppStore } from './define';
import { useGame } from './game';
import { useShell } from './shell';

const GLOBAL = 10;

/** Where scenery comes from, and what it offers. */
export const useLibrary = defineAppStore('library', () => {
  const game = useGame();
  const stored = shallowRef(emptyLibrary());
  const shell = useShell();
  const host = useHost().library;
  void host?.library().then((library) => (stored.value = library));

  /** The user's own, and after them the game's ground objects. */
  const areas = computed((): Area[] => [
    ...stored.value.areas,
    ...game.folders
      .filter(({ ground }) => ground)
      .map(({ path }) => ({
        title: `YSFlight: ${fileName(path)}`,
        path: 'ground\\*.*',
        layer: GLOBAL,
        active: true,
        protected: true,
        root: path,
      })),
  ]);

  /** Looked up afresh each time that the library is shown. */
  const searched = computedAsync(
    (): Promise<(Area & AreaFiles)[]> =>
      Promise.all(
        (shell.sheet === 'library' ? areas.value : []).map(async (area) => ({
          ...area,
          meshes: [],
          bgls: [],
          ...(await host?.areaFiles(area.root, area.path)),
        })),
      ),
    [],
  );
  const offered = computed(() => offeredMeshes(searched.value));

  function edit(change: { areas?: Area[]; world?: World }): void {
    stored.value = { ...stored.value, ...change };
    void host?.editLibrary(stored.value.areas, stored.value.world);
  }

  /** Null removes it. */
  function changeArea(place: number, change: Partial<Area> | null): void {
    edit({
      areas: stored.value.areas.flatMap((area, i) => (i !== place ? area : change ? { ...area, ...change } : [])),
    });
  }

  function raise(place: number): void {
    const own = stored.value.areas;
    edit({ areas: own.toSpliced(place - 1, 2, own[place], own[place - 1]) });
  }

  return { stored, areas, searched, offered, edit, changeArea, raise };
});
