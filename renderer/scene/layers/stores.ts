import { storesAt } from '#shared/analysis/weapons-left';
import { applyTo, placed, type Transform } from '#shared/geometry/transform';
import type { Model } from '#shared/model/mesh/model';
import type { Replay, Weapon } from '#shared/model/replay/model';
import { visibleStores } from '#shared/model/world/stores';
import type { Vehicle } from '#shared/model/world/vehicle';
import type { Rgba, Stage } from '../gl/stage';
import type { Actor } from './actors';

export const weaponModel = ({ weapons }: Vehicle, wanted: Weapon, how: 'carried' | 'flying'): Model | undefined =>
  weapons.find(({ weapon, state }) => weapon === wanted && state === how)?.model;

/** What hangs on an aircraft's hardpoints at a time. */
export function drawStores(
  stage: Stage,
  { replay, time }: { replay: Replay; time: number },
  { object, vehicle }: Actor,
  at: Transform,
  tint: Rgba,
): void {
  const { armament } = vehicle.data;
  if (!armament.hardpoints.length) return;
  for (const [weapon, position] of visibleStores(storesAt(replay, object, armament, time), armament)) {
    const model = weaponModel(vehicle, weapon, 'carried');
    if (model) stage.model(model, placed(applyTo(at, position), at), { role: 'object', tint });
  }
}
