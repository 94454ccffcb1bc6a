import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { readText } from '#electron/files/read-whole';
import { readSceneryFile } from '#electron/files/read-scenery';
import { textFileOf } from '#electron/files/text-file';
import { GameAssets } from '#electron/game/assets';
import { readDat } from '#shared/formats/dat';
import { readDnmNodes } from '#shared/formats/dnm';
import { Warnings } from '#shared/formats/warnings';
import { boundsOf } from '#shared/geometry/bounds';
import { applyTo } from '#shared/geometry/transform';
import { centroid, distance } from '#shared/geometry/vec3';
import { poseNodes } from '#shared/model/mesh/nodes';
import { driveOf } from '#shared/model/world/animation';
import { groundAt } from '#shared/model/world/ground';
import { DATA, dataFile, dataFiles, readJson } from '../support/files';
import { areFinite } from '../support/scenery';
import { parse, replayText } from '../support/yfs';

const field = (name) => ({ name, position: [0, 0, 0], attitude: [0, 0, 0] });

describe.skipIf(!DATA)("against the game's own answers", () => {
  const game = DATA && new GameAssets({ folders: [dataFile('game')] });

  it('finds the whole stock installation, and lacks nothing', () => {
    expect(game.folders).toContainEqual({ path: dataFile('game'), aircraft: 88, ground: 108, scenery: 18 });
    for (const type of Object.keys(readJson(dataFile('oracles/aircraft-poses.json')))) {
      expect(game.vehicle({ kind: 'aircraft', type, substitutes: [] }).missing).toEqual([]);
    }
  });

  it('has the height and surface of every point', () => {
    const maps = Object.entries(readJson(dataFile('oracles/ground.json')));
    expect(maps.length).toBe(18);
    for (const [name, points] of maps) {
      const { map: withoutModels } = game.dataFor(field(name), new Map());
      const { value, missing } = game.map(field(name));
      expect(isDeepStrictEqual(withoutModels, value.map), name).toBe(true);
      const wrong = points.filter(([x, z, height, surface]) => {
        const found = groundAt(value.map.ground, x, z);
        return Math.abs(found.elevation - height) > 0.1 || found.surface !== surface;
      });
      expect([missing, value.model.warnings, wrong], name).toEqual([[], [], []]);
    }
  });

  it('poses all 88 aircraft within 1 cm', () => {
    const STATUS = {
      clean: '0 0 0 0 0 0 0 0 0 10 0 0 0 0 0 0 0 0',
      landing: '0 0 0 255 255 0 0 0 0 10 0 0 0 0 0 0 0 0',
      mixed: '0 128 255 128 128 0 0 0 1 10 99 60 -60 30 0 0 0 0',
    };
    const oracle = readJson(dataFile('oracles/aircraft-poses.json'));
    const listed = readText(dataFile('game/aircraft/aircraft.lst'))
      .split('\n')
      .map((line) => line.replaceAll('"', '').trim().split(/\s+/))
      .filter((columns) => columns.length > 2);
    expect(listed.length).toBe(88);
    for (const [dat, visual] of listed) {
      const data = readDat(readText(dataFile('game', dat)));
      const nodes = readDnmNodes(textFileOf(dataFile('game', visual)), new Warnings());
      for (const [pose, status] of Object.entries(STATUS)) {
        const [aircraft] = parse(
          replayText({ objects: [`AIRPLANE X\nNUMRECOR 1 4\n0\n0 0 0 0 0 0 1\n${status}\n0\n`] }),
        ).aircraft;
        const vertices = poseNodes(nodes, driveOf(aircraft, data, null, 0)).flatMap((transform, i) =>
          transform ? nodes[i].meshes.flatMap((mesh) => mesh.vertices.map((vertex) => applyTo(transform, vertex))) : [],
        );
        const expected = (oracle[data.name.toUpperCase()] ?? oracle[data.name.slice(0, 31)])[pose];
        const found = { ...boundsOf(vertices), mean: centroid(vertices) };
        expect.soft(vertices.length, `${data.name} ${pose}`).toBe(expected.vertices);
        for (const measure of ['min', 'max', 'mean'])
          expect
            .soft(distance(found[measure], expected[measure]), `${data.name} ${pose} ${measure}`)
            .toBeLessThan(0.01);
      }
    }
  });

  it('opens every stock and community model and map', () => {
    const files = dataFiles(/\.(dnm|fld)$/i);
    expect(files.length).toBeGreaterThan(200);
    for (const file of files) {
      const { surfaces, warnings } = readSceneryFile(file).model;
      expect(areFinite(surfaces), file).toBe(true);
      if (file.startsWith(dataFile('game'))) expect(warnings, file).toEqual([]);
      if (!file.includes('ddg_iff1sam')) expect(surfaces.length, file).toBeGreaterThan(0);
    }
  });

  it('finds add-ons whose paths only Windows would match', () => {
    const addOns = new GameAssets({ folders: [dataFile('community/f5-pack'), dataFile('community/solomons-pack')] });
    const { name } = readDat(readText(dataFile('community/f5-pack/User/Martins/F5e-30_anos/f5e_30.dat')));
    expect(addOns.vehicle({ kind: 'aircraft', type: name, substitutes: [] }).value.model.format).toBe('dnm');
    expect(addOns.map(field('SOLOMONS')).value.map.objects.some(({ kind }) => kind === 'aircraft')).toBe(true);
  });
});
