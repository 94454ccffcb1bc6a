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
import { tgaBytes } from '../support/images';
import { LAYOUTS, smallTree, srtBytes } from '../support/speedtree';
import fc from 'fast-check';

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
    const foot = surfaces[0].motion.slice(0, 4);
    const card = surfaces[0].motion.slice(-4);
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

  it('are refused or read to finite numbers, however they are damaged', () => {
    const whole = smallTree();
    const change = fc.tuple(fc.integer({ min: 1440, max: whole.length - 1 }), fc.constantFrom(0, 1, 127, 255));
    fc.assert(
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
