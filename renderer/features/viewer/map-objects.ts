import { computedAsync } from '@vueuse/core';
import type { Ref } from 'vue';
import { bearingOf } from '#shared/geometry/attitude';
import { transformOf, type Transform } from '#shared/geometry/transform';
import { centroid, distance, type Vec3 } from '#shared/geometry/vec3';
import type { Model } from '#shared/model/mesh/model';
import { standInFor } from '#shared/model/mesh/stand-ins';
import type { MapData, Region } from '#shared/model/world/map';
import { useHost } from '../../host/host';
import { useGame } from '../../stores/game';

export interface PlacedModel {
  model: Model;
  at: Transform;
}

export interface Airfield {
  /** Its runways' numbers. */
  name: string;
  centre: Vec3;
  radius: number;
}

/** Runways whose middles are this close, in metres, are of one airfield. */
const SAME_AIRFIELD = 3500;

/** A map's own objects, as the game's models or as stand-ins. */
export function useMapObjects(map: () => MapData | null): Ref<PlacedModel[]> {
  const game = useGame();
  return computedAsync(async () => {
    const { standIns } = (void game.generation, game);
    const placed: PlacedModel[][] = [];
    for (const objects of Map.groupBy(map()?.objects ?? [], ({ kind, type }) => kind + type).values()) {
      const { kind, type } = objects[0];
      const { value } = await useHost().view.vehicle({ kind, type, substitutes: [] });
      for (const model of [value?.model ?? standIns?.[standInFor({ kind, type })], value?.bridge])
        if (model)
          placed.push(objects.map(({ position, attitude }) => ({ model, at: transformOf(position, attitude) })));
    }
    return placed.flat();
  }, []);
}

function numbersOf({ frame, halfSize }: Region): string {
  const low = Math.round(bearingOf(halfSize[0] > halfSize[1] ? frame.right : frame.forward) / 10) % 18 || 18;
  return `${String(low).padStart(2, '0')}/${low + 18}`;
}

export function airfieldsOf({ regions }: MapData): Airfield[] {
  const groups: Region[][] = [];
  for (const runway of regions.filter(({ kind }) => kind === 'runway')) {
    const isNear = ({ frame }: Region): boolean => distance(frame.position, runway.frame.position) < SAME_AIRFIELD;
    if (!groups.find((group) => isNear(group[0]))?.push(runway)) groups.push([runway]);
  }
  return groups.map((runways) => {
    const centre = centroid(runways.map(({ frame }) => frame.position));
    const reach = ({ frame, halfSize }: Region): number => distance(frame.position, centre) + Math.max(...halfSize);
    return {
      name: [...new Set(runways.map(numbersOf))].join(', '),
      centre,
      radius: runways.reduce((most, runway) => Math.max(most, reach(runway)), 1),
    };
  });
}
