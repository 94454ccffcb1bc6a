import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PageScenery } from '#shared/exports/page/content';
import type { Vec3 } from '#shared/geometry/vec3';
import { markCanopy } from '#shared/model/mesh/canopy';
import type { Model } from '#shared/model/mesh/model';
import { STAND_INS, type StandIn } from '#shared/model/mesh/stand-ins';
import type { FieldPlacement } from '#shared/model/replay/model';
import type { VehicleType } from '#shared/model/world/vehicle';
import { readSceneryFile } from '../files/read-scenery';
import { ASSETS } from '../locations';
import type { GameAssets } from './assets';

/** The scenery that Hotwash itself has for a map, in order of file name, which is the order of painting. */
export function bundledMap(name: string): Model[] {
  const maps = join(ASSETS, 'maps');
  const files = readdirSync(maps).includes(name) ? readdirSync(join(maps, name)).sort() : [];
  return files.map((file) => readSceneryFile(join(maps, name, file), { paintFlat: true }).model);
}

/** Where the pilot sits, in those that have a canopy. */
const COCKPITS: Partial<Record<StandIn, Vec3>> = { fighter: [0, 0.7, 3.8], attacker: [0, 0.9, 4.6] };

function readStandIn(name: StandIn): Model {
  const { model } = readSceneryFile(join(ASSETS, 'models', `${name}.srf`));
  if (COCKPITS[name]) markCanopy(model, COCKPITS[name]);
  return model;
}

export const standIns = (): Record<StandIn, Model> =>
  Object.fromEntries(STAND_INS.map((name) => [name, readStandIn(name)])) as Record<StandIn, Model>;

/** The models for a shared page: Hotwash's own and the game's, and add-ons only if they are asked for. */
export function pageScenery(
  game: GameAssets,
  field: FieldPlacement | null,
  types: Map<string, VehicleType>,
  withAddOns: boolean,
): PageScenery {
  const bundled = field ? bundledMap(field.name) : [];
  const installed =
    field && !bundled.length && (withAddOns || game.isStockMap(field)) ? game.map(field).value?.model : undefined;
  const vehicles = [...types].flatMap(([key, type]): PageScenery['vehicles'] => {
    const vehicle = withAddOns || game.isStock(type) ? game.vehicle(type).value : null;
    return vehicle ? [[key, vehicle]] : [];
  });
  // A stand-in would have no deck for an aircraft to land on.
  vehicles.sort(([, a], [, b]) => Number(b.deck !== null) - Number(a.deck !== null));
  return { standIns: standIns(), map: installed ? [installed] : bundled.length ? bundled : null, vehicles };
}
