import { describe, expect, it } from 'vitest';
import { loadReplay } from '#electron/files/load-replay';
import { GameAssets } from '#electron/game/assets';
import { analyse } from '#shared/analysis/analyse';
import { damageByShot } from '#shared/analysis/coach/death-report';
import { coachInputs, flareStudy, shotReport } from '#shared/analysis/coach/shot-report';
import { turnLimits } from '#shared/analysis/turn-performance';
import { typesIn } from '#shared/model/world/game-data';
import { hotwash } from '../support/cli';
import { DATA, dataFile, DEMO, readJson, scratchFile } from '../support/files';
import { flight, replayText, sortie } from '../support/yfs';

async function coached(name) {
  const replay = await loadReplay(dataFile(`coaching/${name}.yfs.gz`));
  const game = new GameAssets({ folders: [dataFile('game')] }).dataFor(replay.field, typesIn(replay));
  const inputs = coachInputs(replay, analyse(replay, game), game);
  const shotAt = (launch) => inputs.debrief.shots.find((shot) => shot.launch === launch);
  return { inputs, shotAt, truth: readJson(dataFile(`coaching/${name}.truth.json`)) };
}

/** One follows the other, 300 m behind and a little above, and shoots it down at 10 s. */
const chase = () =>
  replayText({
    objects: [
      sortie({ name: '[BLUE]Viper', samples: flight(0, 20, (time) => ({ at: [0, 1002, 200 * time] })) }),
      sortie({
        name: '[RED]Bandit',
        tag: 2,
        iff: 3,
        samples: flight(0, 13, (time) => ({
          at: [0, 1000, 300 + 200 * time],
          ...(time >= 10 && { state: 4, health: 0 }),
        })),
      }),
    ],
    launches: ['9.8 0 0 1000 1960 0 0 0\n1700 3000 1 A0 N'],
    kills: ['0 A0 A1 N 0 1000 2300 10'],
  });

const share = (verdicts) => verdicts.filter(Boolean).length / verdicts.length;
const isNear = (ours, real, tolerance) => (real === null ? ours === null : Math.abs(ours / real - 1) <= tolerance);

describe.skipIf(!DATA)("against the game's engine", () => {
  it('finds the ranges from which a missile hits', async () => {
    const { inputs, shotAt, truth } = await coached('reach');
    const rows = truth.launches.map((real) => ({ real, ours: shotReport(inputs, shotAt(real.launch)) }));
    const within = (key, tolerance, realOf = (real) => real[key]) =>
      share(
        rows
          .filter(({ real }) => !real.unstable.includes(key))
          .map(({ real, ours }) => isNear(ours[key], realOf(real), tolerance)),
      );
    expect(within('maxRange', 0.03)).toBeGreaterThanOrEqual(0.9);
    expect(within('turnAwayRange', 0.03)).toBeGreaterThanOrEqual(0.9);
    expect(within('minRangeWithoutLock', 0.1, (real) => real.withoutLock.minRange)).toBeGreaterThanOrEqual(0.8);
    for (const { real, ours } of rows) {
      expect(Math.abs(ours.range - real.range)).toBeLessThan(15);
      expect(Math.abs(ours.offBoresight - real.offBoresight)).toBeLessThan(1);
      expect(ours.lock).toBe(real.range > real.lockRange ? 'too-far' : 'yes');
    }
  });

  it("finds the logbook's quicker greatest range as surely, and within 2% of the finer one", async () => {
    const { inputs, shotAt, truth } = await coached('reach');
    const rows = truth.launches
      .filter(({ unstable }) => !unstable.includes('maxRange'))
      .map(({ launch, maxRange: real }) => ({
        real,
        quick: shotReport(inputs, shotAt(launch), 'greatest').maxRange,
        fine: shotReport(inputs, shotAt(launch)).maxRange,
      }));
    expect(share(rows.map(({ quick, real }) => isNear(quick, real, 0.05)))).toBeGreaterThanOrEqual(0.9);
    expect(rows.filter(({ quick, fine }) => !isNear(quick, fine, 0.02))).toEqual([]);
  });

  it('finds when one flare would have saved the target', async () => {
    const { inputs, shotAt, truth } = await coached('flares');
    const releases = truth.hits.flatMap((real) => {
      const { saves } = flareStudy(inputs, shotAt(real.launch));
      const unlocked = real.withoutLock ?? real;
      return Array.from({ length: real.tried.count }, (_, i) => real.tried.first + i / 4).map((time) => {
        const span = saves.find(({ from, to }) => from <= time && time <= to);
        return {
          isStable: ![...real.unstable, ...unlocked.unstable].some(([at]) => at === time),
          ours: [span?.certain === true, span !== undefined],
          real: [real.saves.includes(time), unlocked.saves.includes(time)],
        };
      });
    });
    const certain = releases.filter(({ ours }) => ours[0]);
    const stable = releases.filter(({ isStable }) => isStable);
    expect(certain.length).toBeGreaterThan(300);
    expect(share(certain.map(({ real }) => real[0] && real[1]))).toBeGreaterThanOrEqual(0.95);
    expect(share(stable.map(({ ours, real }) => `${ours}` === `${real}`))).toBeGreaterThanOrEqual(0.9);
  });

  it('has the turn of each jet from its .dat file, and of a propeller aircraft none', () => {
    const game = new GameAssets({ folders: [dataFile('game')] });
    for (const { type, points } of readJson(dataFile('flown/envelope.json')).aircraft) {
      const { data } = game.vehicle({ kind: 'aircraft', type, substitutes: [] }).value;
      if (type === 'P-51_MUSTANG') expect(turnLimits(data, 1000, 150)).toBeNull();
      for (const { altitude, tas, held, level } of type === 'P-51_MUSTANG' ? [] : points) {
        const where = `${type} at ${altitude} m, ${tas} m/s`;
        expect(Math.abs(turnLimits(data, altitude, tas, level.mass).levelPs - level.ps), where).toBeLessThan(1);
        if (held.stalled) continue;
        const { rate, g, ps } = turnLimits(data, altitude, tas, held.mass).instantaneous;
        expect([isNear(rate, held.turnRate, 0.03), isNear(g, held.g, 0.03)], where).toEqual([true, true]);
        expect(Math.abs(ps - held.ps), where).toBeLessThan(Math.max(1, 0.03 * Math.abs(held.ps)));
      }
    }
  });
});

it('says how long an attacker was behind', () => {
  const { deaths } = hotwash('coach', scratchFile('a.yfs', chase()), '--json').json();
  expect(deaths).toMatchObject([
    { victim: 'A1', by: 'A0', kind: 'guns', clock: 6, finding: 'heldBehind', range: expect.closeTo(300, 0) },
  ]);
  expect(deaths[0].behindSince).toBeLessThan(0.5);
  expect(deaths[0].text).toBe('[BLUE]Viper stayed behind for 10 s and closed to 984 ft, with more energy at the end.');
});

it('finds a pilot by name, with or without the tag, and lists the names if there is none', () => {
  const file = scratchFile('a.yfs', chase());
  expect(hotwash('coach', file, '--pilot', 'bandit').stdout).toMatch(/Behind: from 00:00, for 10 s/);
  expect(hotwash('coach', file, '--pilot', '[BLUE]Viper', '--json').json().deaths).toEqual([]);
  expect(hotwash('coach', file, '--pilot', 'Nobody')).toMatchObject({
    status: 1,
    stderr: 'hotwash: no pilot is called Nobody; there are: [BLUE]Viper, [RED]Bandit\n',
  });
});

it('gives every missile death in the demo a finding that agrees with its own facts, in each language', () => {
  const { shots, deaths } = hotwash('coach', DEMO, '--json').json();
  const byMissile = deaths.filter(({ kind }) => kind === 'missile');
  expect(byMissile.length).toBeGreaterThan(2);
  for (const { launch, flareSaves, flaresDropped, finding, warning } of byMissile) {
    expect(shots.find((shot) => shot.launch === launch).flareSaves).toEqual(flareSaves ?? []);
    for (const { to } of flareSaves ?? []) expect(to).toBeLessThan(warning);
    expect(finding === 'flareWouldSave').toBe(!flaresDropped.length && !!flareSaves?.some(({ certain }) => certain));
  }
  for (const language of ['en', 'ja'])
    expect(hotwash('coach', DEMO, '--language', language).stdout).not.toMatch(/undefined|NaN|[{}]/);
});

it("shows a burst's hits as one row, and no hit that did nothing", () => {
  const hit = (shot, amount, fatal = false) => ({ shot, amount, fatal });
  expect(damageByShot([hit(1, 0), hit(1, 1), hit(1, 2), hit(5, 0), hit(9, 1, true)])).toEqual([
    { shot: 1, amount: 3, fatal: false, hits: 2 },
    { shot: 9, amount: 1, fatal: true, hits: 1 },
  ]);
});
