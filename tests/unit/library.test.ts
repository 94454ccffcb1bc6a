import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LibraryStore } from '#electron/app/library-store';
import { filesOfArea } from '#electron/files/area-files';
import { readBglHeader, selectionOf } from '#shared/formats/bgl';
import { offeredMeshes, wildcardTest } from '#shared/formats/library/areas';
import { readVis, writeVis } from '#shared/formats/vis';
import { hotwash } from '../support/cli';
import { english, worded } from '../support/english';
import { DATA, dataFile, readJson, ROOT, scratchFile, scratchFolder, scratchTree } from '../support/files';
import * as fc from 'fast-check';

const VIS = {
  title: 'W',
  description: '',
  worldSets: [1],
  tags: ['A=C:\\A'],
  boosters: [],
  areas: [{ title: 'Köln', path: '=:\\=\\*.BGL', layer: 30, active: true, protected: false }],
};

function bgl(worldSet) {
  const bytes = Buffer.alloc(128);
  bytes.writeUInt16LE(worldSet);
  [0x004c4eab, 0x00400000, 0xcf000000, 0xbf000000].forEach((bound, i) => bytes.writeUInt32LE(bound, 2 + 4 * i));
  return bytes;
}

function storeAt(path, problems = []) {
  return new LibraryStore(path, { changed() {}, failed: (problem) => problems.push(english(problem)) });
}

describe('World.vis', () => {
  it.skipIf(!DATA)("reads the SDK's example, and lays it out again byte for byte", () => {
    const bytes = readFileSync(dataFile('vis/World.vis'));
    const expected = readJson(dataFile('vis/World.expected.json'));
    const { title, description, worldSetIds: worldSets, tags, boosters } = expected;
    const areas = expected.areas.map((area) => ({
      title: area.title,
      path: area.path,
      layer: area.type,
      active: area.active,
      protected: area.protected,
    }));
    expect(readVis(bytes)).toEqual({ title, description, worldSets, tags, boosters, areas });
    expect(Buffer.from(writeVis(readVis(bytes)))).toEqual(bytes);
    expect(hotwash('inspect', dataFile('vis/World.vis'), '--json').json()).toMatchObject([{ format: 'vis', areas }]);
  });

  it('reads back whatever it writes', async () => {
    const text = fc.string({ maxLength: 30 });
    const area = fc.record({
      title: text,
      path: text,
      layer: fc.nat(255),
      active: fc.boolean(),
      protected: fc.boolean(),
    });
    const booster = fc.record({
      active: fc.boolean(),
      cacheKilobytes: fc.nat(65_535),
      cleanup: fc.nat(2),
      update: fc.nat(2),
      source: text,
      cache: text,
    });
    const vis = fc.record({
      title: text.map((title) => title.trimEnd()),
      description: text,
      worldSets: fc.array(fc.integer({ min: 1, max: 65_535 })),
      tags: fc.array(text),
      areas: fc.array(area),
      boosters: fc.array(booster),
    });
    await fc.assert(
      fc.property(vis, (value) => void expect(readVis(writeVis(value))).toEqual(value)),
      { seed: 1 },
    );
  });

  it('goes through the library and a restart unchanged, odd bytes included, until it is edited', async () => {
    const odd = Buffer.concat([writeVis(VIS), Buffer.from('tail')]).fill(7, 20, 24);
    const file = scratchFile('World.vis', odd);
    const stored = join(scratchFolder(), 'library.json');
    const out = join(scratchFolder(), 'out.vis');
    await storeAt(stored).importVis(file, async () => dirname(file));
    const store = storeAt(stored);
    await store.exportVis(out);
    expect(readFileSync(out)).toEqual(odd);
    store.edit([{ ...store.current.areas[0], active: false }], store.current.world);
    await store.exportVis(out);
    expect(readVis(readFileSync(out))).toEqual({ ...VIS, areas: [{ ...VIS.areas[0], active: false }] });
  });

  it('names what is wrong', () => {
    expect(worded(() => readVis(writeVis(VIS).subarray(0, 345)))).toThrow(/cut off/);
    expect(worded(() => writeVis({ ...VIS, title: 'はやぶさ' }))).toThrow(/cannot hold/);
  });
});

it("reads the SDK's BGL bounds, and applies the world-set rules", () => {
  const near = (value) => expect.closeTo(value, 3);
  expect(readBglHeader(bgl(1))).toEqual({
    worldSet: 1,
    north: near(45),
    south: near(37.742),
    east: near(-68.906),
    west: near(-91.406),
  });
  expect([0, 1, 2, 1000, 1999].map((worldSet) => english(selectionOf({ worldSet }, [1, 1000])))).toEqual(
    [/^Not.*disables/, /^Selected, /, /^Not.*not listed/, /^Selected only while/, /^Not/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  expect(worded(() => readBglHeader(Buffer.concat([Buffer.from([1, 2, 0x92, 0x19])], 128)))).toThrow(/2004/);
  expect(hotwash('inspect', scratchFile('a.bgl', bgl(3))).stdout).toMatch(
    /world set 3, 37.742° N to 45.000° N[^]*not drawn/,
  );
});

it.each([
  ['*.BGL', 'a.bgl', true],
  ['*.BGL', 'a.bglx', false],
  ['*.*', 'plain', true],
  ['TREE??.MSH', 'tree.msh', true],
  ['TREE??.MSH', 'tree123.msh', false],
  ['?REE.*', 'tree.msh', true],
  ['?TREE.*', 'tree.msh', false],
  ['[a]+(*).srf', '[a]+(1).srf', true],
  ['木*1*.srt', '木の1.srt', true],
  [`${'*a'.repeat(30)}b`, 'a'.repeat(200), false],
])('%s against %s is %s', (pattern, name, matches) => expect(wildcardTest(pattern).test(name)).toBe(matches));

it.each([
  ['=:\\=\\*.BGL', ['Scenery/metro.bgl']],
  ['=:\\=\\scenery\\WORLD\\*.*', ['Scenery/world/a.MSH']],
  ['D:\\HAWAII\\*.BGL', ['hawaii/SCENERY/oahu.BGL']],
  ['*.srf', ['top.srf']],
  ['..\\*.*', []],
  ['\\\\hawaii\\*.*', []],
])('the area %s holds %j', (path, names) => {
  const inside = {
    'Scenery/metro.bgl': bgl(1),
    'Scenery/world/a.MSH': '',
    'hawaii/SCENERY/oahu.BGL': bgl(1),
    'top.srf': '',
  };
  const root = join(
    scratchTree({
      'outside.srf': '',
      ...Object.fromEntries(Object.entries(inside).map(([name, content]) => [`sim/${name}`, content])),
    }),
    'sim',
  );
  const { meshes, bgls } = filesOfArea({ root, path });
  expect(
    [...meshes, ...bgls.map(({ file }) => file)].map((file) => relative(root, file).replaceAll('\\', '/')),
  ).toEqual(names);
});

it('offers the mesh of the higher layer, then of the earlier area, and none of an inactive one', () => {
  const area = (title, layer, active = true) => ({ title, layer, active, meshes: [`${title}/Tree.msh`] });
  expect(offeredMeshes([area('off', 30, false), area('global', 10), area('first', 20), area('second', 20)])).toEqual([
    { file: 'first/Tree.msh', area: 'first' },
  ]);
});

describe('the stored library', () => {
  it('of version 1, as released, opens whole', () => {
    const text = readFileSync(join(ROOT, 'tests/fixtures/library-v1.json'), 'utf8');
    expect(storeAt(scratchFile('library.json', text)).current).toEqual(JSON.parse(text));
  });

  it.each(['{"version":1,"ar', '{"version":2}'])('that holds %s is kept aside', (text) => {
    const path = scratchFile('library.json', text);
    const problems = [];
    storeAt(path, problems).addFolder('somewhere');
    const kept = readdirSync(dirname(path)).find((name) => name !== 'library.json');
    expect([readFileSync(join(dirname(path), kept), 'utf8'), problems]).toEqual([
      text,
      [expect.stringContaining(kept)],
    ]);
  });

  it('takes no path that the user did not pick', () => {
    const store = storeAt(join(scratchFolder(), 'library.json'));
    expect(() => store.place('MAP', [{ file: 'other.srf', spots: [] }])).toThrow(/Refused/);
    expect(() => store.edit([{ ...VIS.areas[0], root: 'other' }], store.current.world)).toThrow(/Refused/);
  });
});
