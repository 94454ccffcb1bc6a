import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSceneryFile } from '#electron/files/read-scenery';
import { FaceFlag } from '#shared/model/mesh/model';
import { standInFor } from '#shared/model/mesh/stand-ins';
import { english, worded } from '../support/english';
import { DATA, dataFile, dataFiles } from '../support/files';
import { areFinite, near, readMesh, windingOf } from '../support/scenery';

const TRIANGLE = 'SURF\nV 0 0 0\nV 1 0 0\nV 0 1 0\n';
const srf = (face, after = '') => readMesh(`${TRIANGLE}F\nV 0 1 2\n${face}\nE\nE\n${after}`);

describe('SRF', () => {
  it.each([
    ['C 10 20 300', [10, 20, 255, 255]],
    ['COL 10 20 30 40', [10, 20, 30, 40]],
    ['C 992', [255, 0, 0, 255]],
    ['C 31744', [0, 255, 0, 255]],
    ['', [0, 0, 255, 255]],
  ])('reads the colour "%s"', (line, colour) => {
    expect([...srf(line).surfaces[0].colours.slice(0, 4)]).toEqual(colour);
  });

  it('lets the stored normal beat the winding', () => {
    expect(windingOf(srf('N 9 9 9 0 0 -2').surfaces[0])).toEqual(near([0, 0, -1]));
    expect(windingOf(srf('N 0 0 1').surfaces[0])).toEqual(near([0, 0, 1]));
  });

  it('marks double-sided and bright faces', () => {
    expect(srf('N 0 0 0 0 0 0\nB').surfaces[0].tags[1]).toBe(FaceFlag.bright | FaceFlag.doubleSided);
    expect(srf('N 0 0 1').surfaces[0].tags[1]).toBe(0);
  });

  it('blends ZA faces, makes lights of ZL faces, and passes over GF and ZZ', () => {
    expect(srf('C 1 2 3', 'ZA 7 1 0 55').surfaces).toMatchObject([{ layer: 'blended', colours: { 3: 200 } }]);
    expect(srf('C 1 2 3', 'ZL 0')).toMatchObject({
      surfaces: [],
      lights: [{ position: near([1 / 3, 1 / 3, 0]), colour: [1, 2, 3, 255] }],
    });
    expect(srf('B', 'GF 0 0\nZZ 0')).toEqual(srf('B'));
  });

  it('smooths only round vertices', () => {
    const { normals } = readMesh(
      'SURF\nV 0 0 0 R\nV 1 0 0\nV 0 1 0\nV 0 0 1\nF\nV 0 1 2\nN 0 0 1\nE\nF\nV 0 2 3\nN 1 0 0\nE',
    ).surfaces[0];
    expect([...normals.slice(0, 6)]).toEqual(near([Math.SQRT1_2, 0, Math.SQRT1_2, 0, 0, 1]));
  });

  it('reads long keywords, commas, split vertex lists, CRLF and small letters alike', () => {
    expect(
      readMesh('\r\nsurf\r\nver 0,0,0\r\nVER 1 0 0\r\n\r\nv 0 1\r\nFAC\r\nVER 0 1\r\nv 2\r\nb\r\nEND\r\n'),
    ).toEqual(srf('B'));
  });

  it('warns by line and keeps the rest', () => {
    const { warnings, source } = srf('V 9\nQ');
    expect(english([warnings, source.triangles])).toEqual([
      ['line 7: a face names a vertex that does not exist', 'line 8: "Q" line not understood, passed over'],
      1,
    ]);
  });

  it.skipIf(!DATA)('reads every stock and community mesh', () => {
    const files = dataFiles(/\.srf$/i);
    expect(files.length).toBeGreaterThan(338);
    for (const file of files) {
      const { surfaces, warnings } = readSceneryFile(file).model;
      expect(areFinite(surfaces), file).toBe(true);
      if (file.startsWith(dataFile('game'))) expect(warnings, file).toEqual([]);
    }
  });
});

it('refuses the meshes of other programs', () => {
  expect(worded(() => readMesh('solid cube\nendsolid\n'))).toThrow(/not a /);
});

it('yields finite geometry from any jumble of mesh lines', async () => {
  const word = fc.constantFrom('0', '1', '2', '-1', '1e99', '-1.#IND', 'R', '"', ',', '0.5,', '$FF,');
  const line = fc.tuple(
    fc.constantFrom('V', 'V', 'F', 'E', 'N', 'C', 'ZA', 'ZL', 'Mesh', 'End', 'Size', 'Triangle'),
    fc.array(word, { maxLength: 12 }),
  );
  await fc.assert(
    fc.property(fc.constantFrom(TRIANGLE, 'Group\n'), fc.array(line, { maxLength: 40, size: 'max' }), (head, lines) => {
      const { surfaces } = readMesh(head + lines.map((words) => words.flat().join(' ')).join('\n'));
      return areFinite(surfaces);
    }),
    { numRuns: 1000 },
  );
});

it.each([
  ['aircraft', 'F-16C_FIGHTINGFALCON EUROFIGHTER_TYPHOON MIG-29_FULCRUM SU-27_FLANKER UNHEARD_OF', 'fighter'],
  ['aircraft', 'A-10A_THUNDERBOLT2 SU-25_FROGFOOT', 'attacker'],
  ['aircraft', 'B747 AIRBUS320 C-130_HERCULES B-52_STRATOFORTRESS', 'airliner'],
  ['aircraft', 'CESSNA_172R P-51_MUSTANG A6M5_ZERO', 'propeller'],
  ['aircraft', 'UH-60_BLACKHAWK AH-64_APACHE RC-HELICOPTER', 'helicopter'],
  ['ground', 'BURKE_DESTROYER CONTAINERSHIP_L', 'ship'],
  ['ground', 'T-80 FUEL_TRUCK', 'vehicle'],
  ['ground', 'SAM', 'sam'],
  ['ground', 'BUILD30 UNHEARD_OF', 'building'],
])('picks a stand-in for %s %s', (kind, types, standIn) => {
  for (const type of types.split(' ')) expect(standInFor({ kind, type }), type).toBe(standIn);
});
