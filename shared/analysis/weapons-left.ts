import { byTime, memoize } from '../model/collections';
import { packId, weaponOf, type Launches, type Replay, type ReplayObject, type Weapon } from '../model/replay/model';
import { lastAtOrBefore } from '../model/replay/track';
import { stepValue, type Keyframes } from '../model/replay/weather';
import { emptyStores, fire, obey, ON_HARDPOINTS, rearm, type Armament, type Stores } from '../model/world/stores';
import { defaultVehicleData, type VehicleData } from '../model/world/vehicle';

/** Null where the file cannot tell. `FLR` counts the flares inside and those in pods. */
export type WeaponsLeft = Record<'GUN' | (typeof ON_HARDPOINTS)[number], number | null>;

interface Stock extends Stores {
  /** Weapons whose count is not known: never stated, or fired more often than was loaded. */
  unknown: readonly Weapon[];
}

/** For a type that is not installed: room for whatever the file loads. */
const ANY_ARMAMENT: Armament = {
  ...defaultVehicleData().armament,
  flareRoom: NaN,
  hardpoints: [...ON_HARDPOINTS, ...Array<Weapon>(8).fill('FUEL')].map((weapon) => ({
    position: [0, 0, 0],
    isInternal: true,
    accepts: { [weapon]: Infinity },
  })),
};

const launchesByShooter = memoize(({ shooter }: Launches) => {
  const lists = new Map<number, number[]>();
  shooter.forEach((packed, launch) => lists.get(packed)?.push(launch) ?? lists.set(packed, [launch]));
  return lists;
});

/** The game's order: the type's default load, the sortie's set-up, and then its loadouts and launches in time. */
function historyOf(replay: Replay, sortie: ReplayObject, armament: Armament): Keyframes<Stock> {
  const stock: Stock = { ...emptyStores(), unknown: [] };
  // A trimmed replay does not say how much was fired before its start.
  const isCut = replay.isExport && sortie.track.time[0] < replay.start + 1;
  const command = (text: string): void => {
    obey(stock, armament, text);
    if (/^UNLOADWP/i.test(text)) stock.unknown = [];
  };
  armament.loading.forEach(command);
  if (isCut || armament === ANY_ARMAMENT)
    Object.assign(stock, { internalFlares: NaN, rounds: NaN, unknown: ON_HARDPOINTS });
  sortie.commands.forEach(command);
  if (isCut) stock.internalFlares = NaN;

  function launch(weapon: Weapon): void {
    if (weapon === 'GUN') stock.rounds--;
    else if (fire(stock, armament, weapon) >= 0) return;
    else if (weapon === 'FLR') stock.internalFlares--;
    else if (!stock.unknown.includes(weapon)) stock.unknown = [...stock.unknown, weapon];
  }

  const { launches } = replay;
  const steps: { time: number; take(): void }[] = [];
  for (const event of replay.events) {
    if (!('object' in event) || event.object !== sortie.id) continue;
    if (event.kind === 'command')
      steps.push({ time: event.time, take: () => command(event.text.trim().replace(/\s+/g, ' ')) });
    if (event.kind === 'loadout')
      steps.push({ time: event.time, take: () => (command('UNLOADWP'), rearm(stock, armament, event.weapons)) });
  }
  for (const i of launchesByShooter(launches).get(packId(sortie.id)) ?? [])
    steps.push({ time: launches.time[i], take: () => launch(weaponOf(launches.type[i])) });

  const history = { times: [-Infinity], values: [{ ...stock, carried: [...stock.carried] }] };
  for (const { time, take } of steps.sort(byTime)) {
    take();
    // Most launches are a gun's rounds, which leave the hardpoints as they were.
    const { carried } = history.values[history.values.length - 1];
    const isSame = carried.length === stock.carried.length && carried.every((store, i) => store === stock.carried[i]);
    history.times.push(time);
    history.values.push({ ...stock, carried: isSame ? carried : [...stock.carried] });
  }
  return history;
}

const historyFor = memoize((replay: Replay) =>
  memoize((armament: Armament) => memoize((sortie: ReplayObject) => historyOf(replay, sortie, armament))),
);

export const storesAt = (replay: Replay, sortie: ReplayObject, armament: Armament, time: number): Stores =>
  stepValue(historyFor(replay)(armament)(sortie), time);

/** `data` is that of the sortie's type, if it is installed. */
export function weaponsLeft(
  replay: Replay,
  sortie: ReplayObject,
  data: VehicleData | undefined,
  time: number,
): WeaponsLeft {
  const { times, values } = historyFor(replay)(data?.armament ?? ANY_ARMAMENT)(sortie);
  const { carried, internalFlares, rounds, unknown } = values[lastAtOrBefore(times, time)];
  const known = (count: number): number | null => (count >= 0 ? count : null);
  const countOf = (weapon: Weapon): number | null =>
    unknown.includes(weapon)
      ? null
      : carried.reduce((sum, store) => sum + (store?.weapon === weapon ? store.count : 0), 0);
  return {
    // The file does not say which rounds came from a turret, and those are not taken from the stock.
    GUN: data?.turretCount ? null : known(rounds),
    ...Object.fromEntries(ON_HARDPOINTS.map((weapon) => [weapon, countOf(weapon)])),
    FLR: known(internalFlares) === null ? null : internalFlares + (countOf('FLR') ?? 0),
  } as WeaponsLeft;
}
