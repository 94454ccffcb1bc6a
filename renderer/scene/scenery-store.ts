import { computed, shallowRef, watch } from 'vue';
import { centreOf, radiusOf } from '#shared/geometry/bounds';
import { IDENTITY, transformOf, type Transform } from '#shared/geometry/transform';
import { length, type Vec3 } from '#shared/geometry/vec3';
import type { MeshFile } from '#shared/ipc/notices';
import { elevationAt } from '#shared/model/world/ground';
import type { Scenery } from '#shared/model/world/map';
import { useHost } from '../host/host';
import { defineViewStore } from '../stores/define';
import { useDocument } from '../stores/document';
import { useGame } from '../stores/game';
import { usePlacements } from '../stores/placements';
import { crowdOf } from './layers/crowds';

export interface DroppedMesh extends MeshFile {
  at: Transform;
}

/** A mesh this large, or this far from its own origin, was drawn in map coordinates and keeps them. */
const MAP_SCALE = 1000;

/** The ground under the replay: the game's map, and whatever the user has dropped or placed on it. */
export const useScenery = defineViewStore('scenery', () => {
  const doc = useDocument();
  const game = useGame();
  const placements = usePlacements();
  const dropped = shallowRef<DroppedMesh[]>([]);

  const pieces = computed(() => [
    ...(game.map.value ?? []).map((model) => ({ model, at: IDENTITY })),
    ...dropped.value,
  ]);
  const floorAt = computed(() => {
    const ground = doc.map?.ground;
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

  function drop(scenery: MeshFile, near: Vec3): DroppedMesh {
    const mesh = { ...scenery, at: placeOnGround(scenery, near) };
    dropped.value = [...dropped.value, mesh];
    return mesh;
  }

  function remove(mesh: DroppedMesh): void {
    dropped.value = dropped.value.filter((other) => other !== mesh);
  }

  // The document takes the map from here, so that the analysis and every view stand on the same ground.
  watch(
    () => dropped.value.findLast(({ map }) => map)?.file ?? null,
    (file) => useHost().document?.setDroppedMap(file),
  );

  return { pieces, crowds, floorAt, dropped, drop, remove };
});
