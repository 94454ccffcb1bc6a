// A file past a limit must be refused, and one within them read, by the real command under a cap on memory and on time.
import { spawnSync } from 'node:child_process';
import { appendFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { readReplay } from '#electron/files/read-replay';
import { english } from '../support/english';
import { DEMO, ROOT, scratchFile, scratchTree, unzipped } from '../support/files';
import { onlineMatch } from '../support/online-match';
import { pack } from '../support/scenery';
import { flight, replayText, sortie } from '../support/yfs';

/** 1.5 GB, and the half gigabyte that V8 reserves on each of two threads, which counts though it is not used. */
const MOST_BYTES = 2.6e9;

function capped(...values) {
  const command = [process.execPath, '--max-old-space-size=900', join(ROOT, 'out/main/cli.js'), ...values];
  const [program, ...rest] = process.platform === 'linux' ? ['prlimit', `--data=${MOST_BYTES}`, ...command] : command;
  return spawnSync(program, rest, { encoding: 'utf8', timeout: 40_000 });
}

const HEAD = 'YFSVERSI 20180930\n';
const fan = (corners) => `SURF\nV 0 0 0\nV 1 0 0\nV 0 1 0\n${corners}`;
const face = (corners) => `F\nV${' 0'.repeat(corners)}\nE\n`;
const nested = (depth) =>
  depth
    ? `FIELD\n${pack('f.fld', nested(depth - 1))}${'FLD\nFIL f.fld\nEND\n'.repeat(9)}`
    : `FIELD\n${'GND 0 0 0\n'.repeat(500)}`;

it.each([
  ['a.yfs', /line 2 is over 16 MB/, () => HEAD + 'x'.repeat(2e7)],
  ['a.yfs', /5,000,000 lines/, () => HEAD + '\n'.repeat(6e6)],
  ['a.yfs', /50,000 objects/, () => HEAD + 'AIRPLANE A\n'.repeat(1e5)],
  ['a.yfs', /2,000 aircraft at one time/, () => HEAD + sortie({ samples: [{ time: 0 }, { time: 1 }] }).repeat(2001)],
  ['a.yfs', /500,000 explosions/, () => `${HEAD}EXPRECOR\nNUMRECO 1\n${'1 0 0 0 1 1 1\n'.repeat(6e5)}`],
  ['a.yfs', /500,000 kills/, () => `${HEAD}BULRECOR\nKILLCREDIT 1 1\n${'0 0 0 0 0 0 1\n'.repeat(6e5)}`],
  ['a.yfs', /5,000,000 launches/, () => `${HEAD}BULRECOR\nNUMRECO 1\n${'0 0 0 0 0 0 0 0\n0 0 0\n'.repeat(5.1e6)}`],
  ['a.yfs', /1,000,000 cloud corners/, () => `${HEAD}CLOUDCFG\n1\n2000000\n0 0 0\n${'0 0 0\n'.repeat(2e6)}`],
  [
    'a.yfs.gz',
    /unpacks to over 200 times its size/,
    () => {
      const blank = gzipSync(Buffer.alloc(1 << 24, `REM ${'x'.repeat(999)}\n`));
      return Buffer.concat([gzipSync(HEAD), ...Array(100).fill(blank)]);
    },
  ],
  ['a.srf', /5,000,000 lines/, () => `SURF${'\n'.repeat(5e7)}`],
  ['a.srf', /bytes in one line/, () => `SURF\nV${' 0'.repeat(1e7)}`],
  ['a.srf', /3,000,000 vertices and faces/, () => fan('V 0 0 0\n'.repeat(4e6))],
  ['a.srf', /20,000 corners in one polygon/, () => fan(face(1e6))],
  ['a.srf', /2,000,000 triangles/, () => fan(face(1e4).repeat(300))],
  ['a.dnm', /4,096 parts/, () => `DYNAMODEL\n${'SRF a\nEND\n'.repeat(5000)}`],
  [
    'a.dnm',
    /3,000,000 vertices and faces/,
    () => `DYNAMODEL\n${pack('a.srf', fan('V 0 0 0\n'.repeat(1e5)))}${'SRF a\nFIL a.srf\nEND\n'.repeat(4000)}`,
  ],
  ['a.fld', /counting each use of a part/, () => nested(12)],
])('%s is refused for %s', (name, cause, content) => {
  const file = scratchFile(name, content());
  const { status, stderr } = capped(name.includes('yfs') ? 'summary' : 'inspect', file);
  rmSync(file);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(new RegExp(`^hotwash: .*${name}: .*${cause.source}.*\n$`)),
  ]);
});

it('reads a type with a million lines of weapons, and a map with 100,000 distance limits', () => {
  const shape = 'TRI\nDST 900\nVER 0 0\nVER 9 0\nVER 0 9\nENDO\n';
  const game = scratchTree({
    'aircraft/air.lst': 'a.dat a.srf a.srf',
    'a.dat': `IDENTIFY A\n${'HRDPOINT 0m 0m 0m AIM9*999999\nLOADWEPN AIM9 999999\n'.repeat(5e5)}`,
    'a.yfs': replayText({ objects: [sortie({ type: 'A', samples: [{ time: 0 }, { time: 1 }] })] }),
    'a.fld': `FIELD\n${pack('p', `Pict2\n${shape.repeat(1e5)}ENDPICT`)}PC2\nFIL p\nLOD 5000\nEND\n`,
  });
  const [row] = JSON.parse(capped('telemetry', join(game, 'a.yfs'), '--game', game, '--object', 'A0', '--json').stdout);
  const [map] = JSON.parse(capped('inspect', join(game, 'a.fld'), '--json').stdout);
  expect([row.stores.AIM9, map.triangles]).toEqual([500 * 999_999, 1e5]);
});

it.each([
  ['inspect', 'a.srf', 300e6, 'it is larger than 256 MB'],
  ['summary', 'a.yfs', 9e9, 'it is larger than 8 GB'],
])('%s refuses %s by its size', (command, name, size, cause) => {
  const file = scratchFile(name, HEAD);
  truncateSync(file, size);
  expect(capped(command, file).stderr).toContain(`${name}: ${cause}`);
  rmSync(file);
});

const each = (count, text) => Array.from({ length: count }, (_, i) => text(i));
const VIPER = sortie({ samples: flight(0, 2, (time) => ({ at: [time * 200, 1000, 0] })) });

it.each([
  [
    'a flat mesh that is set on the ground',
    { triangles: 100_002, min: [0, 0, 1], max: [64, 64, 1] },
    () => ({
      'a.scn':
        'ZoneType 1\nElevationGrid 0,0,0,64,64,2,2\nElevationGridHeights 0,4,1,1,1,1\n' +
        'MeshLibraryReference\nMeshObject hut\nLoc 20,20,500\nEnd\n',
      'hut.msh': `Group\nName hut\nMesh\n${'Triangle 0,0,0, 1,0,0, 0,1,0\n'.repeat(1e5)}End\nEnd\n`,
    }),
  ],
  [
    'a long chain of parts that all claim the same children',
    { parts: 4000 },
    () => ({
      'a.dnm': `DYNAMODEL\nDNMVER 1\n${each(2000, (i) => `SRF c${i}\nCLD c${i + 1}\nCLD x\nEND\n`).join('')}${'SRF x\nEND\n'.repeat(2000)}`,
    }),
  ],
  [
    'areas that lie over one another, of which the last counts',
    { ground: [{ surface: 'water' }] },
    () => ({
      'a.fld': `FIELD\n${each(2e5, (i) => `PST\nAREA ${i < 2e5 - 1 ? 'LAND' : 'WATER'}\nPNT 0 0 0\nPNT 9 0 0\nPNT 0 0 9\nEND\n`).join('')}`,
    }),
  ],
])('reads %s', (_, expected, content) => {
  const files = content();
  const { stdout } = capped('inspect', join(scratchTree(files), Object.keys(files)[0]), '--at', '1,1', '--json');
  expect(JSON.parse(stdout)).toMatchObject([expected]);
});

it('reads more sorties than may fly at one time, if they fly in turn', async () => {
  const objects = each(4000, (i) => sortie({ samples: [{ time: i }, { time: i + 1999.5 }] }));
  expect((await readReplay(scratchFile('a.yfs', replayText({ objects })))).aircraft).toHaveLength(4000);
});

it('opens a replay beside notes with endless landmarks', () => {
  const landmark = { name: 'Viper', type: 'F-16C_FIGHTINGFALCON', time: 1, position: [200, 1000, 0] };
  const notes = { hotwashNotes: 1, fingerprints: ['other'], landmarks: Array(2e5).fill(landmark), entries: [] };
  const folder = scratchTree({ 'a.yfs': replayText({ objects: [VIPER] }), 'a.hotwash.json': JSON.stringify(notes) });
  const { stdout } = capped('summary', join(folder, 'a.yfs'), '--json');
  expect(JSON.parse(stdout)).toMatchObject({ aircraft: [{ pilot: 'Viper' }], warnings: [] });
});

const spiral = (corners) =>
  each(corners, (i) => {
    const [step, radius] = i < corners / 2 ? [i, 10] : [corners - i, 15];
    return `V ${(step + radius) * Math.cos(step * 0.3)} 0 ${(step + radius) * Math.sin(step * 0.3)}\n`;
  }).join('');
const tree = (i) =>
  `GROUNDOB TREE FALSE\nNUMGDREC 2 0\n${[0, 2].map((time) => `${time}\n${200 + (time * i) / 1e4} 1000 0 0 0 0\n0 1\n0 0 0\n`).join('')}`;

it.each([
  [
    'kills and fireballs in one moment',
    'working out the debrief',
    () => ({
      'a.yfs': replayText({
        objects: [VIPER],
        kills: each(2e5, () => '1 A0 A0 P 200 1000 0 1'),
        explosions: each(2e5, () => '1 9000 1000 0 1 1 10 A0 1 0'),
      }),
    }),
  ],
  [
    'hits among objects on one spot',
    'working out the debrief',
    () => ({
      'a.yfs': replayText({
        objects: [VIPER, ...each(2e4, tree)],
        explosions: each(2e4, () => '1 200 1000 0 5 3 3 N 1 0'),
      }),
    }),
  ],
  [
    'missiles among flares',
    'working out the debrief',
    () => ({
      'a.yfs': replayText({
        objects: [VIPER],
        launches: [
          ...each(1e4, () => '0 5 0 9000 0 0 0 0\n100 1000 0 A0 N'),
          ...each(1e4, () => '0 1 0 1000 -3000 0 0 0\n300 5000 12 N N\n1020 1.5 0.5 0'),
        ],
      }),
    }),
  ],
  [
    'events that all mean one of many objects',
    'reading it',
    () => ({
      'a.yfs': replayText({
        objects: each(4e4, () => 'AIRPLANE A\n'),
        events: each(1e5, () => 'PLRAIR 1 0\nOBJID 0\nENDEVT\n'),
      }),
    }),
  ],
  [
    'moving objects on one spot, in a merge',
    'merging the files',
    () => {
      const { views } = onlineMatch(1, { pilots: 2, seconds: 40 });
      return Object.fromEntries(views.map((view, i) => [`${i}.yfs`, view.text({ ground: each(2e4, tree) })]));
    },
  ],
  [
    'a polygon that winds round and round',
    'reading it',
    () => ({ 'a.srf': `SURF\n${spiral(2e4)}F\nV ${each(2e4, (i) => i).join(' ')}\nE\n` }),
  ],
])('refuses %s by the work counted, whatever the load on the machine', (_, doing, content) => {
  const files = content();
  const folder = scratchTree(files);
  const { status, stderr } = capped(...('a.srf' in files ? ['inspect', join(folder, 'a.srf')] : ['summary', folder]));
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining(`: ${doing} takes far more work than a real file of its size`),
  ]);
});

it('refuses to export years of flight', () => {
  const file = scratchFile('a.yfs', replayText({ objects: [sortie({ samples: [{ time: 0 }, { time: 9e8 }] })] }));
  expect(capped('export', file, '-o', `${file}.acmi`).stderr).toContain('longer than a week');
});

it('keeps what is whole of a file that is still being written', async () => {
  const whole = unzipped(DEMO);
  const file = scratchFile('growing.yfs', whole.subarray(0, 1_500_001));
  let written = 1_500_001;
  const replay = await readReplay(file, {
    onProgress: () => appendFileSync(file, whole.subarray(written, (written += 1001))),
  });
  const complete = await readReplay(DEMO);
  expect(english(replay.warnings)).toEqual([expect.stringMatching(/cut off: it ends at line \d+/)]);
  const { x } = replay.aircraft.at(-1).track;
  expect(x).toEqual(complete.aircraft[replay.aircraft.length - 1].track.x.subarray(0, x.length));
});
