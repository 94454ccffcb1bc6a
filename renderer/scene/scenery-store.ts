import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { centreOf, radiusOf } from '#shared/geometry/bounds';
import { IDENTITY, transformOf, type Transform } from '#shared/geometry/transform';
import { length, type Vec3 } from '#shared/geometry/vec3';
import { elevationAt } from '#shared/world/ground';
import type { Scenery } from '#shared/world/map';
import { useGame } from '../library/game-store';
import { usePlacements } from '../library/placements-store';
import { useReplay } from '../stores/replay';
import { crowdOf } from './crowds';

export interface DroppedMesh extends Scenery {
  file: string;
  at: Transform;
}

/** A mesh this large, or this far from its own origin, was drawn in map coordinates and keeps them. */
const MAP_SCALE = 1000;

/** The ground under the replay: the game's map, and whatever the user has dropped or placed on it. */
export const useScenery = defineStore('scenery', () => {
  const replays = useReplay();
  const game = useGame();
  const placements = usePlacements();
  const dropped = shallowRef<DroppedMesh[]>([]);

  const pieces = computed(() => [
    ...(game.map.value ?? []).map(({ model }) => ({ model, at: IDENTITY })),
    ...dropped.value,
  ]);
  /** A dropped map stands in for one that the game lacks. */
  const map = computed(() => replays.map ?? dropped.value.findLast((mesh) => mesh.map)?.map ?? null);
  const floorAt = computed(() => {
    const ground = map.value?.ground;
    return (point: Vec3): number => elevationAt(ground, point[0], point[2]);
  });

  const crowds = computed(() =>
    placements.all.flatMap(({ file, spots }) => {
      const mesh = placements.meshes.get(file);
      return mesh ? [crowdOf(mesh.model, spots, floorAt.value)] : [];
    }),
  );

  function placeOnGround({ model: { bounds, levels }, map: isMap }: Scenery, near: Vec3): Transform {
    if (isMap || !bounds || radiusOf(bounds) + length(centreOf(bounds)) > MAP_SCALE) return IDENTITY;
    const centre = centreOf(bounds);
    return transformOf([
      near[0] - centre[0],
      floorAt.value(near) - (levels ? 0 : Math.min(bounds.min[1], 0)),
      near[2] - centre[2],
    ]);
  }

  function drop(scenery: Scenery & { file: string }, near: Vec3): DroppedMesh {
    const mesh = { ...scenery, at: placeOnGround(scenery, near) };
    dropped.value = [...dropped.value, mesh];
    return mesh;
  }

  function remove(mesh: DroppedMesh): void {
    dropped.value = dropped.value.filter((other) => other !== mesh);
  }

  watch(
    () => replays.opened,
    () => (dropped.value = []),
    { flush: 'sync' },
  );

  return { pieces, crowds, map, floorAt, dropped, drop, remove };
});
