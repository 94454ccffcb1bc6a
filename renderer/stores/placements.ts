import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import type { Placements, Spot } from '#shared/formats/library/schema';
import { causeOf } from '#shared/model/errors';
import { msg } from '#shared/model/message';
import type { Scenery } from '#shared/model/world/map';
import { useHost } from '../host/host';
import { defineViewStore } from './define';
import { useDocument } from './document';
import { useLibrary } from './library';
import { useShell } from './shell';

export const TOOLS = ['place', 'brush', 'adjust', 'erase'] as const;

const MOST_UNDONE = 50;

/** The meshes that the user has placed on the open replay's map, and the tool that changes them. */
export const usePlacements = defineViewStore('placements', () => {
  const library = useLibrary();
  const doc = useDocument();
  const shell = useShell();
  const tool = ref<(typeof TOOLS)[number] | null>(null);
  /** The mesh that the tools place. */
  const inHand = ref<string | null>(null);
  const chosen = shallowRef<{ file: string; index: number } | null>(null);
  const history = shallowRef<Placements[]>([]);
  const meshes = shallowReactive(new Map<string, Scenery | null>());

  const mapName = computed(() => doc.merged.field?.name.toUpperCase() ?? null);
  const all = computed(() => library.stored.maps.find(({ name }) => name === mapName.value)?.placements ?? []);
  const chosenSpot = computed(
    () => all.value.find(({ file }) => file === chosen.value?.file)?.spots[chosen.value?.index ?? -1],
  );

  /** Shown at once, and stored by `commit`, so that a whole drag is one step. */
  function show(placements: Placements): void {
    const name = mapName.value;
    const { maps } = library.stored;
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

  const store = (): void => void useHost().library?.place(mapName.value ?? '', all.value);

  function commit(): void {
    if (!before) return;
    history.value = [...history.value, before].slice(-MOST_UNDONE);
    before = null;
    store();
  }

  function undo(): void {
    if (!history.value.length) return;
    show(history.value[history.value.length - 1]);
    history.value = history.value.slice(0, -1);
    chosen.value = null;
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
    inHand.value = file;
    tool.value = file ? 'place' : 'adjust';
    chosen.value = null;
    shell.sheet = null;
    // The closing sheet hands the focus back to the button that opened it, which would then take Enter.
    setTimeout(() => (document.activeElement as HTMLElement | null)?.blur());
  }

  watch(
    [all, () => doc.isOpen],
    ([groups]) => {
      for (const { file } of doc.isOpen ? groups.filter((group) => !meshes.has(group.file)) : []) {
        meshes.set(file, null);
        useHost()
          .library?.mesh(file)
          .then(
            (mesh) => meshes.set(file, mesh),
            (error: unknown) => shell.report(msg('placing.meshUnreadable', { cause: causeOf(error) })),
          );
      }
    },
    { immediate: true },
  );

  return {
    tool,
    inHand,
    chosen,
    chosenSpot,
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
