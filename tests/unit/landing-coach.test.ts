import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GameAssets } from '#electron/game/assets';
import { callsOf, stabilityOf } from '#shared/analysis/coach/approach';
import { landingReport } from '#shared/analysis/coach/landing-report';
import { coachInputs } from '#shared/analysis/coach/shot-report';
import { datumAt, ghostPose, landingDatums } from '#shared/analysis/comparison';
import { thresholdAt } from '#shared/analysis/movements/glide-path';
import { isLanding } from '#shared/analysis/movements/types';
import { bearingOf } from '#shared/geometry/attitude';
import { DEGREE } from '#shared/geometry/scalar';
import { intoFrame } from '#shared/geometry/transform';
import { distance } from '#shared/geometry/vec3';
import { findObject } from '#shared/model/replay/model';
import { poseAt } from '#shared/model/replay/pose';
import { NO_GAME } from '#shared/model/world/game-data';
import { lampsOf, whitenessOf } from '#shared/model/world/landing-aid';
import { adviceSentences, callsInShorthand, describeStability } from '#shared/text/landing-coach';
import { ENGLISH, localeOf } from '#shared/text/locale';
import { needlesAt } from '../../renderer/scene/overlay/approach-hud';
import { hotwash } from '../support/cli';
import { DATA, dataFile, fixtureRecording } from '../support/files';
import { debriefOf, gameFor, recording } from '../support/recordings';

async function reportsOf(name, how = 'with') {
  const { replay, truth } = await recording(name);
  const inputs = coachInputs(replay, debriefOf(replay, how), how === 'with' ? gameFor(replay) : NO_GAME);
  const reports = inputs.debrief.movements.filter(isLanding).map((landing) => landingReport(inputs, landing));
  return { replay, truth, reports };
}

/** By what the script set out to do: what its card must say, and all else that it may. */
const MISTAKES = {
  'bounced landing': [['fast', 'bounce'], ['hard']],
  'off-field landing': [[/off-field|beside/], []],
  // The scripts fly the carrier at 4°, under the ILS's 5°, and touch down just past the ramp.
  bolter: [['past-wires'], ['low']],
  'arrested landing': [[], ['low', 'low-at-ramp']],
  'ramp strike': [['ramp-strike', 'low'], []],
  'hard landing, nose first': [['nose-first', 'hard'], ['dive']],
  'very hard landing': [['hard'], ['dive']],
  'lands long and runs off the end': [['overrun'], []],
  'gear-up landing': [['gear-up'], []],
  'lands and runs off the side': [['off-side'], []],
  'touches, balloons, lands again': [['balloon'], []],
};

describe.skipIf(!DATA)('with the game', () => {
  it('names each scripted mistake of the circuits, and nothing that did not happen', async () => {
    const { truth, reports } = await reportsOf('circuits');
    const met = new Set();
    for (const { landing, advice } of reports) {
      const { intended, touchdowns } = truth.aircraft.find(({ id }) => id === landing.aircraft);
      const { what } = intended.findLast(({ t }) => t < landing.time);
      const touch = touchdowns.find(({ t }) => Math.abs(t - landing.time) < 0.2);
      const unscripted = [touch?.sinkRate > 1.5 && 'hard', Math.abs(touch?.offset) > 5 && 'off-centre'];
      const [must, may] = MISTAKES[what] ?? [[], unscripted];
      const kinds = advice.map(({ kind }) => kind);
      const isOf = (list) => (kind) => list.some((one) => one && new RegExp(`^(${one.source ?? one})$`).test(kind));
      for (const one of must) expect(kinds.some(isOf([one])), `${what}: ${kinds}`).toBe(true);
      expect(
        kinds.filter((kind) => !isOf([...must, ...may])(kind)),
        what,
      ).toEqual([]);
      met.add(what);
    }
    expect([...met]).toEqual(expect.arrayContaining(Object.keys(MISTAKES)));
  });

  it("gives the crab that the game's wind calls for", async () => {
    const { truth, reports } = await reportsOf('circuits');
    const [east, , north] = truth.wind;
    const checked = truth.aircraft.flatMap(({ id, touchdowns: [touch] }) => {
      if (touch?.runwayHeading === undefined) return [];
      const fromLeft = east * Math.cos(touch.runwayHeading * DEGREE) - north * Math.sin(touch.runwayHeading * DEGREE);
      const { touchdown } = reports.find(({ landing }) => landing.aircraft === id);
      expect(Math.abs(touchdown.crab + Math.asin(fromLeft / touch.tas) / DEGREE), id).toBeLessThan(0.5);
      return id;
    });
    expect(checked.length).toBeGreaterThan(7);
  });

  it('plots only the final approach of a circuit, and calls a dive at the runway', async () => {
    const [report] = (await reportsOf('landing-crosswind')).reports;
    const toGo = report.approach.map((point) => point.toGo);
    expect([toGo[0] > 1000, toGo]).toEqual([true, toGo.toSorted((a, b) => b - a)]);
    expect(adviceSentences(report, ENGLISH)[0]).toMatch(/^\d+ ft high at 0\.\d nm, then 1,\d\d0 ft\/min at \d+ ft/);
  });

  it('lays one landing over another at the threshold, from a moving deck to a runway', async () => {
    const [here, there] = await Promise.all(['landing-crosswind', 'landing-carrier'].map((name) => reportsOf(name)));
    const placed = [here, there].map(({ replay, reports: [{ landing }] }) => ({
      landing,
      ship: findObject(replay, landing.deck),
    }));
    const [own, other] = landingDatums(placed);
    const seen = (time) =>
      intoFrame(thresholdAt(placed[0].landing.lane), ghostPose(there.replay.aircraft[0], own, other, time).position);
    expect(Math.abs(seen(placed[0].landing.thresholdTime)[2])).toBeLessThan(0.1);
    const [right, , along] = seen(own.time + placed[1].landing.time - other.time);
    expect(right).toBeCloseTo(placed[1].landing.offset, 2);
    expect(along).toBeCloseTo(placed[1].landing.pastThreshold, 2);
  });

  it.each([
    ['PAPI_LEFT', -1],
    ['PAPI_RIGHT', 1],
  ])('finds the four lights of %s, the one nearest the runway first', (type, side) => {
    const { data, model } = new GameAssets({ folders: [dataFile('game')] }).vehicle({
      kind: 'ground',
      type,
      substitutes: [],
    }).value;
    expect(data.landingAid).toBe('PAPI');
    const places = lampsOf(model).map(({ position, quarter }) => [quarter, Math.round(position[0] / 3) * 3 * side]);
    expect(places).toEqual([0, 0, 1, 1, 2, 2, 3, 3].map((quarter) => [quarter, 9 - 6 * quarter]));
  });
});

it('says at most three whole sentences of each landing in each language, also without the game', async () => {
  const { reports } = await reportsOf('circuits', 'without');
  expect(reports.length).toBeGreaterThan(15);
  for (const report of reports) {
    expect(report.advice.map(({ kind }) => kind).join()).not.toMatch(/fast|slow|high|dive|overrun/);
    for (const locale of [ENGLISH, localeOf('ja', 'metric')]) {
      const sentences = adviceSentences(report, locale);
      expect([1, 2, 3]).toContain(sentences.length);
      expect(sentences.join()).not.toMatch(/NaN|undefined|Infinity/);
    }
  }
  const { landings } = hotwash('coach', fixtureRecording('circuits.yfs.gz'), '--json').json();
  expect(landings.find(({ aircraft }) => aircraft === 'A9').advice).toEqual([{ kind: 'gear-up' }]);
});

describe('an approach', () => {
  const lane = { ship: null, length: 2500, aim: 300, glideSlope: 3, hasIls: true };
  const runway = { lane, glideSlope: 3, landingSpeed: 60 };
  const flown = (change, slope = 3) =>
    Array.from({ length: 200 }, (_, i) => {
      const toGo = 5000 - 25 * i;
      const point = {
        toGo,
        height: toGo * Math.tan(slope * DEGREE),
        offset: 0,
        ias: 65,
        groundSpeed: 65,
        sinkRate: 3.4,
        bank: 0,
        gear: 1,
      };
      return { ...point, ...change(point) };
    });

  it.each([
    [() => ({}), 'Stable at 500 ft.'],
    [({ toGo }) => ({ toGo: toGo / 2 }), /^Not stable at 500 ft: 25\d ft high\.$/],
    [({ toGo }) => ({ toGo: toGo * 1.5 }), /^Not stable at 500 ft: 25\d ft low\.$/],
    [() => ({ offset: -120, gear: 0 }), 'Not stable at 500 ft: 394 ft left, gear up.'],
    [
      () => ({ ias: 85, sinkRate: 7, bank: -25 }),
      'Not stable at 500 ft: fast at 165 kt, sinking at 1,380 ft/min, 25° of bank.',
    ],
  ])('is judged at 500 ft (%#)', (change, verdict) => {
    expect(describeStability(stabilityOf(runway, flown(change), true), runway, ENGLISH)).toMatch(verdict);
  });

  it('gets calls on a deck', () => {
    const deck = { lane: { ...lane, ship: 'G0', aim: 50, glideSlope: 5 }, glideSlope: 5, landingSpeed: 60 };
    const pass = flown(
      ({ toGo, height }) =>
        toGo > 1200 ? { height: height + 12 } : toGo < 700 && toGo > 300 && { height: height - 20, offset: 20 },
      5,
    );
    expect(callsInShorthand(callsOf(deck, pass))).toBe('(H)X _LO_LURIC');
    expect(callsOf(runway, pass)).toEqual([]);
  });

  it('moves the needles the way that it is off, and only where there is an ILS', () => {
    const at = (right, degrees) => [right, 2000 * Math.tan(degrees * DEGREE), lane.aim - 2000];
    expect(needlesAt(lane, at(0, 3)).high).toBeCloseTo(0, 9);
    expect(needlesAt(lane, at(500, 3.7))).toEqual({ right: 2, high: expect.closeTo(1, 6), hasBall: false });
    expect([needlesAt({ ...lane, hasIls: false }, at(0, 3)), needlesAt(lane, [0, 1, 400])]).toEqual([null, null]);
  });
});

it('colours approach lights by the angle of the eye, as the game does', () => {
  const seen = (aid, degrees, ahead = 1000) =>
    [0, 1, 2, 3].map(
      (quarter) => +whitenessOf(aid, quarter, [200, 1000 * Math.tan(degrees * DEGREE), ahead]).toFixed(3),
    );
  expect([seen('PAPI', 3), seen('PAPI', 5), seen('PAPI', 1), seen('PAPI', 5, -1000)]).toEqual([
    [0, 0, 1, 1],
    [1, 1, 1, 1],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ]);
  expect([2.5, 3, 3.5].map((degrees) => seen('VASI', degrees)[0])).toEqual([0, 0.5, 1]);
});

it('puts a ghost on the aircraft at the chosen moment, and moves it as a rigid path', async () => {
  const { replay } = await recording('circuits');
  const [sortie] = replay.aircraft;
  const datum = (time) =>
    datumAt({ time, position: poseAt(sortie, time).position, course: bearingOf(poseAt(sortie, time).forward) });
  const time = fc.integer({ min: 0, max: 250 });
  await fc.assert(
    fc.property(time, time, fc.nat(40), (here, there, later) => {
      const ghost = (at) => ghostPose(sortie, datum(here), datum(there), at);
      expect(distance(ghost(here).position, poseAt(sortie, here).position)).toBeLessThan(1e-6);
      expect(Math.cos((bearingOf(ghost(here).forward) - bearingOf(poseAt(sortie, here).forward)) * DEGREE)).toBeCloseTo(
        1,
        6,
      );
      const flown = distance(poseAt(sortie, there).position, poseAt(sortie, there + later).position);
      expect(distance(ghost(here).position, ghost(here + later).position)).toBeCloseTo(flown, 4);
    }),
  );
});
