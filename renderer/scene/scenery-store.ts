import { computedAsync } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { centreOf, radiusOf } from '#shared/geometry/bounds';
import { transformOf, type Transform } from '#shared/geometry/transform';
import type { Vec3 } from '#shared/geometry/vec3';
import type { Model } from '#shared/mesh/model';
import { standInFor } from '#shared/mesh/stand-ins';
import type { ReplayObject } from '#shared/replay/model';
import { useReplay } from '../stores/replay';

export interface DroppedMesh {
  name: string;
  model: Model;
  at: Transform;
}

/** A mesh this large, or this far from its own origin, was drawn in map coordinates and keeps them. */
const MAP_SCALE = 1000;

function placeOnGround({ bounds }: Model, [x, , z]: Vec3): Transform {
  if (!bounds || radiusOf(bounds) + Math.hypot(...centreOf(bounds)) > MAP_SCALE) return transformOf([0, 0, 0]);
  const centre = centreOf(bounds);
  return transformOf([x - centre[0], -Math.min(bounds.min[1], 0), z - centre[2]]);
}

/** The models that the scene is drawn with. */
export const useScenery = defineStore('scenery', () => {
  const replays = useReplay();
  const standIns = computedAsync(() => window.hotwash.standIns(), null);
  const mapName = computed(() => replays.replay.field?.name);
  const map = computedAsync(async () => (mapName.value ? window.hotwash.bundledScenery(mapName.value) : []), []);
  const dropped = shallowRef<DroppedMesh[]>([]);

  /** Null until the stand-ins have arrived. */
  const modelFor = computed(() => {
    const models = standIns.value;
    if (!models) return null;
    const chosen = new WeakMap<ReplayObject, Model>();
    return (object: ReplayObject): Model => {
      const model = chosen.get(object) ?? models[standInFor(object)];
      chosen.set(object, model);
      return model;
    };
  });

  function drop(name: string, model: Model, near: Vec3): DroppedMesh {
    const mesh = { name, model, at: placeOnGround(model, near) };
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

  return { map, dropped, modelFor, drop, remove };
});
