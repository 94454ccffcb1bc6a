import { clamp } from '../../geometry/scalar';
import type { Vec3 } from '../../geometry/vec3';
import { WEAPONS, type Loadout, type Weapon } from '../replay/model';

export interface Hardpoint {
  position: Vec3;
  isInternal: boolean;
  /** How many it holds of each weapon that it takes. */
  accepts: Partial<Record<Weapon, number>>;
}

/** What a .dat file says of an aircraft's weapons. */
export interface Armament {
  hardpoints: Hardpoint[];
  /** The lines that make its default load, in the order that the game obeys them. */
  loading: string[];
  /** How many flares fit inside. */
  flareRoom: number;
  /** Those that are not drawn on their hardpoints. */
  hidden: Weapon[];
  /** Model files in place of the game's own. */
  shapes: Record<'carried' | 'flying', Partial<Record<Weapon, string>>>;
}

export interface Store {
  weapon: Weapon;
  count: number;
}

/** What an aircraft carries. A count that nothing tells is NaN. */
export interface Stores {
  /** By hardpoint. */
  carried: (Store | null)[];
  internalFlares: number;
  rounds: number;
}

export const ON_HARDPOINTS = [
  'AIM9',
  'AIM9X',
  'AIM120',
  'AGM65',
  'RKT',
  'B250',
  'B500',
  'B500HD',
  'FLR',
  'FUEL',
] as const;

export const WEAPON_GROUPS = {
  AAM: ['AIM9', 'AIM9X', 'AIM120'],
  AGM: ['AGM65'],
  BOM: ['B250', 'B500', 'B500HD'],
  RKT: ['RKT'],
  FLR: ['FLR'],
} satisfies Record<string, Weapon[]>;

/** Each of these lines replaces the whole load of its weapon. */
export const SETS_COUNT = new Map<string, Weapon>([
  ['INITIAAM', 'AIM9'],
  ['INITAAAM', 'AIM9X'],
  ['INITAAMM', 'AIM120'],
  ['INITIAGM', 'AGM65'],
  ['INITRCKT', 'RKT'],
  ['INITB250', 'B250'],
  ['INITBOMB', 'B500'],
  ['INITHDBM', 'B500HD'],
]);

export const weaponNamed = (name = ''): Weapon | undefined => WEAPONS.find((weapon) => weapon === name.toUpperCase());

/** The game's, before any line of a .dat file. */
export const emptyStores = (): Stores => ({ carried: [], internalFlares: 20, rounds: 3000 });

/** Fills the hardpoints that take it, in order. What does not fit is lost. A tank's count is its fuel. */
function load({ carried }: Stores, { hardpoints }: Armament, weapon: Weapon, count: number): void {
  let wanted = weapon === 'FUEL' ? Math.min(count, 1) : count;
  hardpoints.forEach(({ accepts }, i) => {
    const had = carried[i]?.count ?? 0;
    const room = had && (carried[i]?.weapon !== weapon || weapon === 'FUEL') ? 0 : (accepts[weapon] ?? 0) - had;
    const added = Math.min(wanted, room);
    if (!(added > 0)) return;
    carried[i] = { weapon, count: had + added };
    wanted -= added;
  });
}

function unload(stores: Stores, weapons: Weapon[]): void {
  stores.carried = Array.from(stores.carried, (store) => (store && !weapons.includes(store.weapon) ? store : null));
}

/** Obeys a line of a .dat file or of a replay's set-up. One that is not about weapons changes nothing. */
export function obey(stores: Stores, armament: Armament, command: string): void {
  const [key, first, second] = command.toUpperCase().split(' ');
  const replaced = SETS_COUNT.get(key);
  const loaded = weaponNamed(first);
  const group = Object.entries(WEAPON_GROUPS).find(([name]) => key === `ULOAD${name}`)?.[1];
  if (replaced) {
    unload(stores, [replaced]);
    load(stores, armament, replaced, parseInt(first));
  } else if (key === 'LOADWEPN' && first === 'IFLR') stores.internalFlares = armament.flareRoom;
  else if (key === 'LOADWEPN' && loaded) load(stores, armament, loaded, parseInt(second));
  else if (key === 'UNLOADWP') stores.carried = [];
  else if (key === 'INITIGUN' || key === 'ULOADGUN') stores.rounds = clamp(parseInt(first) || 0, 0, 1e9);
  else if (group) unload(stores, group);
  if (key === 'ULOADFLR') stores.internalFlares = 0;
}

/** A replay's loadout event. */
export function rearm(stores: Stores, armament: Armament, loadout: Loadout[]): void {
  stores.carried = [];
  for (const { weapon, count } of loadout) {
    if (weapon === 'IFLR') stores.internalFlares = count;
    else if (weapon === 'GUN') stores.rounds = count;
    else load(stores, armament, weaponNamed(weapon) ?? 'UNKNOWN', count);
  }
}

/** Takes one from an outer hardpoint before an inner, the fullest first. Returns its number; −1 if none has any. */
export function fire({ carried }: Stores, { hardpoints }: Armament, weapon: Weapon): number {
  const rankOf = (i: number): number =>
    carried[i]?.weapon === weapon && carried[i].count > 0
      ? carried[i].count + (hardpoints[i].isInternal || weapon === 'FLR' ? 0 : 1e9)
      : 0;
  const chosen = hardpoints.reduce((best, _, i) => (rankOf(i) > rankOf(best) ? i : best), -1);
  const store = carried[chosen];
  if (store) carried[chosen] = { weapon, count: store.count - 1 };
  return chosen;
}

/** What shows on an aircraft, and where. A flare pod stays when it is empty. */
export const visibleStores = ({ carried }: Stores, { hardpoints, hidden }: Armament): [Weapon, Vec3][] =>
  hardpoints.flatMap(({ position, isInternal }, i): [Weapon, Vec3][] => {
    const store = carried[i];
    return store && (store.count || store.weapon === 'FLR') && !isInternal && !hidden.includes(store.weapon)
      ? [[store.weapon, position]]
      : [];
  });
