import { expect, it } from 'vitest';
import { readReplay } from '#electron/files/read-replay';
import { IDENTITY } from '#shared/geometry/transform';
import { cloudBands } from '#shared/model/replay/clouds';
import { weatherHistory } from '#shared/model/replay/weather';
import { isOpenLand } from '#shared/model/world/open-land';
import { localeOf } from '#shared/text/locale';
import { logOf, withoutRoutine } from '#shared/text/log';
import { describeCeiling } from '#shared/text/weather';
import { windOn } from '../../renderer/features/weather/weather-series';
import { crowdOf, drawCrowd } from '../../renderer/scene/layers/crowds';
import { QualityGovernor } from '../../renderer/scene/quality';
import { DATA, dataFile } from '../support/files';
import { pack, sceneryFrom } from '../support/scenery';
import { event, flight, parse, replayText, sortie } from '../support/yfs';

const square = (colour, x, half, more = '') =>
  `PLG\nCOL ${colour}\n${more}${[
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ]
    .map(([u, v]) => `VER ${x + u * half} ${v * half}\n`)
    .join('')}ENDO\n`;
const drawing = (name, shapes, more = '') =>
  `${pack(name, `Pict2\n${shapes}ENDPICT`)}PC2\nFIL ${name}\nPOS 0 0 0 0 0 0\n${more}END\n`;

it("keeps a map's LOD and DST, each from the middle of what it is on", () => {
  const shapes = square('1 1 1', 0, 10, 'DST 500\n') + square('1 1 1', 200, 10);
  const { reach } = sceneryFrom(
    `FIELD\n${drawing('a', shapes, 'LOD 3000\n')}${drawing('b', square('1 1 1', 0, 9, 'DST 0\n'))}`,
  ).model.surfaces[0];
  expect([0, 6, 12].map((corner) => [...reach.subarray(4 * corner, 4 * corner + 2)])).toEqual([
    [500, 0],
    [3000, 100],
    [0, 0],
  ]);
});

it('keeps trees off water, runways and grey pavement', () => {
  const shapes = square('0 150 0', 0, 1000) + square('0 0 200', 300, 50) + square('99 99 99', 600, 50);
  const { map, model } = sceneryFrom(
    `FIELD\nGND 0 0 200\n${drawing('a', shapes)}RGN\nARE -20 -500 20 500\nPOS -300 0 0 0 0 0\nID 1\nEND\n`,
  );
  expect([0, 300, 600, -300, -330, -400, 2000].map((x) => isOpenLand(map, [model], x, 1))).toEqual([
    true,
    false,
    false,
    false,
    false,
    true,
    false,
  ]);
});

it.each([
  [1, ['whole', 'whole', 'billboard']],
  [0.5, ['whole', 'billboard', 'billboard']],
])('draws trees 50, 200 and 400 m away at %d of full resolution as %j', (resolution, expected) => {
  const bounds = { min: [-5, 0, -5], max: [5, 15, 5] };
  const tree = { name: 'whole', bounds, levels: [{ model: { name: 'billboard' }, from: 300 }] };
  const spots = [50, 200, 400].map((ahead) => [0, ahead, 0, 1]);
  const drawn = [];
  const stage = { crowd: (model) => () => drawn.push(model.name) };
  const view = { eye: IDENTITY, width: 960, height: 720, focal: 800 };
  drawCrowd(
    stage,
    view,
    crowdOf(tree, spots, () => 0),
    resolution,
  );
  expect(drawn).toEqual(expected);
});

it('folds a weather event that changes nothing', () => {
  const events = ['DAY', 'NIGHT', 'NIGHT', 'DAY'].map((light, i) => event('ENVCHG', i, `ENV ${light}`));
  const log = logOf(parse(replayText({ events })), null, localeOf('en'));
  expect([log.length, withoutRoutine(log).map(({ time }) => time)]).toEqual([4, [1, 3]]);
});

it('gives a wind from the north-east as on the nose and from the right, flying north', () => {
  const events = [event('WNDCHG', 0, 'WIND -3m/s 0m/s -4m/s')];
  const replay = parse(replayText({ events, objects: [sortie({ samples: flight(0, 9, () => ({})) })] }));
  expect(windOn(replay.aircraft[0].track, weatherHistory(replay), 8)).toEqual([expect.closeTo(4), expect.closeTo(3)]);
});

it.skipIf(!DATA)('finds the base and top of solid clouds, and the ceiling under them', async () => {
  const { clouds, weather } = await readReplay(dataFile('replays/landing-crosswind.yfs'));
  expect([clouds.length, cloudBands(clouds)]).toEqual([12, [{ kind: 'solid', base: 3600, top: 4400 }]]);
  const metric = localeOf('en', 'metric');
  expect([weather.layers, []].map((layers) => describeCeiling(layers, clouds, metric))).toEqual([
    'Ceiling 600 m',
    'Cloud base 3,600 m',
  ]);
});

it.each([
  ['a fast PC', () => 1000 / 60, 1],
  ['a slow one', (resolution) => 10 + 50 * resolution ** 2, 0.5],
  ['a screen at 30 Hz', () => 1000 / 30, 1],
])('on %s, automatic quality settles at what holds the frame rate', (_, costOf, usual) => {
  const governor = new QualityGovernor();
  const chosen = [];
  for (let now = 0; now < 120_000; now += costOf(chosen.at(-1))) chosen.push(governor.next(now).resolution);
  expect(chosen.filter((resolution) => resolution === usual).length / chosen.length).toBeGreaterThan(0.9);
});

it('draws a paused view coarsely on a slow PC only while it moves', () => {
  const slow = new QualityGovernor(true);
  expect(slow.paused(0, false).resolution).toBe(1);
  expect(slow.paused(1000, true).resolution).toBeLessThan(1);
  expect(slow.paused(1050, false).resolution).toBeLessThan(1);
  expect(slow.paused(1500, false)).toEqual({ resolution: 1, hasEffects: true });
  expect(new QualityGovernor().paused(0, true).resolution).toBe(1);
});
