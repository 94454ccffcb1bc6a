import { memoize } from '#shared/model/collections';
import { applyTo } from '#shared/geometry/transform';
import type { Vec3 } from '#shared/geometry/vec3';
import { standInFor } from '#shared/model/mesh/stand-ins';
import type { Replay, ReplayObject } from '#shared/model/replay/model';
import { poseAt } from '#shared/model/replay/pose';
import type { MapData } from '#shared/model/world/map';
import type { Vehicle } from '#shared/model/world/vehicle';

const ABOVE_ROOF = 4;
const lookoutsIn = memoize(({ ground }: Replay) =>
  ground.filter((object) => ['tower', 'carrier'].includes(standInFor(object))),
);

/** The map's tower viewpoints, and the tops of the replay's own towers and carriers. */
export function towersAt(
  replay: Replay,
  map: MapData | null,
  vehicleFor: ((object: ReplayObject) => Vehicle) | null,
  time: number,
): Vec3[] {
  const tops = lookoutsIn(replay).flatMap((object) => {
    const pose = poseAt(object, time);
    const bounds = vehicleFor?.(object).model.bounds;
    return pose && bounds ? [applyTo(pose, [0, bounds.max[1] + ABOVE_ROOF, 0])] : [];
  });
  return [...(map?.regions ?? []).filter(({ kind }) => kind === 'tower').map(({ frame }) => frame.position), ...tops];
}
