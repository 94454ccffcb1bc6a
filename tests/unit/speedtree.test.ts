import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readSceneryFile } from '#electron/files/read-scenery';
import { NO_ASSETS } from '#shared/formats/assets';
import { readSrtFile } from '#shared/formats/speedtree/container';
import { readTree } from '#shared/formats/speedtree/tree';
import { boundsOf } from '#shared/geometry/bounds';
import { FormatError } from '#shared/model/errors';
import { hotwash } from '../support/cli';
import { DATA, dataFile, readJson, scratchFile, scratchTree } from '../support/files';
import { ddsBytes, tgaBytes } from '../support/images';
import { LAYOUTS, smallTree, srtBytes } from '../support/speedtree';
import * as fc from 'fast-check';

describe('made-up files', () => {
  const verticesFor = (layout) =>
    [0, 1, 2].map((i) =>
      Object.fromEntries(
        Object.entries(LAYOUTS[layout][2]).map(([name, offsets]) => [name, offsets.map((offset) => offset + i / 4)]),
      ),
    );

  describe.each([{}, { isBig: true }, { halves: true }])('written as %j', (options) =>
    it.each(Object.keys(LAYOUTS))('give every attribute of the %s layout', (layout) => {
      const vertices = verticesFor(layout);
      const [[call]] = readSrtFile(srtBytes([[{ layout, vertices, indices: [2, 1, 0] }]], options)).levels;
      expect([call.state.geometry, call.indices]).toEqual([layout, [2, 1, 0]]);
      expect(
        vertices.map((_, i) =>
          Object.fromEntries(Object.keys(call.state.declaration).map((name) => [name, call.read(i, name)])),
        ),
      ).toEqual(vertices);
    }),
  );

  it('of version 6 give positions, normals and texture coordinates', () => {
    const vertices = verticesFor('frond');
    const [[call]] = readSrtFile(
      srtBytes([[{ layout: 'frond', vertices, indices: [0, 1, 2] }]], { version: 6 }),
    ).levels;
    for (const name of ['position', 'normal', 'uv']) expect(call.read(2, name)).toEqual(vertices[2][name]);
  });

  it('stand upright in metres, with cards that face the camera and a top that sways more than the foot', () => {
    const { bounds, levels, surfaces } = readTree(smallTree(), NO_ASSETS);
    expect(bounds.max[1]).toBeCloseTo(12.192);
    expect(levels.map(({ from }) => Math.round(from))).toEqual([122, 183]);
    const foot = surfaces[0].plant.motion.slice(0, 4);
    const card = surfaces[0].plant.motion.slice(-4);
    expect([...foot]).toEqual([0, 0, 0, 0]);
    expect([...card.slice(0, 2)]).toEqual([expect.closeTo(-3.6576), expect.closeTo(3.6576)]);
    expect(card[2]).toBeGreaterThan(0.5);
  });

  it('take their texture from beside them, or warn and still draw', () => {
    const pixels = [[[1, 2, 3, 0]], [[4, 5, 6, 255]]];
    const folder = scratchTree({
      'a.srt': smallTree('Leaves.dds'),
      'b.srt': smallTree('gone.tga'),
      'LEAVES.TGA': tgaBytes(pixels),
    });
    expect([...readSceneryFile(join(folder, 'a.srt')).model.surfaces[1].picture.frames[0].rgba]).toEqual(
      pixels.flat(2),
    );
    expect(readSceneryFile(join(folder, 'b.srt')).model).toMatchObject({
      warnings: [{ code: 'texture.missing', values: { texture: '"gone.tga"' } }],
      source: { triangles: 4 },
    });
  });

  it('read DDS textures, and name one that is cut off or of another kind', () => {
    const modelWith = (dds) =>
      readSceneryFile(join(scratchTree({ 'a.srt': smallTree('L.dds'), 'l.DDS': dds }), 'a.srt')).model;
    const firstTwo = (dds) => [...modelWith(dds).surfaces[1].picture.frames[0].rgba.subarray(0, 8)];
    // Blue and red as the block's two colours; in that order, DXT1's fourth colour is a hole.
    const colours = [0x1f, 0, 0, 0xf8];
    const [red, green, , opacity, , , , hole] = firstTwo(ddsBytes('DXT1', [...colours, 0b1101, 0, 0, 0]));
    expect([red > 245, green, opacity, hole]).toEqual([true, 0, 255, 0]);
    const dxt5 = firstTwo(ddsBytes('DXT5', [200, 40, 0b1000, 0, 0, 0, 0, 0, ...colours, 0, 0, 0, 0]));
    expect([dxt5[2] > 245, dxt5[3], dxt5[7]]).toEqual([true, 200, 40]);
    expect(firstTwo(ddsBytes('', Buffer.concat([Buffer.of(1, 2, 3, 4, 5, 6, 7, 8)], 64)))).toEqual([
      3, 2, 1, 4, 7, 6, 5, 8,
    ]);
    expect(
      [ddsBytes('DXT1', colours), ddsBytes('', colours), ddsBytes('ETC1', Buffer.alloc(8))].map(
        (dds) => modelWith(dds).warnings[0].code,
      ),
    ).toEqual(['texture.cutOff', 'texture.cutOff', 'texture.unreadable']);
  });

  it('end in a billboard for each side, if its texture is there', () => {
    const bytes = smallTree('', { billboard: 'far.tga' });
    const { levels } = readSceneryFile(
      join(scratchTree({ 'a.srt': bytes, 'far.tga': tgaBytes([[[0, 99, 0, 255]]]) }), 'a.srt'),
    ).model;
    expect(levels.map(({ from }) => Math.round(from))).toEqual([122, 183, 274]);
    const { uvs, plant } = levels[2].model.surfaces[0];
    expect([uvs.length / 12, ...uvs.subarray(12, 18)]).toEqual([4, 0.25, 0, 0.5, 0, 0.5, 1]);
    expect([...plant.motion.subarray(0, 2)]).toEqual([expect.closeTo(-12 * 0.3048), expect.closeTo(-26 * 0.3048)]);
    expect(readTree(bytes, NO_ASSETS).levels).toHaveLength(2);
  });

  it("blend toward each vertex's own LOD position, and swing by its own wind data", () => {
    const vertices = [0, 1, 2].map((i) => ({
      position: [i, 0, 10],
      lodPosition: [i, 0, 20],
      branchWind: [i / 2, 12.5, 0, 0],
    }));
    const { plant } = readTree(srtBytes([[{ layout: 'frond', vertices, indices: [0, 1, 2] }]]), NO_ASSETS).surfaces[0];
    expect([...plant.coarser.subarray(0, 3)]).toEqual([0, expect.closeTo(3.048), 0]);
    const swings = [0, 4, 8].map((at) => Math.hypot(...plant.branch.subarray(at, at + 3)));
    expect([swings[0], swings[2] / swings[1]]).toEqual([0, expect.closeTo(2)]);
  });

  it('are refused or read to finite numbers, however they are damaged', async () => {
    const whole = smallTree('', { billboard: 'far.tga' });
    const change = fc.tuple(fc.integer({ min: 1440, max: whole.length - 1 }), fc.constantFrom(0, 1, 127, 255));
    await fc.assert(
      fc.property(fc.array(change, { maxLength: 60, size: 'max' }), fc.nat(whole.length * 8), (changes, length) => {
        const bytes = Buffer.from(whole.subarray(0, length));
        for (const [at, value] of changes) bytes[at] = value;
        let model;
        try {
          model = readTree(bytes, NO_ASSETS);
        } catch (error) {
          return error instanceof FormatError;
        }
        return model.surfaces.every(({ positions }) => positions.every(Number.isFinite));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it.each([
  ['a.srt', '1\n00:00:01,000 --> 00:00:02,000\nHello\n', /subtitles/],
  ['a.srt', 'SRT 05.1.0\0\0\0\0', /only versions 06/],
  ['a.msh', '$MeshFormat\n2.2 0 8\n', /Gmsh/],
  ['a.msh', 'MSHX1\nGROUPS 1\n', /Orbiter/],
])('says what another %s is', (name, text, cause) =>
  expect(hotwash('inspect', scratchFile(name, text))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  }),
);

const REAL = process.env.HOTWASH_TEST_TREE;

// The file may not be copied; the test data's speedtree/SOURCES.md says where it is.
it.runIf(DATA && REAL)('the real tree has the expected counts and bounds', () => {
  const { lods } = readJson(dataFile('speedtree/expected.json'))['Broadleaf_Desktop.srt'];
  const near = (values) => values.map((value) => expect.closeTo(value, 3));
  const found = readSrtFile(readFileSync(REAL)).levels.map((calls) =>
    calls.map(({ state, vertices, indices, read }) => [
      state.stride,
      state.texture,
      vertices,
      indices.length / 3,
      boundsOf(Array.from({ length: vertices }, (_, i) => read(i, 'position'))),
    ]),
  );
  expect(found).toEqual(
    lods.map(({ drawCalls }) =>
      drawCalls.map(({ stride, diffuse, vertices, triangles, min, max }) => [
        stride,
        diffuse,
        vertices,
        triangles,
        { min: near(min), max: near(max) },
      ]),
    ),
  );
});
