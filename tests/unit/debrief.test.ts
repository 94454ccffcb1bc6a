import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse } from '#shared/analysis/analyse';
import { flightDataAt } from '#shared/analysis/flight-data';
import { pairDataAt } from '#shared/analysis/pair';
import { repairTimes } from '#shared/analysis/repair-times';
import { scoresOf } from '#shared/analysis/scores';
import { weatherHistory } from '#shared/model/replay/weather';
import { NO_GAME } from '#shared/model/world/game-data';
import { ENGLISH } from '#shared/text/locale';
import { describeBraa } from '#shared/text/shots';
import { hotwash } from '../support/cli';
import { DEMO } from '../support/files';
import { sceneryFrom } from '../support/scenery';
import { flight, parse, replayText, sortie } from '../support/yfs';

const around = (replay, map = null) => ({ weather: weatherHistory(replay), map });
const wind = (east, north) => `WEATHERX\nCONSTWIND ${east}m/s 0m/s ${north}m/s\nENDWEATHER\n`;
const northbound =
  (speed, from = 0, height = 1000) =>
  (time) => ({ at: [0, height, from + speed * time] });
const close = (values, digits = 1) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, digits)]));

describe('flight data', () => {
  it('of a level turn at 4 km', () => {
    const samples = flight(0, 30, (time) => ({
      at: [2000 * Math.cos(time / 10), 4000, 2000 * Math.sin(time / 10)],
      attitude: [time / 10, 0, 0],
    }));
    const replay = parse(replayText({ objects: [sortie({ samples })] }));
    const data = flightDataAt(replay.aircraft[0], around(replay), 10);
    expect(data).toMatchObject(
      close({ tas: 200, ias: 163.55, mach: 0.616, turnRate: 5.73, ps: 0, heading: 302.7, aoa: 0 }),
    );
    expect(data).toMatchObject(close({ turnRadius: 2000, energy: 6039 }, -1));
  });

  it('of a climb into a headwind, over a hill on a high map', () => {
    const { map } = sceneryFrom(`FIELD\nBASEELV 1000ft\nTER\nFIL t\nPOS -50 0 0 0 0 0\nEND`, {
      t: `NBL 1 1\nTMS 100 5000\n${'BLO 300\n'.repeat(4)}END`,
    });
    const replay = parse(
      replayText({
        objects: [sortie({ samples: flight(0, 20, (time) => ({ at: [0, 1000 + 30 * time, 30 * time] })) })],
        tail: wind(0, -10),
      }),
    );
    expect(flightDataAt(replay.aircraft[0], around(replay, map), 10)).toMatchObject(
      close({ tas: 50, groundSpeed: 30, verticalSpeed: 30, ps: 30, altitude: 1604.8, agl: 1000, aoa: -36.87 }),
    );
  });

  it('of a pair', () => {
    const crossing = flight(0, 9, (time) => ({ at: [1000 + 100 * time, 1000, 1000], attitude: [-Math.PI / 2, 0, 0] }));
    const replay = parse(
      replayText({ objects: [sortie({ samples: flight(0, 9, northbound(300)) }), sortie({ samples: crossing })] }),
    );
    const pair = pairDataAt(replay.aircraft[0], replay.aircraft[1], around(replay), 0);
    expect(pair).toMatchObject(
      close({ range: 1414.2, closure: 141.4, aspect: 45, ata: 45, hca: 90, bearing: 45, energyAdvantage: 4078.7 }),
    );
    expect(describeBraa(pair, ENGLISH)).toBe('BRAA 045°, 0.76 nm, 3,281 ft, drag');
  });

  it('repairs times that are rounded to 0.1 s, in order and within their rounding', async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 50, max: 70 }), { minLength: 200, maxLength: 300 }),
        fc.integer({ min: 60, max: 400 }),
        (gaps, speed) => {
          let clock = 20_000;
          const times = gaps.map((gap) => (clock += gap / 1000));
          const samples = times.map((time) => ({
            time: time.toFixed(1),
            at: [0, 1000, (speed * (time - 20_000) + (time - 20_000) ** 2).toFixed(3)],
          }));
          const replay = parse(replayText({ objects: [sortie({ samples })] }));
          repairTimes(replay);
          const { time } = replay.aircraft[0].track;
          expect(
            time.every((value, i) => (i === 0 || value > time[i - 1]) && Math.abs(value - samples[i].time) < 0.061),
          ).toBe(true);
          expect(times.reduce((sum, value, i) => sum + Math.abs(time[i] - value), 0) / times.length).toBeLessThan(0.01);
        },
      ),
      { numRuns: 30 },
    );
  });
});

describe('misses', () => {
  const missile = (range = 5000, turnRate = 1.5) =>
    `1 1 0 1000 200 0 0 0\n200 ${range} 12 A0 P\n1000 ${turnRate} 0.5 1`;
  const reason = (target, ...launches) => {
    const objects = [
      sortie({ samples: flight(0, 60, northbound(200)) }),
      sortie({ iff: 3, samples: flight(0, 60, target) }),
    ];
    return analyse(parse(replayText({ objects, launches }))).shots[0].reason;
  };

  it('outrun', () => expect(reason(northbound(300, 3000), missile(2000))).toBe('outrun'));
  it('out-turned', () =>
    expect(reason((time) => ({ at: [300 * time - 300, 1000, 1200] }), missile(5000, 0.1))).toBe('out-turned'));
  it('flare', () =>
    expect(reason(northbound(250, 1000), missile(), '2 5 0 1000 1500 -1.57 0 0\n50 1000 0 A1 N')).toBe('flare'));
  it('target already dead', () =>
    expect(
      reason(
        (time) => ({ ...northbound(200, 3000)(time), state: time > 3 ? 4 : 0, health: time > 3 ? 1 : 10 }),
        missile(),
      ),
    ).toBe('target already dead'));
  it('ground', () =>
    expect(reason(northbound(200, 3000, 10), '1 6 0 100 200 0 -0.4 0\n200 9000 12 A0 P\n1000 1 0.5 1')).toBe('ground'));
});

describe('fates and scores', () => {
  const until = (end, ending, path) => flight(0, end, (time) => ({ ...path(time), ...(time >= end - 1e-6 && ending) }));
  const replay = parse(
    replayText({
      objects: [
        sortie({
          name: 'Ace',
          samples: flight(0, 30, (time) => ({ ...northbound(200)(time), g: time > 9 && time < 10 ? 8.5 : 1 })),
        }),
        sortie({ name: 'Friend', samples: until(5, { state: 3, health: 0 }, northbound(200, 300)) }),
        sortie({ name: 'Quitter', iff: 3, samples: until(12, { state: 3 }, northbound(200, 4000)) }),
        sortie({
          name: 'Lagger',
          iff: 3,
          samples: flight(0, 30, (time) => ({ ...northbound(200, 9000)(time), state: time > 20 && time < 21 ? 5 : 0 })),
        }),
      ],
      launches: [
        '4.8 0 0 1000 960 0 0 0\n1700 3000 1 A0 P',
        '4.9 0 0 1000 980 0 0 0\n1700 3000 1 A0 P',
        '10 1 0 1000 2000 0 0 0\n200 9000 12 A0 P\n1000 1 0.5 2',
      ],
      kills: ['0 A0 A1 P 0 1000 1300 5.0', '0 A0 A3 P 0 1000 13000 20.0'],
    }),
  );
  const debrief = analyse(replay);

  it('flags a team kill and a pilot who left under fire, and takes no tumble for a death', () => {
    expect(debrief.sorties.map(({ fate }) => fate)).toMatchObject([
      { kind: 'survived' },
      { kind: 'shot-down', by: 'A0', weapon: 'GUN', teamKill: true },
      {
        kind: 'left',
        time: 12,
        underFire: true,
        evidence: [{ time: 12 }, { code: 'weaponInbound', object: 'A0', weapon: 'AIM9' }],
      },
      { kind: 'survived' },
    ]);
  });

  it('scores them', () => {
    const { pilots, teams } = scoresOf(replay, debrief);
    expect(pilots[0]).toMatchObject({
      name: 'Ace',
      kills: 0,
      teamKills: 1,
      peakG: 8.5,
      timeAloft: 30,
      weapons: { GUN: { shots: 1, hits: 1 }, AIM9: { shots: 1, hits: 0 } },
      victims: [{ name: 'Friend', count: 1 }],
    });
    expect(teams).toMatchObject([
      { sorties: 2, losses: 1 },
      { sorties: 2, losses: 0 },
    ]);
  });
});

it('finds the victims of a rocket and of its blast', () => {
  const tank = (x) =>
    `GROUNDOB T-80\nIDENTIFY 3\nNUMGDREC 3 1\n${[
      [0, 0, 9],
      [3, 0, 9],
      [4, x ? 0 : 1, x ? 5 : 0],
    ]
      .map(([time, state, health]) => `${time}\n${x} 0 1000 0 0 0\n${state} ${health}\n0 0 0 0 0 0 0 0 0 0 0 0\n`)
      .join('')}`;
  const launches = [
    '1 4 0 300 0 0 -0.29 0\n350 5000 10 A0 P\n350',
    '1.2 4 0 300 40 0.3 -0.29 0\n350 5000 10 A0 P\n350',
  ];
  const { shots, losses } = analyse(
    parse(
      replayText({
        objects: [sortie({ samples: flight(0, 9, northbound(200, -200, 300)) }), tank(0), tank(30)],
        launches,
      }),
    ),
  );
  expect(shots).toMatchObject([
    { outcome: 'kill', victim: 'G0' },
    { outcome: 'miss', reason: 'aim' },
  ]);
  expect(losses).toMatchObject([{ victim: 'G0', by: 'A0', weapon: 'RKT' }]);
});

it('grades a hard, bounced landing off the centreline', () => {
  const { map } = sceneryFrom('FIELD\nRGN\nID 1\nARE -30 -200 30 2000\nPOS 0 0 0 0 0 0\nEND');
  const height = (time) =>
    time < 30 ? 2 + (30 - time) * 3 : time > 30.2 && time < 31.2 ? 2 + Math.sin((time - 30.2) * Math.PI) : 2;
  const samples = flight(0, 45, (time) => ({
    at: [7, height(time), (time - 30) * 60],
    state: height(time) > 2 ? 0 : 1,
  }));
  const { movements } = analyse(parse(replayText({ objects: [sortie({ samples })], tail: wind(-4, -6) })), {
    ...NO_GAME,
    map,
  });
  expect(movements).toMatchObject([
    {
      kind: 'full-stop',
      bounces: 1,
      grade: 'D',
      faults: ['hard', 'bounced', 'off the centreline'],
      ...close({ time: 30, sinkRate: 3, offset: 7, headwind: 6, crosswind: 4, groundSpeed: 60 }),
    },
  ]);
});

it('gives the debrief on the command line', () => {
  const { aircraft, shots, landings } = hotwash('summary', DEMO, '--json').json();
  expect(aircraft[2].fate).toMatchObject({
    kind: 'shot-down',
    time: expect.closeTo(102.74, 1),
    by: 'G5',
    weapon: 'AIM9',
  });
  expect(shots[0]).toMatchObject({
    launch: 0,
    time: 4.659,
    shooter: 'A2',
    weapon: 'AIM120',
    target: 'A7',
    outcome: 'hit',
    victim: 'A7',
    endTime: expect.closeTo(29.6, 1),
    end: [-2127.7, 2767.02, 9752.8].map((value) => expect.closeTo(value, 1)),
  });
  expect(landings).toMatchObject([{ aircraft: 'A0', ...close({ time: 191.48, sinkRate: 0.82 }) }]);
  expect(hotwash('summary', DEMO).stdout).toMatch(/Viper 1 +1 +2 +\S+ +3 .*AIM9 3\/\d/);
});
