import { boundsOf } from '../../geometry/bounds';
import { standInFor, type StandIn } from '../mesh/stand-ins';
import type { Replay } from '../replay/model';
import type { Carrier } from './carrier';
import type { MapData } from './map';
import { typeKey, type VehicleData, type VehicleType } from './vehicle';

/** What the game's files say of a type, besides how it looks. */
export interface TypeData {
  data: VehicleData;
  carrier: Carrier | null;
}

/** What the installed game adds to a replay's analysis. */
export interface GameData {
  map: MapData | null;
  /** By `typeKey`; only those that are installed. */
  types: Map<string, TypeData>;
}

export const NO_GAME: GameData = { map: null, types: new Map() };

export const typeDataOf = ({ types }: GameData, type: VehicleType): TypeData | undefined =>
  types.size ? types.get(typeKey(type)) : undefined;

/** Each type in a replay, by `typeKey`. */
export function typesIn({ aircraft, ground }: Pick<Replay, 'aircraft' | 'ground'>): Map<string, VehicleType> {
  const types = new Map<string, VehicleType>();
  for (const { kind, type, substitutes } of [...aircraft, ...ground])
    types.set(typeKey({ kind, type, substitutes }), { kind, type, substitutes });
  return types;
}

/** `scenery` is what the game does not count, such as trees. A `gate` is a checkpoint of a race. */
export type Category =
  'aeroplane' | 'helicopter' | 'carrier' | 'ship' | 'vehicle' | 'anti-aircraft' | 'building' | 'scenery' | 'gate';

const BY_STAND_IN: Partial<Record<StandIn, Category>> = {
  helicopter: 'helicopter',
  carrier: 'carrier',
  ship: 'ship',
  vehicle: 'vehicle',
  sam: 'anti-aircraft',
  gun: 'anti-aircraft',
  tree: 'scenery',
};

/** No escort's helicopter pad is as long. */
const LEAST_FLIGHT_DECK = 100;

function groundCategory({ data, carrier }: TypeData, type: VehicleType): Category {
  const { isCheckpoint, isGameObject, groundType, gunRange, missileRange, topSpeed } = data;
  if (isCheckpoint) return 'gate';
  if (!isGameObject) return 'scenery';
  const deck = boundsOf(carrier?.deck.flat() ?? []);
  const hasFlightDeck = deck !== null && deck.max[2] - deck.min[2] > LEAST_FLIGHT_DECK;
  // Older files have no GRNDTYPE line. Of one that moves, only the name then tells a ship from a vehicle.
  const isShip = groundType
    ? groundType.endsWith('SHIP')
    : topSpeed > 0 && (hasFlightDeck || ['ship', 'carrier'].includes(standInFor(type)));
  if (isShip && hasFlightDeck) return 'carrier';
  if (isShip) return 'ship';
  if (groundType === 'TANK') return 'vehicle';
  if (gunRange || missileRange) return 'anti-aircraft';
  return groundType === 'VEHICLE' || topSpeed > 0 ? 'vehicle' : 'building';
}

/** What a thing is: by its .dat file, and by its name only if that is not installed. */
export function categoryOf(game: GameData, type: VehicleType): Category {
  const installed = typeDataOf(game, type);
  const isAircraft = type.kind === 'aircraft';
  if (installed)
    return !isAircraft ? groundCategory(installed, type) : installed.data.isHelicopter ? 'helicopter' : 'aeroplane';
  if (!isAircraft && /CHECK_?POINT/i.test(type.type)) return 'gate';
  return BY_STAND_IN[standInFor(type)] ?? (isAircraft ? 'aeroplane' : 'building');
}
