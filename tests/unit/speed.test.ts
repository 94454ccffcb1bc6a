// The short cuts taken for speed must give what the plain way gives.
import { openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { DiskFiles } from '#electron/files/disk-files';
import { ParserPool } from '#electron/files/parser-pool';
import { readReplay } from '#electron/files/read-replay';
import { TextBytes } from '#shared/exports/text-bytes';
import { attitudeOf, axesOf } from '#shared/geometry/attitude';
import { between } from '#shared/model/replay/pose';
import { timeIndex } from '#shared/model/replay/time-index';
import { ANGLE_STEP, angleSteps } from '#shared/model/replay/track';
import { english } from '../support/english';
import { DEMO, ROOT, scratchFile, unzipped } from '../support/files';
import { RECORDINGS } from '../support/recordings';
import { flight, parse, replayText, sortie } from '../support/yfs';
import * as fc from 'fast-check';

const pool = new ParserPool(join(ROOT, 'out/main/run-worker.js'), 3, 300);
afterAll(() => pool.stop());

/** Every value, with typed columns as their bytes, which compare much faster. */
const whole = (replay) =>
  JSON.stringify(replay, (_, part) =>
    ArrayBuffer.isView(part) ? Buffer.from(part.buffer, part.byteOffset, part.byteLength).toString('base64') : part,
  );
const outcome = (path, options) => readReplay(path, options).then(whole, (error) => english(error.reason));

it.each(RECORDINGS)('reads $name on three threads as on one', async ({ path }) => {
  const bytes = unzipped(path);
  const file = scratchFile('a.yfs', bytes);
  const alone = await readReplay(file);
  const shared = await pool.read(openSync(file), bytes.length, {});
  // The pool declines a file with too few objects to share out.
  expect(shared === null ? alone.aircraft.length + alone.ground.length < 3 : whole(shared) === whole(alone)).toBe(true);
});

it('previews the first seconds of all who fly in them, on three threads as on one', async () => {
  const starts = [2, 2, 20, 31.9, 32.5, 50, 70, 90];
  const objects = starts.map((start, tag) =>
    sortie({ tag, samples: flight(start, start + 60, (time) => ({ at: [tag, 1000, 100 * time] })) }),
  );
  const text = replayText({ head: 'INITPLYR AIR 1\n', objects });
  const previews = [];
  const onPreview = (preview) => previews.push(preview);
  const full = parse(text, { onPreview });
  expect(whole(await pool.read(openSync(scratchFile('a.yfs', text)), text.length, { onPreview }))).toBe(whole(full));
  expect(whole(full)).toBe(whole(parse(text)));
  expect(previews.length).toBe(2);
  for (const { aircraft, recorder, start } of previews) {
    expect([recorder, start, aircraft.map(({ id }) => id)]).toEqual(['A1', 2, ['A0', 'A1', 'A2', 'A3']]);
    for (const [i, { track }] of aircraft.entries()) {
      const own = full.aircraft[i].track;
      expect(track.z).toEqual(own.z.filter((_, sample) => own.time[sample] <= 32));
    }
  }
});

it('offers one outline and one preview of a damaged file, though it is read twice', async () => {
  const objects = Array.from({ length: 40 }, (_, tag) =>
    sortie({ tag, samples: flight(5 * tag, 5 * tag + 2, () => ({})) }),
  );
  const lines = replayText({ objects }).split('\n');
  const late = lines.map((line, i) => (line.startsWith('AIRPLANE') ? i : -1)).filter((i) => i >= 0)[30];
  const file = scratchFile('a.yfs', lines.toSpliced(late, 0, 'FIELDNAM OTHER').join('\n'));
  const calls = [];
  await readReplay(file, { pool, onOutline: () => calls.push('outline'), onPreview: () => calls.push('preview') });
  expect(calls).toEqual(['outline', 'preview']);
});

it('names the limit that a preview passes, on three threads as on one', async () => {
  const objects = [
    ...Array(2001).fill(0),
    ...Array(2000)
      .keys()
      .map((i) => 40 + 2 * i),
  ].map((start, tag) => sortie({ tag, samples: [{ time: start }, { time: start + 1 }] }));
  const file = scratchFile('a.yfs', replayText({ objects }));
  const refusal = await outcome(file);
  expect(refusal).toMatch(/more than 2,000/);
  expect(await outcome(file, { pool, onPreview() {} })).toBe(refusal);
});

it('reads a damaged file on three threads as on one, warnings and all', async () => {
  const objects = Array.from({ length: 8 }, (_, tag) => sortie({ tag, samples: flight(0, 0.3, () => ({})) }));
  const lines = replayText({ objects }).split('\n');
  const strays = [
    '',
    'FIELDNAM OTHER',
    'BULRECOR',
    'EXPRECOR',
    'INTENTIO',
    'GROUNDOB T FALSE',
    'AIRPCMND *1 x',
    'WHAT',
    'nan',
    'REM AIRPLANE x',
  ];
  const edits = fc.array(
    fc.tuple(fc.noBias(fc.nat(lines.length)), fc.constantFrom(0, 0, 1, 999), fc.constantFrom(...strays)),
    { maxLength: 2 },
  );
  await fc.assert(
    fc.property(edits, fc.constantFrom('\n', '\r\n'), async (list, end) => {
      const file = scratchFile('a.yfs', list.reduce((text, edit) => text.toSpliced(...edit), lines).join(end));
      expect(await outcome(file, { pool })).toBe(await outcome(file));
    }),
    { numRuns: 300 },
  );
});

it('has each piece report its own warnings, with their lines in the whole file', async () => {
  const text = unzipped(DEMO)
    .toString('latin1')
    .replaceAll(/^IDENTIFY/gm, 'WHAT 1\nIDENTIFY');
  const file = scratchFile('a.yfs', `${text}WHEN\n`);
  const { warnings } = await pool.read(openSync(file), statSync(file).size, {});
  expect([warnings.length, warnings]).toEqual([2, (await readReplay(file)).warnings]);
});

it.each([pool, new ParserPool(join(ROOT, 'missing.js'), 3, 300)])(
  'reads gzipped files side by side as one by one',
  async (helpers) => {
    const inputs = [
      ...[1, 2, 4].map((n) => join(ROOT, `tests/fixtures/recordings/match/client${n}.yfs.gz`)),
      scratchFile('bad.yfs.gz', 'oops\n'.repeat(300)),
    ].map((path) => ({ path }));
    const readAll = async (files) => {
      files.willRead(inputs);
      const read = [];
      for (const input of inputs)
        read.push(await files.readReplay(input, {}).then(whole, (error) => english(error.reason)));
      return read.join();
    };
    expect((await readAll(new DiskFiles({ pool: helpers }))) === (await readAll(new DiskFiles()))).toBe(true);
  },
);

it('reads the whole file when no helper can start', async () => {
  const file = scratchFile('a.yfs', unzipped(DEMO));
  const broken = new ParserPool(join(ROOT, 'missing.js'), 2, 300);
  expect((await outcome(file, { pool: broken })) === (await outcome(file))).toBe(true);
});

it('writes numbers and text as JavaScript would', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: -1e13, max: 1e13 }).chain((n) => fc.nat(12).map((cut) => Math.trunc(n / 10 ** cut))),
      fc.nat(7),
      fc.string({ unit: 'grapheme' }),
      (steps, decimals, text) => {
        const value = steps / 10 ** decimals;
        fc.pre(Math.abs(value) < 1e8);
        const plain = (value + 0)
          .toFixed(decimals)
          .replace(/(\.\d*?)0*$/, '$1')
          .replace(/\.$/, '');
        expect(Buffer.from(new TextBytes().text(text).list([value, NaN, 2e9], decimals, ',').take()).toString()).toBe(
          `${text}${plain},,2000000000`,
        );
      },
    ),
    { numRuns: 500 },
  );
});

it('finds the sample before a time, whatever was asked before', async () => {
  const time = Float64Array.from({ length: 500 }, (_, i) => Math.floor(i / 2) / 10);
  await fc.assert(
    fc.property(fc.array(fc.double({ min: -1, max: 26, noNaN: true })), (asked) => {
      for (const at of asked.flatMap((one) => [one, one + 0.3, one - 1]))
        expect(between({ time }, at).before).toBe(
          Math.max(
            0,
            time.findLastIndex((sample) => sample <= at),
          ),
        );
    }),
  );
});

it('finds every item whose span holds a time', async () => {
  const moment = fc.double({ min: -10, max: 1e5, noNaN: true });
  await fc.assert(
    fc.property(
      fc.array(fc.option(fc.tuple(moment, moment).map((ends) => ends.sort((a, b) => a - b)))),
      moment,
      (spans, time) => {
        const holds = (span) => !span || (span[0] <= time && time <= span[1]);
        expect(timeIndex(spans, (span) => span)(time).filter(holds)).toEqual(spans.filter(holds));
      },
    ),
  );
});

it('keeps any attitude to a ten-thousandth of a radian, straight up included', async () => {
  const angle = fc.oneof(fc.double({ min: -20, max: 20, noNaN: true }), fc.constant(Math.PI / 2));
  await fc.assert(
    fc.property(fc.tuple(angle, angle, angle), (attitude) => {
      const stored = Int16Array.from(attitudeOf(axesOf(attitude)).map((part) => angleSteps(part + 4 * Math.PI)));
      const [before, after] = [attitude, [...stored].map((steps) => steps * ANGLE_STEP)].map((one) =>
        Object.values(axesOf(one)).flat(),
      );
      after.forEach((part, i) => expect(Math.abs(part - before[i])).toBeLessThan(2e-4));
    }),
  );
});
