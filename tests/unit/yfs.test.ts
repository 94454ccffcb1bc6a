import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { unpackId } from '#shared/model/replay/model';
import { english, worded } from '../support/english';
import { event, flight, parse, replayText, sortie } from '../support/yfs';
import * as fc from 'fast-check';

const TEXT = readFileSync(new URL('../fixtures/everything.yfs', import.meta.url), 'utf8');
const whole = parse(TEXT);
const near = (values) => values.map((value) => expect.closeTo(value, 5));
const withoutWarnings = (replay) => ({ ...replay, warnings: [] });

describe('a replay with a little of everything', () => {
  it('has its settings, weather and clouds', () => {
    expect(whole).toMatchObject({
      title: 'A little of everything',
      field: { name: 'MY MAP', position: [1, 2, 3], addsGround: false, addsAircraft: false },
      rules: { guns: true, airToAir: false },
      recorder: 'A0',
      start: 0,
      end: 6,
      weather: { wind: [5, 0, 0], visibility: 8000, layers: [{ base: 1000, top: 1200 }], night: true },
      clouds: [
        { kind: 'flat', bounds: { min: [0, 4000, 0], max: [10, 4000, 10] } },
        { kind: 'solid', bounds: { min: [0, 3000, 0] } },
      ],
      warnings: [],
    });
  });

  it('has every kind of event, in time order', () => {
    expect(whole.events).toMatchObject([
      { time: 1, kind: 'visibility', metres: 3704 },
      { time: 1, kind: 'clouds', layers: [{ base: expect.closeTo(243.84), top: 304.8 }] },
      { time: 1.5, kind: 'wind', velocity: near([10, 0, -2]) },
      { time: 2, kind: 'clouds', layers: [{ base: 100, top: 200 }] },
      { time: 2.25, kind: 'clouds', layers: [] },
      { time: 2.5, kind: 'light', night: false },
      { time: 3, kind: 'text', text: '(はやぶさ)  "two"   spaces, <b>x</b>' },
      { time: 4, kind: 'camera', object: 'G0' },
      { time: 4.5, kind: 'command', object: 'A0', text: 'CTLLDGEA TRUE' },
      {
        time: 5,
        kind: 'loadout',
        object: 'A0',
        weapons: [
          { weapon: 'AIM9', count: 4 },
          { weapon: 'IFLR', count: 20 },
        ],
      },
    ]);
  });

  it('has its samples, to the millimetre at 200 km', () => {
    const [{ track, ...aircraft }] = whole.aircraft;
    expect(aircraft).toMatchObject({
      type: 'MY_ADDON',
      substitutes: ['B-29_SUPERFORTRESS'],
      name: 'はやぶさ',
      iff: 3,
      samples: 2,
    });
    expect([...track.x]).toEqual([200000.001, 200100.001]);
    expect([...track.pitch, ...track.g]).toEqual(near([0, 2000, 2.5, 3.5]));
    expect([...Int8Array.from(track.status.subarray(0, 18))]).toEqual([
      0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, -11, 12, -13, 14, 15, 16, 17,
    ]);
    expect([...track.turrets]).toEqual([0.5, 0.25, 1, 0.75, 0.25, 0]);
    const [sam] = whole.ground;
    expect(sam).toMatchObject({
      name: 'North SAM',
      startPosition: [1000, 0, 2000],
      startAttitude: [Math.PI / 2, 0, 0],
    });
    expect([...sam.track.aims]).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect([...Int8Array.from(sam.track.status)]).toEqual([0, 5, -5, 1, 2, 3, 4, 1]);
  });

  it('has its launches, kills and explosions', () => {
    const { launches, kills, explosions } = whole;
    expect([...launches.shooter].map(unpackId)).toEqual(['A0', 'A0', 'A0', 'G0']);
    expect([...launches.target].map(unpackId)).toEqual([null, 'G0', null, 'A0']);
    expect([...launches.topSpeed]).toEqual([0, 340, 800, 1020]);
    expect(kills).toEqual([{ time: 5.9, killer: 'G0', victim: 'A0', weapon: 'AIM9', position: [7, 8, 9] }]);
    expect(explosions).toMatchObject([{ time: 5.9, duration: 20, endRadius: 18, cause: 'G0', water: true }]);
  });

  it('tells its outline before any object is read', () => {
    let outline;
    parse(TEXT, { onOutline: (early) => (outline = early) });
    expect([outline.events.length, outline.aircraft.length, outline.title]).toEqual([10, 0, whole.title]);
  });

  it('is the same wherever the chunks split', async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 }),
        (chunks) => void expect(parse(TEXT, { chunks })).toEqual(whole),
      ),
    );
  });

  it.each([
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR CR LF', TEXT.replaceAll('\n', '\r\r\n')],
    ['a byte-order mark', `\ufeff${TEXT}`],
    ['blank lines', TEXT.replaceAll('\n', '\n \t\n\n')],
    ['no last line end', TEXT.trimEnd()],
    ['tabs and indents', TEXT.replace(/^[-\d].*$/gm, (line) => `  ${line.replaceAll(' ', '\t')} `)],
    ['small letters', TEXT.replace(/^[A-Z_]+/gm, (keyword) => keyword.toLowerCase())],
  ])('is the same with %s', (_, text) => {
    expect(parse(text)).toEqual(whole);
  });

  it('loses nothing but a warning to an unknown keyword', () => {
    const replay = parse(
      TEXT.replace('GROUNDOB', 'NEWTHING 1 2\n3 4\nGROUNDOB').replace('EDEVTBLK', 'NEWEVT 1 0\nX\nENDEVT\nEDEVTBLK'),
    );
    expect(withoutWarnings(replay)).toEqual(whole);
    expect(english(replay.warnings).join()).toMatch(/line 42: unknown event "NEWEVT".*unknown keyword "NEWTHING"/);
  });

  it.each(['ENDINTEN', 'EDEVTBLK', 'ENDEVT', 'ENDRECO'])('shifts no object when %s is lost', (keyword) => {
    const replay = parse(TEXT.replace(`${keyword}\n`, ''));
    expect(withoutWarnings(replay)).toEqual(whole);
    expect(english(replay.warnings)).toEqual([expect.stringContaining(`${keyword} is missing`)]);
  });

  it('keeps only what is whole, and says so, wherever it is cut', () => {
    const bytes = Buffer.from(TEXT);
    const offset = (word) => bytes.indexOf(word);
    for (let cut = offset('EVTBLOCK') + 8; cut < offset('\nWEATHERX'); cut++) {
      const { events, aircraft, kills, explosions, launches, warnings } = parse(bytes.subarray(0, cut));
      const isBetweenHeadings = cut >= offset('\nAIRPLANE') && cut <= offset('NUMRECOR 2') + 9;
      if (!isBetweenHeadings) expect(english(warnings.at(-1)), `cut at ${cut}`).toMatch(/cut off: it ends at line \d+/);
      const plain = (list) => list.map((item) => ({ ...item, object: null }));
      expect(plain(whole.events)).toEqual(expect.arrayContaining(plain(events)));
      expect(whole.kills).toEqual(expect.arrayContaining(kills));
      expect(whole.explosions).toEqual(expect.arrayContaining(explosions));
      expect(launches.target).toEqual(whole.launches.target.slice(0, launches.time.length));
      for (const { track } of aircraft)
        expect(track.turrets).toEqual(whole.aircraft[0].track.turrets.slice(0, track.time.length * 3));
    }
    const { aircraft, warnings } = parse(TEXT.slice(0, TEXT.indexOf('200100') + 3));
    expect(aircraft[0].samples).toBe(1);
    expect(english(warnings)).toEqual([
      'the file is cut off: it ends at line 56, after 1 of the 2 samples of A0, at 0 s',
    ]);
  });

  it('never throws anything but a clear error, nor yields NaN, when bytes are changed', async () => {
    const changes = fc.array(fc.tuple(fc.nat(TEXT.length), fc.constantFrom(...Buffer.from('\n \0-.e9#AN"'))), {
      maxLength: 8,
    });
    await fc.assert(
      fc.property(changes, (edits) => {
        const bytes = Buffer.from(TEXT);
        for (const [at, byte] of edits) bytes[at + 20] = byte;
        JSON.stringify(parse(bytes), (key, value) => {
          if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
          return value;
        });
      }),
      { numRuns: 1000 },
    );
  });
});

describe('older samples', () => {
  const track = (opening, body) => {
    const replay = parse(replayText({ objects: [`${opening}\n${body}\n`] }));
    expect(replay.warnings).toEqual([]);
    return [...replay.aircraft, ...replay.ground][0].track;
  };
  const pad = (values, length) => [...values, ...Array(length - values.length).fill(0)];

  it.each([
    [0, '1 2 3 0 0 0\n0 0 0 255 0 0 1 0 6 9', [0, 0, 0, 255, 0, 0, 255, 0, 1, 9], 1],
    [1, '1 2 3 0 0 0 4\n0 0 0 255 0 0 0 0 6 9 50 1 2', [0, 0, 0, 255, 0, 0, 0, 0, 6, 9, 50, 1, 2], 4],
    [
      2,
      '1 2 3 0 0 0 4\n0 0 0 0 0 0 0 0 0 9 1 2 3 4 5 6 7 8',
      [0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 1, 2, 3, 4, 5, 6, 7, 8],
      4,
    ],
    [3, '1 2 3 0 0 0 4\n0 0 0 0 0 0 1 0 0 9 0 0 0 0 0 0 0 0\n0', [0, 0, 0, 0, 0, 0, 255, 0, 0, 9], 4],
  ])('aircraft, version %i', (version, lines, status, g) => {
    const read = track(`AIRPLANE X FALSE\nNUMRECOR 2 ${version}`, `0\n${lines}\n1\n${lines}`);
    expect([[...read.time], [...read.z], [...read.g], [...read.status.slice(18)]]).toEqual([
      [0, 1],
      [3, 3],
      [g, g],
      pad(status, 18),
    ]);
  });

  it.each([
    [0, '1 2 3', [1, 2, 3, 1, 2, 3, 1, 2, 3]],
    [1, '1 2 3 4 5 6 7 8 9 0 0 0', [1, 2, 3, 4, 5, 6, 7, 8, 9]],
    [2, '1 2 3 4 5 6 7 8 9 0 0 0\n0', [1, 2, 3, 4, 5, 6, 7, 8, 9]],
  ])('ground, version %i', (version, lines, aims) => {
    const read = track(
      `GROUNDOB X\nNUMGDREC 2 ${version}`,
      `0\n1 2 3 0 0 0\n0 5\n${lines}\n1\n1 2 3 0 0 0\n1 0\n${lines}`,
    );
    expect([[...read.aims.slice(9)], [...read.status.slice(8)]]).toEqual([aims, pad([1, 0], 8)]);
  });

  it('launches of version 1, and kill credits with no letter', () => {
    const { launches, kills } = parse(
      'FIELDNAM X\nBULRECOR\nVERSION 1\nNUMRECO 1\n1 1 0 0 0 0 0 0\n200 5000 A2\n1 2 3 -1\nKILLCREDIT 1 1\n0 A1 N 1 2 3 4.5\nENDRECO\n',
    );
    expect([launches.power[0], unpackId(launches.shooter[0]), launches.target[0]]).toEqual([12, 'A2', 0]);
    expect(kills).toEqual([{ time: 4.5, killer: 'A1', victim: null, weapon: 'GUN', position: [1, 2, 3] }]);
  });
});

describe('numbers', () => {
  it('equal what Number reads', async () => {
    const written = fc
      .tuple(fc.double({ min: -9e7, max: 9e7, noNaN: true }), fc.nat(12))
      .map(([value, digits]) => (digits > 11 ? value.toExponential(5) : value.toFixed(digits)));
    await fc.assert(
      fc.property(written, (x) => {
        const read = parse(replayText({ objects: [sortie({ samples: [{ time: 0, at: [x, 0, 0] }] })] })).aircraft[0]
          .track.x[0];
        expect(Math.abs(read - Number(x))).toBeLessThanOrEqual(Math.abs(x) * 4e-16);
      }),
      { numRuns: 1000 },
    );
  });

  it.each(['-1.#IND', '1.#QNAN', 'nan', '-nan(ind)', 'inf'])('drop the one sample that holds %s', (nan) => {
    const samples = [{ time: 0 }, { time: 1, at: [nan, 0, 0] }, { time: 2 }];
    const { aircraft, warnings } = parse(replayText({ objects: [sortie({ samples })] }));
    expect([aircraft[0].samples, [...aircraft[0].track.time], warnings.length]).toEqual([3, [0, 2], 1]);
  });

  it('are not allocated from a claimed count', () => {
    const text = replayText({ objects: [sortie({ samples: flight(0, 100, () => ({})) })] }).replace(
      'NUMRECOR 2001',
      'NUMRECOR 99999999999',
    );
    const { aircraft, warnings } = parse(text);
    expect(aircraft[0].track.time.length).toBe(2001);
    expect(english(warnings)).toEqual([expect.stringContaining('A0 has 2001 samples')]);
  });
});

describe('text and files', () => {
  it('decodes with the chosen encoding', () => {
    const bytes = Buffer.from(replayText({ events: [event('TXTEVT', 0, 'TXT \x82\xcd\x82\xe2')] }), 'latin1');
    expect(parse(bytes, { encoding: 'shift_jis' }).events[0].text).toBe('はや');
  });

  it('finds the sortie that flies at the time when tags repeat', () => {
    const objects = [0, 10].map((from) => sortie({ tag: 0, samples: [{ time: from }, { time: from + 5 }] }));
    const { events } = parse(
      replayText({ objects, events: [event('PLRAIR', 1, 'AIRID 0'), event('PLRAIR', 10, 'OBJID 0')] }),
    );
    expect(events.map(({ object }) => object)).toEqual(['A0', 'A1']);
  });

  it('reads a mission', () => {
    const { briefing, aircraft, field, warnings } = parse(
      'FIELDNAM M 0 0 0 0 0 0 TRUE IFF:03\nMSSNGOAL ITEXT en "GO  ON"\nMSSNGOAL LAND\nAIRPLANE X TRUE\nSTARTPOS NA "RW 36"\nAIRPCMND POSITION 1m 1000ft 3m',
    );
    expect([briefing.text, briefing.goals, field.teams, warnings]).toEqual([{ en: ['GO  ON'] }, ['LAND'], [0, 3], []]);
    expect(aircraft[0]).toMatchObject({ startName: 'RW 36', startPosition: [1, 304.8, 3], samples: 0 });
  });

  it.each([
    ['', /empty/],
    ['Dear diary\n', /not a YSFlight replay/],
    ['REM an aircraft\nIDENTIFY F-16\n', /not a YSFlight replay/],
    [Buffer.from(TEXT, 'utf16le'), /UTF-16/],
    [TEXT.replaceAll('\n', '\r'), /bare CR/],
  ])('names why a file is no replay (%#)', (content, cause) => {
    expect(worded(() => parse(content))).toThrow(cause);
  });
});
