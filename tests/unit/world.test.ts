import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesOfArea } from '#electron/files/area-files';
import { PathFinder } from '#electron/files/paths';
import { GameAssets } from '#electron/game/assets';
import { usualFolders } from '#electron/game/folders';
import { readDat } from '#shared/formats/dat';
import { axesOf } from '#shared/geometry/attitude';
import { poseNodes } from '#shared/model/mesh/nodes';
import { driveOf } from '#shared/model/world/animation';
import { groundAt } from '#shared/model/world/ground';
import { populated } from '#shared/model/world/populate';
import { hotwash } from '../support/cli';
import { english } from '../support/english';
import { DATA, dataFile, scratchTree } from '../support/files';
import { pack, sceneryFrom } from '../support/scenery';
import { parse, replayText } from '../support/yfs';
import * as fc from 'fast-check';

const near = (values) => values.map((value) => expect.closeTo(value, 4));
const TRIANGLE = 'SURF\nV 0 0 0\nV 1 0 0\nV 0 1 0\nF\nV 0 1 2\nE';
const node = (name, ...lines) => `SRF "${name}"\n${lines.join('\n')}\nEND\n`;
const dnm = (...nodes) => `DYNAMODEL\nDNMVER 1\n${pack('Part.srf', TRIANGLE)}${nodes.join('')}END\n`;

describe('DNM', () => {
  it('places packed and external meshes down the tree, about their pivots', () => {
    const text = dnm(
      node('child', 'FIL other.srf', 'POS 0 0 5 0 0 0'),
      node('root', 'FIL part.SRF', 'POS 10 0 0 16384 0 0', 'CNT 1 0 0', 'CLD "child"'),
    );
    const { model } = sceneryFrom(text, { 'other.srf': TRIANGLE });
    expect([model.source.triangles, model.warnings]).toEqual([2, []]);
    expect(poseNodes(model.nodes).map(({ position }) => position)).toEqual([near([10, 0, -1]), near([5, 0, -1])]);
  });

  it('drops a link that closes a cycle, and names a missing mesh', () => {
    const { model } = sceneryFrom(dnm(node('a', 'FIL gone.srf', 'CLD b'), node('b', 'FIL part.srf', 'CLD a')));
    expect(english([model.nodes.map(({ parent }) => parent), model.warnings])).toEqual([
      [-1, 0],
      ['line 12: the mesh "gone.srf" is missing'],
    ]);
  });

  const posed = (object, nodes, dat = '', body = axesOf([0, 0, 0]), time = 0) => {
    const replay = parse(replayText({ objects: [object] }));
    return poseNodes(
      sceneryFrom(dnm(...nodes)).model.nodes,
      driveOf([...replay.aircraft, ...replay.ground][0], readDat(dat), body, time),
    );
  };
  const flying = (status, turrets = '0') =>
    `AIRPLANE X\nNUMRECOR 2 4\n${[0, 1].map((time) => `${time}\n0 0 0 0 0 0 1\n${status}\n${turrets}\n`).join('')}`;
  const sliding = (kind) => node(`n${kind}`, `CLA ${kind}`, 'STA 0 0 0 0 0 0 1', 'STA 99 0 0 0 0 0 1');

  it('drives nozzles, reversers, bomb bays and lights from the recording', () => {
    const parts = posed(
      flying('0 0 0 0 0 0 0 0 48 9 0 0 0 0 0 10 20 30'),
      [10, 11, 9, 13, 30, 31, 32, 33].map(sliding),
      '',
      undefined,
      0.9,
    );
    expect(parts.map((part) => part && Math.round(part.position[0]))).toEqual([10, 20, 30, 25, 0, null, null, null]);
  });

  it('spins rotors as time passes, about their own axis', () => {
    const at = (time) =>
      posed(
        flying('0 0 0 0 0 0 0 0 0 9 99 0 0 0 0 0 0 0'),
        [node('a', 'CLA 3'), node('b', 'CLA 24', 'PAX 0 0 1')],
        '',
        undefined,
        time,
      );
    const angle = 0.1 * (2 * Math.PI * 1.1 + 1.2 * Math.PI);
    expect([at(0.1)[0].forward, at(0.1)[1].right]).toEqual([
      near([-Math.sin(angle), 0, Math.cos(angle)]),
      near([Math.cos(angle), -Math.sin(angle), 0]),
    ]);
  });

  it('aims turrets by name, and ground guns from world axes', () => {
    const [turret] = posed(
      flying('0 0 0 0 0 0 0 0 0 9 0 0 0 0 0 0 0 0', '1 1.5 0.5 0'),
      [node('Top')],
      'NMTURRET 1\nTURRETNH 0 TOP',
    );
    expect(turret.forward).toEqual(near(axesOf([1.5, 0, 0]).forward));
    const gun = 'GROUNDOB X\nNUMGDREC 1 3\n0\n0 0 0 1 0 0\n0 5\n1.5 0.3 0 0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0\n0\n';
    const [, barrel] = posed(
      gun,
      [node('base', 'CLA 1', 'CLD barrel'), node('barrel', 'CLA 2')],
      '',
      axesOf([1, 0, 0]),
    );
    expect(barrel.forward).toEqual(near(axesOf([0.5, 0.3, 0]).forward));
  });
});

const square = (colour, kind = 'PLG') =>
  `Pict2\n${kind}\nCOL ${colour} 0 0\nVER 0 0\nVER 9 0\nVER 9 9\nVER 0 9\nENDO\nENDPICT`;
const item = (kind, file, position = '0 0 0 0 0 0') => `${kind}\nFIL "${file}"\nPOS ${position}\nEND\n`;
const HILL = 'TerrMesh\nNBL 1 1\nTMS 100 100\nBLO 0 R 1 9 9 9 2 9 9 9\nBLO 0\nBLO 0\nBLO 50\nEND';
const AREA = 'PST\nAREA LAND\nPNT 0 0 0\nPNT 100 0 0\nPNT 100 0 100\nPNT 0 0 100\nEND\n';
const MAP = `FIELD\nDEFAREA WATER\n${pack('h.ter', HILL)}${item('TER', 'h.ter')}${AREA}GOB\nNAM SAM\nIFF 3\nPOS 5 0 5 0 0 0\nEND\nGOB\nNAM TOWER\nPOS 9 0 9 0 0 0\nEND\n`;

describe('FLD', () => {
  it('paints a nested field over its parent, and higher markings apart', () => {
    const inner = `FIELD\n${pack('a.pc2', square(2))}${item('PC2', 'a.pc2')}`;
    const { model } = sceneryFrom(
      `FIELD\n${pack('in.fld', inner)}${item('FLD', 'in.fld')}${pack('a.pc2', square(1))}${item('PC2', 'a.pc2')}${item('PC2', 'a.pc2', '0 60 0 0 0 0')}${item('PC2', 'lights.pc2')}`,
      { 'lights.pc2': square(3, 'APL') },
    );
    expect(model.surfaces.map(({ layer, colours }) => [layer, colours[0], colours.at(-4)])).toEqual([
      ['ground', 1, 2],
      ['decal', 1, 1],
    ]);
    expect(model.lights.map(({ flash }) => flash[0])).toEqual([0, 0.25, 0.5, 0.75]);
  });

  it('counts hidden triangles for height but does not draw them', () => {
    const { model, map } = sceneryFrom(MAP);
    expect(model.source.triangles).toBe(1);
    expect(
      [
        [50, 20],
        [20, 50],
        [150, 50],
      ].map(([x, z]) => groundAt(map.ground, x, z)),
    ).toEqual([
      { elevation: 10, surface: 'land' },
      { elevation: 10, surface: 'land' },
      { elevation: 0, surface: 'water' },
    ]);
  });

  it('survives a field that includes itself, and a grid that lacks nodes', () => {
    const text = `FIELD\n${item('FLD', 'self.fld')}${pack('h.ter', 'TerrMesh\nNBL 99999 99999\nBLO 0')}${item('TER', 'h.ter')}`;
    expect(english(sceneryFrom(text, { 'self.fld': text }).model.warnings).join()).toMatch(
      /99999 by 99999 cells has 1 nodes.*nested more than 16 deep/,
    );
  });

  it("adds the map's objects only when asked, and never twice", () => {
    const { map } = sceneryFrom(MAP);
    const types = (text) => populated(parse(text), map).ground.map(({ id, type }) => id + type);
    expect(types('FIELDNAM M 0 0 0 0 0 0 FALSE\nGROUNDOB X')).toEqual(['G0X']);
    expect(types('FIELDNAM M 0 0 0 0 0 0 TRUE IFF:0\nGROUNDOB X')).toEqual(['G0X', 'G1TOWER']);
    expect(types('FIELDNAM M\nGROUNDOB SAM\nGNDPOSIT 5m 0m 5m')).toEqual(['G0SAM', 'G1TOWER']);
  });

  it('yields finite geometry whichever lines are lost or garbled', async () => {
    const damaged = (text) =>
      fc
        .array(fc.tuple(fc.nat(60), fc.constantFrom('', 'END', 'PCK x 0', 'POS 1e99 - #', 'TMS 0 0', 'STA', 'CLD')), {
          maxLength: 5,
        })
        .map((edits) => {
          const lines = text.split('\n');
          for (const [at, line] of edits) lines[1 + (at % (lines.length - 1))] = line;
          return lines.join('\n');
        });
    await fc.assert(
      fc.property(
        fc.oneof(damaged(MAP), damaged(dnm(node('a', 'FIL part.srf', 'CLD b'), node('b', 'FIL part.srf')))),
        (text) => {
          const { model, map } = sceneryFrom(text);
          return (
            model.surfaces.every(({ positions }) => positions.every(Number.isFinite)) &&
            (!map || Number.isFinite(groundAt(map.ground, 0, 0).elevation))
          );
        },
      ),
      { numRuns: 500 },
    );
  });

  it('answers on the command line', () => {
    const folder = scratchTree({
      'm.fld': MAP.replaceAll('\n', '\r\n'),
      'a.dnm': dnm(node('a', 'FIL Parts\\Wing.SRF')),
      'parts/wing.srf': TRIANGLE,
    });
    expect(
      hotwash(
        'inspect',
        join(folder, 'm.fld'),
        join(folder, 'a.dnm'),
        '--at',
        '50,20',
        '--at',
        '-5,0',
        '--json',
      ).json(),
    ).toMatchObject([
      {
        format: 'fld',
        ground: [
          { elevation: 10, surface: 'land' },
          { elevation: 0, surface: 'water' },
        ],
      },
      { format: 'dnm', triangles: 1, max: [1, 1, 0], warnings: [] },
    ]);
  });
});

describe('the game folder', () => {
  const LONG = 'A_NAME_THAT_RUNS_PAST_THIRTY_ONE_BYTES';
  const root = scratchTree({
    'Aircraft/AIR_mine.LST':
      '\ufeffUser\\A.DAT "user\\a model.srf" c.srf\r\n\r\nuser/b.dat user/bad.dnm c.srf\nuser/c.dat ../outside.srf c.srf',
    'user/a.dat': `REM x\r\nIDENTIFY "${LONG.replace('_', ' ')}"\r\n`,
    'user/A Model.srf': TRIANGLE,
    'user/b.dat': 'IDENTIFY BROKEN',
    'user/bad.dnm': 'not a model',
    'user/c.dat': 'IDENTIFY OUTSIDE',
  });
  const game = new GameAssets({ folders: [root] });
  const find = (type, ...substitutes) => game.vehicle({ kind: 'aircraft', type, substitutes });

  it('matches paths as Windows does, and names by 31 bytes', () => {
    expect(find(`${LONG.slice(0, 31).toLowerCase()}zzz`)).toMatchObject({
      value: { model: { format: 'srf' } },
      missing: [],
    });
  });

  it('follows SUBST, and lists each missing asset by file and cause', () => {
    expect(find('GONE', 'ALSO_GONE', LONG)).toMatchObject({
      value: { isStandIn: false },
      missing: [{ name: 'GONE', cause: { values: { substitute: LONG } } }],
    });
    expect(find('BROKEN')).toMatchObject({
      value: null,
      missing: [{ file: join(root, 'user/bad.dnm'), cause: { code: 'mesh.unknownFormat' } }],
    });
    expect(find('OUTSIDE').missing).toMatchObject([{ file: '../outside.srf', cause: { code: 'game.fileMissing' } }]);
  });

  it('lets no path out of its root', () => {
    const paths = new PathFinder();
    expect(
      ['..\\user\\b.dat', '../user/../user/b.dat', join(root, 'user/b.dat'), 'x/../b.dat'].map((path) =>
        paths.find(join(root, 'user'), path),
      ),
    ).toEqual([null, null, null, null]);
  });

  it('follows a symbolic link only within its root, or into a folder that the user has added', ({ skip }) => {
    const outside = scratchTree({ 'secret.srf': TRIANGLE });
    const game = scratchTree({ 'real/a.srf': TRIANGLE });
    try {
      symlinkSync(outside, join(game, 'out'), 'junction');
    } catch (error) {
      skip(error.code === 'ENOTSUP', 'Wine has no junctions');
      throw error;
    }
    symlinkSync(join(game, 'real'), join(game, 'in'), 'junction');
    const find = (trusted) =>
      ['in/a.srf', 'out/secret.srf'].map((path) => new PathFinder(trusted).find(game, path) !== null);
    expect([find([]), find([outside])]).toEqual([
      [true, false],
      [true, true],
    ]);
    expect(filesOfArea({ root: game, path: 'out\\*.*' }).meshes).toEqual([]);
  });

  it('takes no network share for a path', () => {
    expect(
      ['\\\\server\\share\\b.dat', '//server/share/b.dat'].map((path) => new PathFinder().find(root, path)),
    ).toEqual([null, null]);
  });

  it('knows the usual places of each system', () => {
    const list = (folder) => ({ '/Applications': ['Mail.app', 'Ysflight.app'] })[folder] ?? [];
    const on = (platform, home, env = {}) => usualFolders({ platform, home, env, list });
    expect(on('win32', 'C:\\Users\\a', { 'ProgramFiles(x86)': 'C:\\P' })).toEqual([
      'C:\\P\\YSFLIGHT.COM\\YSFLIGHT',
      'C:\\Users\\a\\Documents\\YSFLIGHT.COM\\YSFLIGHT',
    ]);
    expect(on('darwin', '/Users/a')).toEqual([
      '/Applications/Ysflight.app/Contents/Resources',
      '/Users/a/Documents/YSFLIGHT.COM/YSFLIGHT',
    ]);
    expect(on('linux', '/home/a')).toEqual([
      '/home/a/YSFLIGHT.COM/ysflight',
      '/home/a/Documents/YSFLIGHT.COM/YSFLIGHT',
    ]);
  });

  it.skipIf(!DATA)("finds an add-on beside its replay, and a mission's start positions", () => {
    const library = new GameAssets({ folders: [dataFile('game')] });
    library.lookAround(dataFile('community/rc-pack/User/Kzs/M/RC/demo/rc-demo.yfs'));
    expect(library.vehicle({ kind: 'aircraft', type: 'RC-HELICOPTER', substitutes: [] }).value.model.format).toBe(
      'dnm',
    );
    const mission = parse('FIELDNAM ATSUGI_AIRBASE 0 0 0 0 0 0 FALSE\nAIRPLANE X\nSTARTPOS NA ON_CARRIER1');
    expect(populated(mission, library.map(mission.field).value.map).aircraft[0].startPosition).toEqual(
      near([3391.2, 30.31, -38150.2]),
    );
  });
});
