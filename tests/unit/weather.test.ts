import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { weatherAt, weatherHistory, windDrift } from '#shared/model/replay/weather';
import { localeOf } from '#shared/text/locale';
import { formatTime, parseTime } from '#shared/text/units';
import { describeWind } from '#shared/text/weather';
import { bearingLine, thinned } from '../../renderer/common/charts/series';
import { event, parse, replayText } from '../support/yfs';

const history = (...events) => weatherHistory(parse(replayText({ events: [event('TXTEVT', 0, 'TXT a'), ...events] })));

it('ramps the wind at 4 m/s each second, from wherever a change finds it', () => {
  const weather = history(event('WNDCHG', 10, 'WIND 20m/s 0m/s 0m/s'), event('WNDCHG', 12, 'WIND 8m/s 0m/s 8m/s'));
  expect([10, 11, 12, 13, 99].map((time) => weatherAt(weather, time).wind)).toEqual([
    [0, 0, 0],
    [4, 0, 0],
    [8, 0, 0],
    [8, 0, 4],
    [8, 0, 8],
  ]);
  expect(windDrift(weather, 15)).toEqual([32, 0, 16]);
});

it('ramps visibility at 10 km each second, and changes light at once', () => {
  const weather = history(event('VISCHG', 10, 'VISI 5km'), event('ENVCHG', 10.5, 'ENV NIGHT'));
  expect([10, 11, 12].map((time) => weatherAt(weather, time))).toMatchObject([
    { visibility: 20_000, night: false },
    { visibility: 10_000, night: true },
    { visibility: 5000 },
  ]);
});

it('says wind as pilots do', () => {
  expect(describeWind([5, 0, 0], localeOf('en', 'aviation'))).toBe('from 270° at 10 kt');
  expect(describeWind([0, -1, -5], localeOf('en', 'metric'))).toBe('from 360° at 5.0 m/s, sinking 1.0 m/s');
  expect(describeWind([0, 0, 0], localeOf('en', 'aviation'))).toBe('calm');
});

it('breaks a direction line at north', async () => {
  expect(
    bearingLine([
      { x: 0, y: 350 },
      { x: 4, y: 30 },
    ]),
  ).toEqual([
    { x: 0, y: 350 },
    { x: 1, y: 360 },
    { x: 1, y: NaN },
    { x: 1, y: 0 },
    { x: 4, y: 30 },
  ]);
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 359 })), (bearings) =>
      bearingLine(bearings.map((y, x) => ({ x, y }))).every(({ y }, i, line) => !(Math.abs(y - line[i - 1]?.y) > 180)),
    ),
  );
});

it('keeps peaks when it thins a line', () => {
  const points = Array.from({ length: 10_000 }, (_, x) => ({ x, y: x === 4321 ? 9 : x === 777 ? -3 : 1 }));
  const kept = thinned(points, [0, 10_000], 50);
  expect(kept.length).toBeLessThan(250);
  expect(kept).toEqual(expect.arrayContaining([points[777], points[4321]]));
});

it('reads back the times that it writes', async () => {
  expect([formatTime(192.4), formatTime(3599.99), formatTime(3723, 0), parseTime('soon')]).toEqual([
    '03:12.4',
    '59:59.9',
    '1:02:03',
    null,
  ]);
  await fc.assert(
    fc.property(fc.nat(5_000_000), (ticks) => Math.abs(parseTime(formatTime(ticks / 100, 2)) - ticks / 100) < 1e-6),
  );
});
