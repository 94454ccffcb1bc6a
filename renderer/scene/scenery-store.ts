import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { centreOf, radiusOf } from '#shared/geometry/bounds';
import { IDENTITY, transformOf, type Transform } from '#shared/geometry/transform';
import { length, type Vec3 } from '#shared/geometry/vec3';
import { elevationAt } from '#shared/world/ground';
import type { Scenery } from '#shared/world/map';
import { useGame } from '../library/game-store';
import { useReplay } from '../stores/replay';

export interface DroppedMesh extends Scenery {
  name: string;
  at: Transform;
}

/** A mesh this large, or this far from its own origin, was drawn in map coordinates and keeps them. */
const MAP_SCALE = 1000;

/** The ground under the replay: the game's map, and whatever the user has dropped onto it. */
export const useScenery = defineStore('scenery', () => {
  const replays = useReplay();
  const game = useGame();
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

  function placeOnGround({ model: { bounds }, map: isMap }: Scenery, near: Vec3): Transform {
    if (isMap || !bounds || radiusOf(bounds) + length(centreOf(bounds)) > MAP_SCALE) return IDENTITY;
    const centre = centreOf(bounds);
    return transformOf([near[0] - centre[0], floorAt.value(near) - Math.min(bounds.min[1], 0), near[2] - centre[2]]);
  }

  function drop(scenery: Scenery & { name: string }, near: Vec3): DroppedMesh {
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

  return { pieces, map, floorAt, dropped, drop, remove };
});
