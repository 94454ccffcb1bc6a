import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formationsIn, withLead } from '#shared/analysis/formation/find';
import { formationReport } from '#shared/analysis/formation/report';
import { shapeOf } from '#shared/analysis/formation/shape';
import { mix, smoothStep } from '#shared/geometry/scalar';
import { applyTo, transformOf } from '#shared/geometry/transform';
import { distance } from '#shared/geometry/vec3';
import { merge } from '#shared/merge/merge';
import { describeTrust } from '#shared/text/formation';
import { ENGLISH } from '#shared/text/locale';
import { hotwash } from '../support/cli';
import { DATA, dataFile } from '../support/files';
import { recording, RECORDINGS } from '../support/recordings';
import { event, flight, parse, replayText, sortie } from '../support/yfs';

describe.skipIf(!DATA)("on the game's own display", () => {
  const file = dataFile('flown/formation.yfs.gz');

  it("finds the lead, and gives each wingman's place within 0.3 m of the engine's", async () => {
    const { truth } = await recording('formation');
    const times = truth.aircraft[1].offsets.map(([time]) => time);
    const { lead, wingmen } = hotwash('formation', file, '--json', '--at', times.join()).json();
    expect([lead, wingmen.map(({ aircraft }) => aircraft)]).toEqual(['A0', ['A1', 'A2', 'A3']]);
    for (const { aircraft, offsets, copy } of wingmen) {
      const answers = truth.aircraft.find(({ id }) => id === aircraft).offsets;
      expect([copy, offsets.length]).toEqual([false, answers.length]);
      offsets.forEach(({ time, right, up, forward }, i) => {
        const place = answers[i].slice(1);
        expect(distance([right, up, forward], place), `${aircraft} at ${time}`).toBeLessThan(0.3);
      });
    }
  });

  it('finds the diamond, the trail and the echelon unaided, and each call for smoke', async () => {
    const { replay, truth } = await recording('formation');
    const { parts } = formationReport(replay, formationsIn(replay)[0]);
    expect(parts.map(({ shape }) => shape)).toEqual(['diamond', 'trail', 'echelon-right']);
    for (const { what, from, to } of truth.phases.filter((phase) => !/join|change|break/.test(phase.what))) {
      const { start, end } = parts[{ trail: 1, echelon: 2 }[what] ?? 0];
      expect([start < from + 5, end > to - 5], what).toEqual([true, true]);
    }
    const calls = truth.smoke.filter(([, isOn]) => isOn).map(([time]) => expect.closeTo(time, 0));
    expect(parts.flatMap(({ wingmen }) => wingmen[0].smoke.map(({ time }) => time))).toEqual(calls);
  });

  it('measures from another lead, and prints a table', () => {
    const { lead, wingmen } = hotwash('formation', file, '--json', '--lead', 'a1', '--at', '25').json();
    expect([lead, wingmen[0].aircraft, wingmen[0].offsets[0].right]).toEqual(['A1', 'A0', expect.closeTo(13, 0)]);
    expect(hotwash('formation', file).stdout).toMatch(/4 aircraft, on Blue 1[^]*Diamond \(ft\)[^]*Blue 2 +−43 ±2/);
  });
});

it.each(RECORDINGS.filter(({ name }) => name !== 'formation'))('finds no formation in $name', async ({ name }) => {
  expect(formationsIn((await recording(name)).replay)).toEqual([]);
});

const SPEED = 150;
/** A lead who weaves, so that the files of an online flight can be told from one another's. */
function leadAt(time) {
  const east = (at) => 900 * Math.sin(at / 14) + 300 * Math.sin(at / 6.1);
  return [
    [east(time), 1000, SPEED * time],
    [Math.atan2(east(time - 0.01) - east(time + 0.01), SPEED * 0.02), 0, 0],
  ];
}

/** `placeAt` gives its place in the lead's axes. `lag` makes it a copy, and `zero` is when the file's clock starts. */
const pilot = (tag, placeAt, { smokeFrom = Infinity, lag = 0, zero = 0, iff = 0 } = {}) =>
  sortie({
    name: `Pilot ${tag}`,
    tag,
    iff,
    samples: flight(10, 130, (time) => {
      const [position, attitude] = leadAt(time);
      const at = applyTo(transformOf(position, attitude), placeAt(time)).map(
        (metres) => +(metres + (lag && 0.3 * Math.sin(time))).toFixed(2),
      );
      return { time: +(time + lag - zero).toFixed(3), at, attitude, smoke: Number(time >= smokeFrom) };
    }),
  });
const LEAD = () => [0, 0, 0];
const flown = (objects, more) => parse(replayText({ objects, ...more }));
const reportOf = (replay) => formationReport(replay, formationsIn(replay)[0]);
const moving = (from, to, at) => (time) =>
  from.map((value, axis) => mix(value, to[axis], smoothStep(at - 5, at + 5, time)));

it('gives the mean, spread, worst moment, closest approach and smoke of a wingman who wanders', () => {
  const wander = (time) => [20 + 4 * Math.sin(time) - 8 * smoothStep(1, 0, Math.abs(time - 80.1)), -2, -15];
  const { parts } = reportOf(
    flown([pilot(0, wander, { smokeFrom: 41.5 }), pilot(1, LEAD, { smokeFrom: 40 }), pilot(2, () => [-20, -2, -15])]),
  );
  expect(parts.map(({ shape }) => shape)).toEqual(['vic']);
  const near = (value) => expect.closeTo(value, 0);
  expect(parts[0].wingmen).toMatchObject([
    {
      aircraft: 'A0',
      mean: [near(20), near(-2), near(-15)],
      spread: [near(4 / Math.SQRT2), near(0), near(0)],
      worst: { time: near(80), distance: near(11.7) },
      closest: { time: near(80), distance: near(17.2), to: 'A1' },
      smoke: [{ time: 40, delay: 1.5 }],
    },
    { aircraft: 'A2', smoke: [{ time: 40, delay: null }] },
  ]);
});

it('keeps a sloppy formation whole, and splits it where a wingman crosses over or opens out', async () => {
  const unit = fc.double({ min: 0, max: 1, noNaN: true });
  await fc.assert(
    fc.property(unit, unit, fc.constantFrom(null, [-25, -2, -25], [70, -2, -70]), (size, phase, next) => {
      const path = moving([25, -2, -25], next ?? [25, -2, -25], 70);
      const sloppy = (time) =>
        path(time).map((value, axis) => value + 6 * size * Math.sin(time / (1.5 + axis / 2) + 6 * phase));
      const { parts } = reportOf(flown([pilot(0, LEAD), pilot(1, sloppy)]));
      const second = next && (next[0] < 0 ? 'echelon-left' : 'echelon-right');
      expect(parts.map(({ shape }) => shape)).toEqual(['echelon-right', second].filter(Boolean));
    }),
    { numRuns: 25 },
  );
});

it('follows a change of lead, and lets the user choose another', () => {
  const replay = flown([pilot(0, LEAD), pilot(1, moving([25, 0, -25], [25, 0, 25], 70))]);
  const found = formationsIn(replay);
  expect(found.map(({ lead }) => lead)).toEqual(['A0', 'A1']);
  expect(Math.abs(found[0].end - 70)).toBeLessThan(7);
  expect(formationReport(replay, withLead(found[0], 'A1')).parts[0].wingmen[0]).toMatchObject({
    aircraft: 'A0',
    mean: [expect.closeTo(-25, 0), expect.closeTo(0, 0), expect.closeTo(25, 0)],
  });
});

it('takes a chase for no formation, but lets a team fly under different IFFs', () => {
  const objects = [pilot(0, LEAD), pilot(1, () => [0, 0, -120], { iff: 3 })];
  expect(formationsIn(flown(objects))).toHaveLength(1);
  expect(formationsIn(flown(objects, { launches: ['50 0 0 1000 0 0 0 0\n1700 3000 1 A1 N'] }))).toEqual([]);
});

it("takes the lag out with each pilot's own file, and says when it has only a copy", () => {
  const places = [LEAD, () => [15, -1, -12]];
  const recordings = [0, 1].map((own) => {
    const zero = 3 * own;
    const lagOf = (tag) => (tag === own ? 0 : 0.15);
    const events = [
      event('TXTEVT', 9 - zero, 'TXT ** Log-on process completed **'),
      event('PLRAIR', 10 - zero, `OBJID ${own}`),
      ...[0, 1].map((tag) =>
        event('TXTEVT', 10 + lagOf(tag) - zero, `TXT Pilot ${tag} took off (F-16C_FIGHTINGFALCON)`),
      ),
    ];
    return {
      file: `${own}.yfs`,
      replay: flown(
        places.map((place, tag) => pilot(tag, place, { lag: lagOf(tag), zero })),
        { events },
      ),
    };
  });
  const [alone, both] = [recordings.slice(0, 1), recordings].map((given) => {
    const { replay, match } = merge(given);
    const report = reportOf(replay);
    return { forward: report.parts[0].wingmen[0].mean[2], trust: describeTrust(replay, match, report, ENGLISH) };
  });
  expect([alone.forward < -30, alone.trust]).toEqual([true, expect.stringContaining('copy is at hand of Pilot 1.')]);
  expect([Math.abs(both.forward + 12) < 1, both.trust]).toEqual([true, expect.stringContaining('lag taken out')]);
});

it.each([
  ['line-abreast', [-20, 0], [20, -2]],
  ['finger-four', [-15, -15], [15, -15], [30, -30]],
  ['delta', [-10, -10], [10, -10], [0, -20], [-20, -20], [20, -20]],
  ['other', [0, 30], [15, -15]],
])('knows a %s', (shape, ...places) => {
  expect(shapeOf(places.map(([right, forward]) => [right, 0, forward]))).toBe(shape);
});
