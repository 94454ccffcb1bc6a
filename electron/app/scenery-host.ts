import { causeOf } from '#shared/model/errors';
import type { Model } from '#shared/model/mesh/model';
import type { FieldPlacement } from '#shared/model/replay/model';
import { NO_GAME, type GameData } from '#shared/model/world/game-data';
import type { MapData } from '#shared/model/world/map';
import type { AssetResult, MissingAsset, Vehicle, VehicleType } from '#shared/model/world/vehicle';
import type { GameOptions } from '../game/assets';
import { SCENERY_WORKER } from '../locations';
import type { SceneryWorker } from '../workers/scenery-worker';
import { WorkerHost, type Remote } from '../workers/worker-host';

interface Listeners {
  /** What was read of the game may no longer hold. */
  onChange(): void;
  onDeath(): void;
}

const unread =
  (what: MissingAsset['what'], name: string) =>
  (error: unknown): AssetResult<never> => ({
    value: null,
    missing: [{ what, name, file: name, cause: causeOf(error) }],
  });

/** The game and the scenery, on the main side. An asset that the worker dies on is listed as missing, and the rest still loads. */
export class SceneryHost {
  readonly remote: Remote<SceneryWorker>;
  private options: GameOptions = { folders: [] };
  private replay: string | null = null;

  constructor({ onChange, onDeath }: Listeners) {
    this.remote = new WorkerHost<SceneryWorker, 'changed'>(SCENERY_WORKER, {
      onMessage: onChange,
      onDeath,
      restore: (remote) => remote.restore(this.options, this.replay),
    }).remote;
  }

  // A death during these two is reported by `onDeath`, and `restore` repeats them.
  configure(options: GameOptions): void {
    this.remote.configure((this.options = options)).catch(() => {});
  }

  lookAround(replay: string): void {
    this.remote.lookAround((this.replay = replay)).catch(() => {});
  }

  vehicle(type: VehicleType): Promise<AssetResult<Vehicle>> {
    return this.remote.vehicle(type).catch(unread(type.kind, type.type));
  }

  /** Null if the file is no map, or can no longer be read. */
  mapIn(file: string): Promise<MapData | null> {
    return this.remote.readScenery(file).then(
      ({ map }) => map,
      () => null,
    );
  }

  mapModels(field: FieldPlacement): Promise<AssetResult<Model[]>> {
    return this.remote.mapModels(field).catch(unread('map', field.name));
  }

  dataFor(field: FieldPlacement | null, types: Map<string, VehicleType>): Promise<GameData> {
    return this.remote.dataFor(field, types).catch(() => NO_GAME);
  }
}
