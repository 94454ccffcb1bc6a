import type { FieldPlacement } from '#shared/replay/model';
import { NO_GAME, type GameData } from '#shared/world/game-data';
import type { Scenery } from '#shared/world/map';
import type { Found, Lack, Vehicle, VehicleType } from '#shared/world/vehicle';
import { causeOf } from '../files/failure';
import type { LibraryOptions } from '../game/library';
import { SCENERY_WORKER } from '../locations';
import type { SceneryWorker } from '../workers/scenery-worker';
import { WorkerHost, type Remote } from '../workers/worker-host';

interface Listeners {
  /** What was read of the game may no longer hold. */
  changed(): void;
  died(): void;
}

const unread =
  (what: Lack['what'], name: string) =>
  (error: unknown): Found<never> => ({
    value: null,
    lacks: [{ what, name, file: name, cause: causeOf(error) }],
  });

/** The game and the scenery, on the main side. What the worker dies of is shown as lacking, and the rest still loads. */
export class SceneryHost {
  readonly remote: Remote<SceneryWorker>;
  private options: LibraryOptions = { folders: [] };
  private replay: string | null = null;

  constructor({ changed, died }: Listeners) {
    this.remote = new WorkerHost<SceneryWorker, 'changed'>(SCENERY_WORKER, {
      heard: changed,
      died,
      restore: (remote) => remote.restore(this.options, this.replay),
    }).remote;
  }

  // A death during these two is told by `died`, and `restore` makes up for them.
  configure(options: LibraryOptions): void {
    this.remote.configure((this.options = options)).catch(() => {});
  }

  lookAround(replay: string): void {
    this.remote.lookAround((this.replay = replay)).catch(() => {});
  }

  vehicle(type: VehicleType): Promise<Found<Vehicle>> {
    return this.remote.vehicle(type).catch(unread(type.kind === 'ground' ? 'ground object' : 'aircraft', type.type));
  }

  map(field: FieldPlacement): Promise<Found<Scenery[]>> {
    return this.remote.map(field).catch(unread('map', field.name));
  }

  dataFor(field: FieldPlacement | null, types: Map<string, VehicleType>): Promise<GameData> {
    return this.remote.dataFor(field, types).catch(() => NO_GAME);
  }
}
