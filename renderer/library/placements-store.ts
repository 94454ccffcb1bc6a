import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import type { Placements, Spot } from '#shared/library/schema';
import type { Scenery } from '#shared/world/map';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';
import { useLibrary } from './library-store';

export const TOOLS = { place: 'Place', brush: 'Brush', adjust: 'Adjust', erase: 'Erase' };

const MOST_UNDONE = 50;

/** The meshes that the user has placed on the open replay's map, and the tool that changes them. */
export const usePlacements = defineStore('placements', () => {
  const [library, replays, shell] = [useLibrary(), useReplay(), useShell()];
  const tool = ref<keyof typeof TOOLS | null>(null);
  /** The mesh that the tools place. */
  const inHand = ref<string | null>(null);
  const chosen = shallowRef<{ file: string; index: number } | null>(null);
  /** Counts presses of the key that uses the tool. */
  const presses = ref(0);
  const history = shallowRef<Placements[]>([]);
  const meshes = shallowReactive(new Map<string, Scenery | null>());

  const mapName = computed(() => replays.read.field?.name.toUpperCase() ?? null);
  const all = computed(() => library.stored.maps.find(({ name }) => name === mapName.value)?.placements ?? []);
  const chosenSpot = computed(
    () => all.value.find(({ file }) => file === chosen.value?.file)?.spots[chosen.value?.index ?? -1],
  );

  /** Shown at once, and stored by `commit`, so that a whole drag is one step. */
  function show(placements: Placements): void {
    const [name, { maps }] = [mapName.value, library.stored];
    if (name !== null)
      library.stored = { ...library.stored, maps: [...maps.filter((map) => map.name !== name), { name, placements }] };
  }

  let before: Placements | null = null;

  function change(file: string, edit: (spots: Spot[]) => Spot[]): void {
    before ??= all.value;
    const groups = all.value.some((group) => group.file === file) ? all.value : [...all.value, { file, spots: [] }];
    show(
      groups
        .map((group) => (group.file === file ? { file, spots: edit(group.spots) } : group))
        .filter(({ spots }) => spots.length),
    );
  }

  const store = (): void => void window.hotwash.place(mapName.value ?? '', all.value);

  function commit(): void {
    if (!before) return;
    history.value = [...history.value, before].slice(-MOST_UNDONE);
    before = null;
    store();
  }

  function undo(): void {
    if (!history.value.length) return;
    show(history.value[history.value.length - 1]);
    [history.value, chosen.value] = [history.value.slice(0, -1), null];
    store();
  }

  /** Null removes it. */
  function changeChosen(spot: Spot | null): void {
    const { file, index = 0 } = chosen.value ?? {};
    if (file) change(file, (spots) => (spot ? spots.with(index, spot) : spots.toSpliced(index, 1)));
    if (!spot) chosen.value = null;
  }

  /** Without a file, for adjusting what is there. */
  function take(file: string | null): void {
    [inHand.value, tool.value, chosen.value, library.isOpen] = [file, file ? 'place' : 'adjust', null, false];
    // The closing sheet hands the focus back to the button that opened it, which would then take Enter.
    setTimeout(() => (document.activeElement as HTMLElement | null)?.blur());
  }

  watch(all, (groups) => {
    for (const { file } of groups.filter((group) => !meshes.has(group.file))) {
      meshes.set(file, null);
      void window.hotwash
        .mesh(file)
        .then((mesh) =>
          typeof mesh === 'string'
            ? shell.report(`${mesh}. Its copies on this map are kept, but not shown.`)
            : meshes.set(file, mesh),
        );
    }
  });
  watch(
    mapName,
    () => {
      [tool.value, chosen.value, history.value, before] = [null, null, [], null];
      meshes.clear();
    },
    { flush: 'sync' },
  );

  return {
    tool,
    inHand,
    chosen,
    chosenSpot,
    presses,
    history,
    meshes,
    mapName,
    all,
    change,
    changeChosen,
    commit,
    undo,
    take,
  };
});
