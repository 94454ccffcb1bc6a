import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readReplay } from '#electron/files/read-replay';
import { GameAssets } from '#electron/game/assets';
import { storesAt, weaponsLeft } from '#shared/analysis/weapons-left';
import { readDat } from '#shared/formats/dat';
import { FaceFlag } from '#shared/model/mesh/model';
import { findObject } from '#shared/model/replay/model';
import { fire, visibleStores } from '#shared/model/world/stores';
import { DATA, dataFile } from '../support/files';
import { hotwash } from '../support/cli';
import { flight, parse, replayText, sortie } from '../support/yfs';

/** A replay of one aircraft with these set-up commands, and at 1 s this loadout. */
function armed(commands = [], config = null) {
  const replay = parse(replayText({ objects: [sortie({ samples: flight(0, 9, () => ({ at: [0, 900, 0] })) })] }));
  replay.aircraft[0].commands = commands;
  const weapons = config?.map(([weapon, count]) => ({ weapon, count }));
  if (weapons) replay.events = [{ kind: 'loadout', time: 1, tag: 0, object: 'A0', weapons }];
  return replay;
}

describe.skipIf(!DATA)("against the game's answers", () => {
  const assets = DATA && new GameAssets({ folders: [dataFile('game')] });
  const vehicleOf = (type) => assets.vehicle({ kind: 'aircraft', type, substitutes: [] }).value;

  it('hangs all 36 loads as the game does, and fires them in its order', () => {
    const { aircraft } = JSON.parse(readFileSync(dataFile('coaching/stores.json'), 'utf8'));
    expect(aircraft.flatMap(({ loads }) => loads)).toHaveLength(36);
    for (const { type, hardpoints, loads } of aircraft) {
      const { data, weapons } = vehicleOf(type);
      const { armament } = data;
      expect(armament.hardpoints.map(({ isInternal, accepts }) => [isInternal, accepts])).toEqual(
        hardpoints.map(({ internal, accepts }) => [internal, accepts]),
      );
      for (const load of loads) {
        const replay = armed(load.commands, load.config);
        const stores = structuredClone(storesAt(replay, replay.aircraft[0], armament, 2));
        const fileOf = (name) => weapons.find(({ weapon, state }) => weapon === name && state === 'carried').file;
        const actual = {
          stores: stores.carried.flatMap((store, hardpoint) => (store ? [[hardpoint, store.weapon, store.count]] : [])),
          drawn: visibleStores(stores, armament).map(([weapon, position]) => [fileOf(weapon), position]),
          stock: [stores.internalFlares, stores.rounds],
          order: Object.fromEntries(
            Object.entries(load.firingOrder).map(([weapon, order]) => [
              weapon,
              order.map(() => fire(stores, armament, weapon)),
            ]),
          ),
          pods: visibleStores(stores, armament).length,
        };
        expect(actual, `${type} ${load.name}`).toEqual({
          stores: load.stores.map(({ hardpoint, weapon, count }) => [hardpoint, weapon, count]),
          drawn: load.stores
            .filter(({ model }) => model)
            .map(({ model, drawnAt }) => [model, drawnAt.map((value) => expect.closeTo(value, 2))]),
          stock: [load.internalFlares, load.gunRounds],
          order: load.firingOrder,
          pods: load.drawnWhenEmpty.length,
        });
      }
    }
  });

  it('counts the weapons left every 10 s of 72 sorties, also in `telemetry`', async () => {
    const file = dataFile('flown/missiles.yfs.gz');
    const replay = await readReplay(file);
    const { aircraft } = JSON.parse(readFileSync(dataFile('flown/missiles.truth.json'), 'utf8'));
    const types = new Map([...new Set(aircraft.map(({ type }) => type))].map((type) => [type, vehicleOf(type).data]));
    expect(aircraft).toHaveLength(72);
    for (const { id, type, weaponsLeft: answers } of aircraft)
      for (const { t, ...left } of answers)
        expect(weaponsLeft(replay, findObject(replay, id), types.get(type), t + 0.001), `${id} at ${t}`).toEqual(left);
    const { t, ...left } = aircraft[0].weaponsLeft[4];
    const words = ['telemetry', file, '--object', 'A0', '--at', `${t}`, '--game', dataFile('game')];
    expect(hotwash(...words, '--json').json()[0].stores).toEqual(left);
    expect(hotwash(...words).stdout).toContain('AIM9 3 · AIM9X 1 · AIM120 2 · gun 3,000 · flares 20');
  });

  it('finds a canopy that is a small part of the model', () => {
    for (const type of ['F-16C_FIGHTINGFALCON', 'F-15C_EAGLE', 'F-18E_SUPERHORNET', 'MIG-29_FULCRUM']) {
      const flags = vehicleOf(type).model.surfaces.flatMap(({ tags }) => [...tags].filter((_, i) => i % 2));
      const share = flags.filter((flag) => flag & FaceFlag.glass).length / flags.length;
      expect(share > 0 && share < 0.15, `${type} ${share}`).toBe(true);
    }
  });
});

it('gives no count that the file cannot tell', () => {
  const leftIn = (replay, data) => weaponsLeft(replay, replay.aircraft[0], data, 5);
  expect(Object.values(leftIn(armed(['LOADWEPN AIM9 2'])))).toEqual(Array(11).fill(null));
  expect(leftIn(armed(['UNLOADWP', 'LOADWEPN AIM9 2']))).toMatchObject({ AIM9: 2, AGM65: 0, GUN: null, FLR: null });
  expect(leftIn(armed([], [['IFLR', 7]]))).toMatchObject({ AIM9: 0, FLR: 7 });
  const data = readDat('initiaam 1\r\nhrdpoint 1m 0m 0m aim9*2\r\n');
  expect(leftIn(armed(), data)).toMatchObject({ AIM9: 1, GUN: 3000, FLR: 20 });
  expect(leftIn({ ...armed(), isExport: true }, data)).toMatchObject({ AIM9: null, GUN: null, FLR: null });
});
