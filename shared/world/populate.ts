import { groupBy } from '../collections';
import { distance } from '../geometry/vec3';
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
    const places = groupBy(
      listed.flatMap((object) => {
        const pose = poseAt(object, -Infinity);
        return pose ? [{ type: object.type, position: pose.position }] : [];
      }),
      ({ type }) => type.toUpperCase(),
    );
    const isListed = ({ type, position }: MapObject): boolean | undefined =>
      places.get(type.toUpperCase())?.some((place) => distance(place.position, position) < SAME_PLACE);
    const own = map.objects.filter(
      (object) => object.kind === kind && (field?.teams?.includes(object.iff) ?? true) && !isListed(object),
    );
    const added = own.map(({ type, name, iff, position, attitude }, i) => ({
      ...newObject(kind, listed.length + i, type),
      ...{ name, iff, startPosition: position, startAttitude: attitude },
    }));
    return added.length ? [...listed, ...added] : listed;
  }

  return {
    ...replay,
    aircraft: withOwn(settled, 'aircraft', field?.addsAircraft),
    ground: withOwn(replay.ground, 'ground', field?.addsGround),
  };
}
