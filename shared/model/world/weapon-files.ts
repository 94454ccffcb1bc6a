import type { Weapon } from '../replay/model';
import type { Armament } from './stores';
import type { VehicleData } from './vehicle';

type State = keyof Armament['shapes'];

/** The game's models, in its `misc` folder. */
const STOCK: Partial<Record<Weapon, Partial<Record<State, string>>>> = {
  AIM9: { carried: 'aim9s', flying: 'aim9' },
  AIM9X: { carried: 'aim9xs', flying: 'aim9x' },
  AIM120: { carried: 'aim120s', flying: 'aim120' },
  AGM65: { carried: 'agm65s', flying: 'agm65' },
  RKT: { carried: 'rockets', flying: 'rocket' },
  B250: { carried: 'bomb250', flying: 'bomb250' },
  B500: { carried: 'bomb', flying: 'bomb' },
  B500HD: { carried: 'bomb500hds', flying: 'bomb500hd' },
  FLR: { carried: 'flarepod' },
  FUEL: { carried: 'fueltank', flying: 'fueltank' },
};

/** The model file of each weapon that a type can carry or fire, from the game's folder. */
export function weaponFiles({ armament, missileRange }: VehicleData): { weapon: Weapon; state: State; file: string }[] {
  const weapons = new Set(armament.hardpoints.flatMap(({ accepts }) => Object.keys(accepts) as Weapon[]));
  if (missileRange) weapons.add('AIM9');
  return [...weapons].flatMap((weapon) =>
    (['carried', 'flying'] as const).flatMap((state) => {
      const stock = STOCK[weapon]?.[state];
      return stock ? { weapon, state, file: armament.shapes[state][weapon] ?? `misc/${stock}.srf` } : [];
    }),
  );
}
