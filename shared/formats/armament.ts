import type { Weapon } from '../model/replay/model';
import { SETS_COUNT, WEAPON_GROUPS, weaponNamed, type Armament, type Hardpoint } from '../model/world/stores';
import { isTrue, LENGTH, looseNumber, quantities } from './words';

const OLD_SLOTS = new Map([
  ['AAMSLOT_', 'AIM9'],
  ['AGMSLOT_', 'AGM65'],
  ['RKTSLOT_', 'RKT'],
  ['BOMBSLOT', 'B500'],
]);
const USUAL_ROOM: Partial<Record<Weapon, number>> = { RKT: 19, FLR: 20 };
/** The game obeys these after the rest of the file. */
const OBEYED_LAST = /^INIT(IAAM|IAGM|BOMB|RCKT)/;
/** Further ones, and further lines that load them, are passed over. */
const MOST_HARDPOINTS = 500;

/** Each name is a weapon with an optional `*count`, or `$INTERNAL`. */
function hardpointOf(words: string[], names: string[]): Hardpoint[] {
  const position = quantities(words, 1, LENGTH);
  const accepts: Hardpoint['accepts'] = {};
  for (const name of names) {
    const weapon = weaponNamed(name.split(/[*&|@]/)[0]);
    if (weapon) accepts[weapon] = Number(/\*(\d{1,6})/.exec(name)?.[1] ?? USUAL_ROOM[weapon] ?? 1);
  }
  return position ? [{ position, accepts, isInternal: names.some((name) => /^\$INTERNAL$/i.test(name)) }] : [];
}

/** Takes a .dat file's line into `armament`, if it is about weapons. */
export function readArmamentLine(armament: Armament, key: string, words: string[]): void {
  const { hardpoints, loading, shapes } = armament;
  const slot = OLD_SLOTS.get(key);
  const group: Weapon[] | undefined = Object.entries(WEAPON_GROUPS).find(([name]) => key === `${name}VISIB`)?.[1];
  if (slot || /^HRDPOINT_?$/.test(key)) {
    if (hardpoints.length < MOST_HARDPOINTS) hardpoints.push(...hardpointOf(words, slot ? [slot] : words.slice(4)));
  } else if (SETS_COUNT.has(key) || /^(LOADWEPN|UNLOADWP|INITIGUN|ULOAD...)$/.test(key)) {
    if (loading.length >= MOST_HARDPOINTS) return;
    loading.push([key, ...words.slice(1, 3)].join(' '));
    loading.sort((a, b) => Number(OBEYED_LAST.test(a)) - Number(OBEYED_LAST.test(b)));
  } else if (key === 'MAXNMFLR') armament.flareRoom = looseNumber(words[1]);
  else if (group)
    armament.hidden = [
      ...armament.hidden.filter((weapon) => !group.includes(weapon)),
      ...(isTrue(words[1]) ? [] : group),
    ];
  else if (key === 'WPNSHAPE' && words[3]) {
    const weapon = weaponNamed(words[1]);
    if (weapon) shapes[/^STATIC$/i.test(words[2]) ? 'carried' : 'flying'][weapon] = words[3];
  }
}
