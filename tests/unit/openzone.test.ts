import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readSceneryFile } from '#electron/files/read-scenery';
import { readPolygon, splitArguments } from '#shared/formats/openzone/polygon';
import { english } from '../support/english';
import { DATA, dataFile, readJson, scratchTree } from '../support/files';
import { bmpBytes } from '../support/images';
import { near, readMesh, windingOf } from '../support/scenery';

describe('MSH', () => {
  const msh = (body, header = 'Loc 0, 0, 0') => readMesh(`Group\nName a\nCount 9\nMesh\n${header}\n${body}\nEnd\nEnd`);
  const SQUARE = '0,0,0, 0,1,0, 1,1,0, 1,0,0';
  const CORNERS = '0,0,0, 0,1,0, 1,1,0';

  it.each([
    [`Triangle ${CORNERS}, t`, 1],
    [`TriangleTex ${CORNERS}, 0,0, 0,1, 1,1, t`, 1],
    [`rectangle ${SQUARE}, t`, 2],
    [`RectangleTex ${SQUARE}, 0,0, 0,1, 1,1, 1,0, t,`, 2],
  ])('reads %s, facing up and in metres', (line, triangles) => {
    const model = msh(line);
    expect(model.source).toEqual({ triangles, bounds: { min: [0, 0, 0], max: [1, 1, 0] } });
    expect(english(model.warnings)).toEqual(['line 6: texture "t" is missing']);
    expect(model.bounds).toEqual({ min: near([-0.24, 0, 0]), max: near([0, 0, 0.24]) });
    expect(windingOf(model.surfaces[0])).toEqual(near([0, 1, 0]));
  });

  it('reads every optional field, and may stop after any', () => {
    const fields = splitArguments(
      `${CORNERS}, a;b|m+0.4, true, True, false, $000000FF|255, true, 7, true, 90, true, true, true, true, 0,0,2, 0,0,2, 0,0,2`,
    );
    expect(readPolygon(fields, 3, false)).toMatchObject({
      textures: ['a', 'b'],
      invisible: true,
      semitransparent: true,
      solid: false,
      colours: [255, 255],
      tag: 7,
      angle: 90,
      masked: true,
      normals: Array(3).fill([0, 0, 1]),
    });
    expect(readPolygon(fields.slice(0, 16), 3, false)).toMatchObject({
      tag: 7,
      angle: null,
      masked: false,
      normals: null,
    });
    expect(readPolygon(fields.slice(0, 10), 3, false)).toMatchObject({ invisible: false, solid: true, colours: null });
  });

  it('colours, blends and hides', () => {
    expect(msh(`Triangle ${CORNERS}, t, false, true, true, $000000FF`).surfaces).toMatchObject([
      { layer: 'blended', colours: { 0: 255, 2: 0, 3: 128 } },
    ]);
    expect(msh(`Triangle ${CORNERS}, t, true`)).toMatchObject({ surfaces: [], source: { triangles: 1 } });
  });

  it('scales, turns and moves, with decimal commas', () => {
    const { bounds } = msh(
      'Triangle 1, 0, 0, 1, 0, 0, 1, 0, 0, t',
      'Loc 0,5, 0, 0\nHeading 0, 90, 0\nSize 2, 1, 1',
    ).source;
    expect(bounds.max).toEqual(near([0.5, 0, 2]));
  });
});

it.skipIf(!DATA)('real meshes and scenes have the expected counts and bounds, and lack only their textures', () => {
  const files = Object.entries(readJson(dataFile('openzone/expected.json')).files);
  expect(files.length).toBe(16);
  for (const [name, { triangles, bounds }] of files) {
    const { format, source, warnings } = readSceneryFile(dataFile('openzone', name)).model;
    expect(
      [format, source, english(warnings).filter((warning) => !/texture .* is missing/.test(warning))],
      name,
    ).toEqual([
      name.slice(-3),
      { triangles, bounds: bounds && { min: near(bounds.min, 3), max: near(bounds.max, 3) } },
      [],
    ]);
  }
});

describe('made-up scenes', () => {
  const PALETTE = [
    [255, 0, 255],
    [10, 20, 30],
    [0, 0, 0],
  ];
  const FACE = 'Triangle 0,0,0, 0,10,0, 10,10,0';
  const LIBRARY = {
    'library/textures/Leaf.BMP': bmpBytes(
      [
        [0, 1, 1, 1],
        [1, 1, 1, 1],
      ],
      PALETTE,
    ),
    'library/textures/set/fire2.bmp': bmpBytes([[1, 1, 1, 1]], PALETTE),
    'library/textures/holes.bmp': bmpBytes([[0, 0, 0, 2]], PALETTE),
    'library/textures/broken.bmp': 'BM',
    'secret.bmp': bmpBytes([[1, 1, 1, 1]], PALETTE),
    'library/meshes/file1.msh': `Group\nName Hut\nMesh\nName m\n${FACE}, leaf\nEnd\nLight\nLoc 0, 0, 5\nColor $0000FFFF\nEnd\nEnd`,
    'library/meshes/file2.msh': 'Group\nName loop\nMeshLibraryReference\nMeshObject loop\nEnd\nEnd',
  };
  const scene = (...lines) =>
    readSceneryFile(
      join(scratchTree({ ...LIBRARY, 'scenes/a.scn': ['ZoneType Outdoor', ...lines].join('\n') }), 'scenes/a.scn'),
    ).model;
  const textured = (field) => scene('Mesh', `${FACE}, ${field}`, 'End');
  const opacities = ({ surfaces }) =>
    [...surfaces[0].picture.frames[0].rgba].filter((_, i) => i % 4 === 3).map((value) => value / 255);
  const reference = (name, ...lines) => ['MeshLibraryReference', ...lines, `MeshObject ${name}`, 'End'].join('\n');
  const GRID = 'ElevationGrid 0, 0, 0, 64, 128, 40, 3, 2\nElevationGridHeights 0, 5, 40, 40, 40, 0, 0, 0';

  it('cut out palette entry 0 only when masked, and where an opacity map has no red', () => {
    expect(opacities(textured('leaf'))).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);
    expect(opacities(textured('leaf, false, false, true, 0, false, 0, false, 0, false, true'))).toEqual([
      0, 1, 1, 1, 1, 1, 1, 1,
    ]);
    expect(opacities(textured('leaf|holes'))).toEqual([1, 1, 1, 0, 1, 1, 1, 0]);
  });

  it('animate, tint and project textures', () => {
    const [{ picture, colours, uvs }] = textured('leaf;SET\\fire2+0.5, false, false, true, $800000FF').surfaces;
    expect([
      picture.frames.map(({ height }) => height),
      picture.seconds,
      [...picture.frames[1].rgba.slice(0, 3)],
    ]).toEqual([[2, 1], 0.5, PALETTE[1]]);
    expect([[...colours.slice(0, 4)], Math.max(...uvs)]).toEqual([[127, 0, 0, 255], expect.closeTo((10 * 3.4) / 128)]);
    expect(textured('leaf;leaf+0').surfaces[0].picture.seconds).toBe(0.2);
  });

  it('nest transforms, and take meshes and lights from the library by group name', () => {
    const { source, lights, warnings } = scene(
      'Group',
      'Loc 100, 0, 0',
      'Heading 0, 0, 90',
      'Size 2, 2, 2',
      reference('HUT', 'Loc 1, 0, 0'),
      'End',
    );
    expect([source.bounds, warnings]).toEqual([{ min: near([80, 2, 0]), max: near([100, 22, 0]) }, []]);
    expect(lights).toMatchObject([{ position: near([-0.48, 2.4, 24]), colour: [255, 255, 0, 255] }]);
  });

  it('build the visible cells of the ground, facing up, and set references on it', () => {
    const { source, surfaces } = scene(GRID, 'ElevationGridVisible 0, 1, true, false');
    expect(source).toEqual({ triangles: 2, bounds: { min: [0, 64, 0], max: [64, 128, 40] } });
    expect(windingOf(surfaces[0])[1]).toBeGreaterThan(0);
    const lightHeight = (gravity) =>
      scene(GRID, reference('hut', 'Loc 32, 20, 500', `Gravity ${gravity}`)).lights[0].position[1] / 0.24;
    expect([lightHeight(true), lightHeight(false)]).toEqual(near([25, 505]));
  });

  it('use a saved ground mesh in place of the grid, less its invisible cells', () => {
    const tagged = (tag) => `${FACE}, leaf, false, false, true, 0, false, ${tag}`;
    const { source, surfaces } = scene(
      GRID,
      'ElevationGridVisible 1, 1, false',
      'Mesh',
      'Name HeightMapGround',
      tagged(0),
      tagged(1),
      'End',
    );
    expect([source.triangles, surfaces[0].positions.length]).toEqual([2, 9]);
  });

  it.each([
    ['Water 5, water, true, false, 0, 10, 20, 100, 200, leaf, leaf, leaf, leaf', 2, 'blended'],
    ['Water2 5, lava, false, false, 0, 10, 20, 100, 200, leaf, false, 0, true', 22, 'solid'],
    [
      'Water2 5, ice, false, false, 0, 0, 0, 1, 1, leaf, false, 0, false, 3, 10,20,0,0,0,0,0,0, 110,20,0,0,0,0,0,0, 10,220,0,0,0,0,0,0, 2.5',
      1,
      'solid',
    ],
  ])('draw %s from both sides', (line, triangles, layer) => {
    const { source, surfaces, warnings } = scene(line);
    expect([source, surfaces[0].layer, warnings]).toEqual([
      { triangles: 2 * triangles, bounds: { min: near([10, 20, 5]), max: near([110, 220, 5]) } },
      layer,
      [],
    ]);
  });

  it('warn by line of what they cannot draw, and draw the rest', () => {
    const { warnings, source } = scene(
      'Script tower',
      'Light 5',
      'End',
      reference('gone'),
      reference('loop'),
      'Mesh',
      `${FACE}, broken`,
      `${FACE}, ..\\..\\secret`,
      'End',
    );
    expect(english([source.triangles, ...warnings])).toEqual([
      2,
      'line 2: scripted objects are not drawn',
      'line 5: library mesh "gone" is missing',
      'library mesh "loop" refers to itself',
      'line 12: texture "broken" is cut off',
      'line 13: texture "secret" is missing',
    ]);
  });
});
