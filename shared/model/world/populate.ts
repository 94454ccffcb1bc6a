import { Grid } from '../../geometry/grid';
import { distance, type Vec3 } from '../../geometry/vec3';
import { newObject } from '../replay/empty';
import type { Replay, ReplayObject } from '../replay/model';
import { poseAt } from '../replay/pose';
import type { MapData, MapObject } from './map';

/** An object of the same type this near is the map's own, listed again. */
const SAME_PLACE = 2;

/**
 * The replay with what only its map can tell: where named start positions are, and the map's own objects if the file
 * asks for them. Those come last, so no id shifts.
 */
export function populated(replay: Replay, map: MapData): Replay {
  const { field } = replay;
  const settled = replay.aircraft.map((aircraft) => {
    const stand = aircraft.samples ? undefined : map.startPositions.get(aircraft.startName ?? '');
    return stand ? { ...aircraft, startPosition: stand.position, startAttitude: stand.attitude } : aircraft;
  });

  function withOwn(listed: ReplayObject[], kind: ReplayObject['kind'], wanted: boolean | undefined): ReplayObject[] {
    if (!wanted) return listed;
    const places = new Grid<{ type: string; position: Vec3 }>(4 * SAME_PLACE);
    for (const object of listed) {
      const position = poseAt(object, -Infinity)?.position;
      if (position) places.add({ type: object.type.toUpperCase(), position }, position[0], position[2]);
    }
    const isListed = ({ type, position }: MapObject): boolean =>
      places
        .around(position[0], position[2], SAME_PLACE)
        .some((cell) =>
          cell.some((place) => place.type === type.toUpperCase() && distance(place.position, position) < SAME_PLACE),
        );
    const own = map.objects.filter(
      (object) => object.kind === kind && (field?.teams?.includes(object.iff) ?? true) && !isListed(object),
    );
    const added = own.map(({ type, name, iff, position, attitude }, i) => ({
      ...newObject(kind, listed.length + i, type),
      name,
      iff,
      startPosition: position,
      startAttitude: attitude,
    }));
    return added.length ? [...listed, ...added] : listed;
  }

  return {
    ...replay,
    aircraft: withOwn(settled, 'aircraft', field?.addsAircraft),
    ground: withOwn(replay.ground, 'ground', field?.addsGround),
  };
}
