// Damages a small file of each format at random. HOTWASH_FUZZ sets how many cases each gets.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { DECODERS } from '#electron/files/images';
import { GameAssets } from '#electron/game/assets';
import { analyse } from '#shared/analysis/analyse';
import { weaponsLeft } from '#shared/analysis/weapons-left';
import { ImageCache, NO_ASSETS } from '#shared/formats/assets';
import { readBglHeader } from '#shared/formats/bgl';
import { readDat, readStartPositions } from '#shared/formats/dat';
import { emptyLibrary } from '#shared/formats/library/schema';
import { readTree } from '#shared/formats/speedtree/tree';
import { readVis, writeVis } from '#shared/formats/vis';
import { Warnings } from '#shared/formats/warnings';
import { PilotNamesSchema } from '#shared/logbook/logbook';
import { FormatError } from '#shared/model/errors';
import { parseNotes } from '#shared/notes/parse';
import { hotwash } from '../support/cli';
import { ROOT, scratchFile, scratchTree } from '../support/files';
import { bmpBytes, ddsBytes, tgaBytes } from '../support/images';
import { pack, sceneryFrom } from '../support/scenery';
import { smallTree } from '../support/speedtree';
import { event, flight, parse, replayText, sortie } from '../support/yfs';
import * as fc from 'fast-check';
import { encode as encodeJpeg } from 'jpeg-js';

const CASES = Number(process.env.HOTWASH_FUZZ ?? 1000);

const SRF = 'SURF\nV 0 0 0 R\nV 1 0 0\nV 0 1 0\nV 1 1 1\nF\nC 255 0 0\nN 0 0 0 0 0 1\nV 0 1 2 3\nE\nZA 0 128\nZL 0\nE';
const node = (name, more) =>
  `SRF "${name}"\nFIL a.srf\nCLA 0\nNST 2\nSTA 0 0 0 0 0 0 1\nSTA 0 1 0 0 9000 0 0\nPOS 0 0 0 0 0 0 1\nCNT 0 0 0\n${more}\nEND\n`;
const TERRAIN = 'TerrMesh\nNBL 1 1\nTMS 100 100\nBLO 5 R 1 9 9 9 1 9 9 9\nBLO 6\nBLO 7\nBLO 8\nEND';
const DRAWING =
  'Pict2\nPLG\nCOL 1 2 3\nDST 900\nVER 0 0\nVER 9 0\nVER 9 9\nENDO\nPST\nCOL 1 2 3\nVER 5 5\nENDO\nENDPICT';
const item = (kind, file) => `${kind}\nFIL "${file}"\nPOS 1 2 3 100 0 0\nLOD 5000\nID 1\nEND\n`;
const FACE = 'TriangleTex 0,0,0, 0,9,0, 9,9,0, 0,0, 0,1, 1,1, a;b|c+0.4, false, true, true, $FF|2, true, 0, true';
const samples = (x) => flight(0, 0.3, (time) => ({ at: [x, 900, 200 * time], state: time > 0.2 ? 4 : 0 }));

const FLOWN = parse(replayText({ objects: [sortie({ samples: samples(0) })] }));

const asScenery = (bytes) => sceneryFrom(bytes.toString());

const GAME_FILES = {
  'aircraft/air.lst': 'a.dat a.srf a.srf',
  'scenery/sce.lst': 'MAP a.fld a.stp',
  'a.dat': 'IDENTIFY A\nCARRIER a.acp',
  'a.acp': '',
  'a.srf': SRF,
  'a.fld': 'FIELD\n',
  'a.stp': '',
};
const GAME = scratchTree(GAME_FILES);
function inGame(files) {
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(GAME, name), bytes);
  const game = new GameAssets({ folders: [GAME] });
  const found = [
    game.vehicle({ kind: 'aircraft', type: 'A', substitutes: [] }),
    [...game.dataFor(null, new Map([['A', { kind: 'aircraft', type: 'A', substitutes: [] }]])).types],
    game.map({ name: 'MAP', position: [0, 0, 0], attitude: [0, 0, 0] }),
  ];
  for (const name of Object.keys(files)) writeFileSync(join(GAME, name), GAME_FILES[name]);
  return found;
}

const PIXELS = { width: 4, height: 2, data: Buffer.alloc(32, 200) };
const IMAGES = {
  bmp: bmpBytes(
    [[0, 1, 0, 1]],
    [
      [0, 0, 0],
      [9, 9, 9],
    ],
  ),
  tga: tgaBytes([
    [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ],
  ]),
  png: PNG.sync.write(PIXELS),
  jpg: encodeJpeg(PIXELS).data,
  dds: ddsBytes('DXT5', Buffer.alloc(16, 77)),
};
/** A texture that cannot be read is a warning. One that can must have as many pixels as it says. */
const asTexture = (ending) => (bytes) => {
  const image = new ImageCache({ image: () => DECODERS[ending](bytes) }, new Warnings()).get('a', 1);
  expect(image?.rgba.length ?? 0).toBe(image ? image.width * image.height * 4 : 0);
  return image && [image.width, image.height];
};

const FORMATS = {
  YFS: [
    replayText({
      events: [event('WNDCHG', 0.1, 'WIND 1m/s 0m/s 0m/s'), event('WPNCFG', 0, 'AIRID 1', 'CFG AIM9 2')],
      objects: [sortie({ samples: samples(0) }), sortie({ tag: 2, samples: samples(9) })],
      launches: ['0.1 1 0 900 20 0 0 0\n200 500 12 A0 N\n340 1.5 0.5 1'],
      kills: ['1 A0 A1 N 9 900 50 0.25'],
      explosions: ['0.25 9 900 50 2 1 9 A0 1 0'],
      tail: 'WEATHERX\nCONSTWIND 1m/s 0m/s 0m/s\nVISIBILIT 900m\nCLOUDLAYER OVC 100m 200m\nENDWEATHER\n',
    }),
    (bytes) => {
      const replay = parse(bytes);
      return [replay.aircraft, replay.launches, replay.weather, replay.kills, analyse(replay).losses];
    },
  ],
  SRF: [SRF, asScenery],
  DNM: [`DYNAMODEL\nDNMVER 2\n${pack('a.srf', SRF)}${node('a', 'NCH 1\nCLD "b"')}${node('b', 'NCH 0')}END`, asScenery],
  FLD: [
    `FIELD\nGND 0 99 0\nSKY 0 0 99\n${pack('t.ter', TERRAIN)}${pack('p.pc2', DRAWING)}${pack('s.srf', SRF)}${item('TER', 't.ter')}${item('PC2', 'p.pc2')}${item('SRF', 's.srf')}RGN\nARE -1 -1 1 1\nPOS 0 0 0 0 0 0\nID 1\nEND\n`,
    asScenery,
  ],
  DAT: [
    'IDENTIFY "A"\nHTRADIUS 8m\nCOCKPITP 0m 1m 4m\nAFTBURNR TRUE\nSMOKEGEN 0m 0m -5m\n' +
      'HRDPOINT 1m 0m 0m AIM9*2 FUEL&900 $INTERNAL\nAAMSLOT_ 2m 0m 0m\nLOADWEPN AIM9 3\nINITIGUN 90\nMAXNMFLR 9\nWPNSHAPE AIM9 STATIC a.srf\n',
    (bytes) => {
      const data = readDat(bytes.toString());
      return [data, weaponsLeft(FLOWN, FLOWN.aircraft[0], data, 1)];
    },
  ],
  MSH: [
    `Group\nName a\nMesh\nLoc 1, 2, 3\nHeading 0, 9, 0\nSize 1, 2, 1\n${FACE}\nEnd\nLight\nColor $FF\nRadius 50\nFlicker 20\nEnd\nEnd`,
    asScenery,
  ],
  SCN: [
    `ZoneType Outdoor\nElevationGrid 0, 0, 0, 64, 64, 9, 2, 2\nElevationGridHeights 0, 3, 1, 2, 3, 4\nWater2 5, lava, true, true, 9, 1, 2, 30, 40, a, false, 0, true\nMesh\n${FACE}\nEnd`,
    asScenery,
  ],
  SRT: [
    smallTree('', { billboard: 'a' }),
    (bytes) => readTree(bytes, { ...NO_ASSETS, image: () => DECODERS.tga(IMAGES.tga) }),
  ],
  VIS: [
    writeVis({
      ...emptyLibrary().world,
      tags: ['A=B'],
      areas: [{ title: 'T', path: 'P', layer: 10, active: true, protected: true }],
    }),
    readVis,
  ],
  STP: [
    'N RW36\nC POSITION 1m 2ft 3m\nC ATTITUDE 90deg 0deg 0deg\n',
    (bytes) => [...readStartPositions(bytes.toString())],
  ],
  LST: [
    'a.dat "a.srf" c.srf\nMAP a.fld a.stp a.yfs\n',
    (bytes) => inGame({ 'aircraft/air.lst': bytes, 'scenery/sce.lst': bytes }),
  ],
  ACP: [
    'a.srf\na.srf\na.srf\na.srf\nILS -6.5m 30.3m -137m 190deg 5deg 0deg 6000m\n',
    (bytes) => inGame({ 'a.acp': bytes }),
  ],
  notes: [
    readFileSync(join(ROOT, 'tests/fixtures/demo-v1.hotwash.json')),
    (bytes) => parseNotes(new TextDecoder().decode(bytes)).entries,
  ],
  ...Object.fromEntries(Object.entries(IMAGES).map(([ending, bytes]) => [ending, [bytes, asTexture(ending)]])),
  'plain dds': [ddsBytes('', Buffer.alloc(64, 77)), asTexture('dds')],
  pilots: [
    readFileSync(join(ROOT, 'tests/fixtures/pilots-v1.json')),
    (bytes) => v.safeParse(v.pipe(v.string(), v.parseJson(), PilotNamesSchema), bytes.toString()).success,
  ],
  BGL: [Buffer.alloc(128, 0), readBglHeader],
};

const WORDS = [
  '',
  '\n',
  '-1',
  '0',
  '99999999999',
  '1e38',
  '1e308',
  '-1.#IND',
  'nan',
  'Infinity',
  '"',
  '\0',
  '\xff\xff\xff\x7f',
  '\xff',
];
const edits = fc.array(fc.tuple(fc.nat(3), fc.noBias(fc.nat()), fc.noBias(fc.nat()), fc.constantFrom(...WORDS)), {
  minLength: 1,
  maxLength: 4,
});

/** Overwrites bytes, replaces a word, copies one line over another, or cuts the end off. */
function damaged(text, [kind, place, other, word]) {
  const at = place % (text.length || 1);
  if (kind === 0) return text.slice(0, at) + word + text.slice(at + word.length);
  if (kind === 3 && other % 4 === 0) return text.slice(0, at);
  const parts = text.split(kind === 2 ? /(\n)/ : /([ ,\n]+)/);
  const pick = (number) => 2 * (number % Math.ceil(parts.length / 2));
  return parts.with(pick(place), kind === 2 ? parts[pick(other)] : word).join('');
}

function firstUnsound(value, path = '') {
  if (typeof value === 'number') return Number.isFinite(value) ? null : path;
  if (ArrayBuffer.isView(value)) return value.every(Number.isFinite) ? null : path;
  for (const [key, part] of value && typeof value === 'object' ? Object.entries(value) : []) {
    const found = firstUnsound(part, `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

it.each(Object.entries(FORMATS))(
  'a damaged %s is refused with a cause, or read to finite numbers',
  async (_, [whole, read]) => {
    const text = Buffer.from(whole).toString('latin1');
    expect(firstUnsound(read(Buffer.from(whole)))).toBeNull();
    const files = edits.map((list) => list.reduce(damaged, text));
    await fc.assert(
      fc.property(files, (file) => {
        try {
          expect(firstUnsound(read(Buffer.from(file, 'latin1')))).toBeNull();
        } catch (error) {
          if (!(error instanceof FormatError)) throw error;
        }
      }),
      { seed: 1, numRuns: CASES },
    );
  },
  120_000 + CASES * 10,
);

it('names the same cause for a long file that is no replay, packed or not', () => {
  const text = Array.from({ length: 1e6 }, (_, i) => i).join('\n');
  const [plain, packed] = [text, gzipSync(text)].map(
    (content) => hotwash('summary', scratchFile('a.yfs', content)).stderr.split('a.yfs')[1],
  );
  expect([plain, packed]).toEqual([expect.stringMatching(/not a/), plain]);
});
