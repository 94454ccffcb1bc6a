import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { hotwash } from '../support/cli';
import { expectCommandLines } from '../support/command-lines';
import { DEMO, DEMO_TRUTH, readJson, ROOT, scratchFile, scratchFolder, unzipped } from '../support/files';
import { event, replayText } from '../support/yfs';

const truth = readJson(DEMO_TRUTH);

it('takes the documented command lines', () => expectCommandLines([process.execPath, join(ROOT, 'out/main/cli.js')]));

it('summarises a replay as JSON, zipped or not', () => {
  const summary = hotwash('summary', DEMO, '--json').json();
  expect(summary).toMatchObject({
    field: 'DEMO_RANGE',
    start: 0,
    end: expect.closeTo(truth.duration, 1),
    warnings: [],
    sources: [{ file: DEMO, recorder: 'Viper 1', offset: 0 }],
    aircraft: truth.aircraft.map(({ id, pilot, type, iff, samples }) => ({ id, pilot, type, iff, samples })),
  });
  expect([summary.groundObjects.length, summary.kills.length]).toEqual([truth.groundObjects, truth.killCredits]);
  expect(summary.events).toContainEqual({ time: 80, kind: 'wind', velocity: [6, 0, -5] });
  const plain = hotwash('summary', scratchFile('デモ 1.YFS', unzipped(DEMO)), '--json').json();
  expect({ ...plain, sources: [] }).toEqual({ ...summary, sources: [] });
});

it('prints tables, with no terminal codes from the file', () => {
  expect(hotwash('summary', DEMO).stdout).toMatch(/A2 +Viper 1 +F-16C_FIGHTINGFALCON/);
  const file = scratchFile('a.yfs', replayText({ events: [event('TXTEVT', 0, 'TXT \x1b[2Jhello')] }));
  expect(hotwash('summary', file).stdout).toContain(' [2Jhello');
});

it("gives the game's own flight data", () => {
  const { air } = truth.aircraft[2];
  const rows = hotwash('telemetry', DEMO, '--object', 'A2', '--at', air.map(([time]) => time).join(), '--json').json();
  expect(rows).toMatchObject(
    air.map(([time, x, y, z, east, , north, , , , tas, mach, aoa]) => ({
      time,
      x: expect.closeTo(x, 0),
      y: expect.closeTo(y, 0),
      z: expect.closeTo(z, 0),
      heading: expect.closeTo(((Math.atan2(east, north) * 180) / Math.PI + 360) % 360, 0),
      tas: expect.closeTo(tas, 0),
      mach: expect.closeTo(mach, 2),
      aoa: expect.closeTo(aoa, 0),
    })),
  );
  expect(rows.at(-1)).toMatchObject({ wind: [6, 0, -5], visibility: 14_000 });
});

it('keeps what a cut-off archive holds', () => {
  const { aircraft, warnings } = hotwash(
    'summary',
    scratchFile('cut.yfs.gz', readFileSync(DEMO).subarray(0, 300_000)),
    '--json',
  ).json();
  expect(aircraft[0].samples).toBe(truth.aircraft[0].samples);
  expect(warnings).toEqual([expect.stringMatching(/cut off: it ends at line \d+/)]);
});

it('inspects each mesh, and goes on past a bad one', () => {
  const good = scratchFile('a.srf', '\ufeffSURF\nV 0 0 0\nV 2 0 0\nV 0 3 4\nF\nV 0 1 2\nE\n');
  const bad = join(ROOT, 'package.json');
  const { json, status } = hotwash('inspect', bad, good, '--json');
  expect([status, json()]).toMatchObject([
    1,
    [
      { file: bad, error: expect.stringMatching(/^not a /) },
      { file: good, format: 'srf', triangles: 1, min: [0, 0, 0], max: [2, 3, 4], warnings: [] },
    ],
  ]);
});

it.each([
  [['summary', 'gone.yfs'], /gone\.yfs: no such file/],
  [['summary', scratchFolder()], /: it holds no \.yfs file/],
  [['summary', join(ROOT, 'LICENSE')], /LICENSE: not a YSFlight replay/],
  [
    ['summary', scratchFile('bad.yfs.gz', Buffer.from([0x1f, 0x8b, 9, 9, 9, 9]))],
    /bad\.yfs\.gz: its packed data is damaged/,
  ],
  [['summary', DEMO, '--encoding', 'morse'], /morse/],
  [['telemetry', DEMO, '--object', 'A99'], /no object A99; it has 11 aircraft/],
  [['telemetry', DEMO, '--object', 'A8', '--at', '5'], /A8 exists from 110/],
])('fails in one line (%#)', (values, message) => {
  const { status, stdout, stderr } = hotwash(...values);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
});
