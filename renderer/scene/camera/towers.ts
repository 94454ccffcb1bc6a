import { thresholdAt } from '#shared/analysis/movements/glide-path';
import type { Lane } from '#shared/analysis/movements/types';
import { clamp } from '#shared/geometry/scalar';
import { applyTo, type Transform } from '#shared/geometry/transform';
import { addScaled, distance, dot, subtract, type Vec3 } from '#shared/geometry/vec3';
import { leastBy, memoize } from '#shared/model/collections';
import { standInFor } from '#shared/model/mesh/stand-ins';
import { findObject, type Replay, type ReplayObject } from '#shared/model/replay/model';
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

/** A runway further off than this is of another airfield. */
const AIRFIELD_RANGE = 15_000;

const nearestOnLine = (frame: Transform, axis: Vec3, [from, to]: number[], point: Vec3): Vec3 =>
  addScaled(frame.position, axis, clamp(dot(subtract(point, frame.position), axis), from, to));

/** The point nearest an aircraft on the centreline that it is landing on, or else on that of any runway near by. */
export function runwayNear(
  replay: Replay,
  map: MapData | null,
  lane: Lane | null | undefined,
  point: Vec3,
  time: number,
): Vec3 | undefined {
  if (lane) {
    const threshold = thresholdAt(lane, findObject(replay, lane.ship), time);
    return nearestOnLine(threshold, threshold.forward, [0, lane.length], point);
  }
  const points = (map?.regions ?? [])
    .filter(({ kind }) => kind === 'runway')
    .map(({ frame, halfSize }) => {
      const half = Math.max(...halfSize);
      return nearestOnLine(frame, halfSize[0] > halfSize[1] ? frame.right : frame.forward, [-half, half], point);
    });
  return leastBy(
    points.filter((one) => distance(one, point) < AIRFIELD_RANGE),
    (one) => distance(one, point),
  );
}
