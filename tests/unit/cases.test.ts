// Small inputs after public bug reports. The right values follow from the game's source.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadReplay } from '#electron/files/load-replay';
import { readSceneryFile } from '#electron/files/read-scenery';
import { GameAssets } from '#electron/game/assets';
import { analyse } from '#shared/analysis/analyse';
import { flightDataAt } from '#shared/analysis/flight-data';
import { isLanding } from '#shared/analysis/movements/types';
import { scoresOf } from '#shared/analysis/scores';
import { merge } from '#shared/merge/merge';
import { namesAgree } from '#shared/model/replay/names';
import { weatherHistory } from '#shared/model/replay/weather';
import { hotwash, hotwashAt } from '../support/cli';
import { english } from '../support/english';
import { caseFile, DATA, dataFile, DEMO, scratchFile, scratchFolder, scratchTree, unzipped } from '../support/files';
import { debriefOf } from '../support/recordings';
import { clipOf, event, flight, parse, replayText, sortie } from '../support/yfs';

const textOf = (name) => readFileSync(caseFile(`${name}.yfs`), 'utf8');
const dataAt = (replay, time) => flightDataAt(replay.aircraft[0], { weather: weatherHistory(replay), map: null }, time);
const level = (time) => ({ at: [0, 300, 200 * time] });

describe.each(DATA ? ['with', 'without'] : ['without'])('%s the game installed', (how) => {
  function opened(name, change = (text) => text) {
    const replay = parse(change(textOf(name)));
    return { replay, ...debriefOf(replay, how) };
  }

  it.each([
    ['ditch-beside-wingman', ['crashed', 'survived']],
    ['event-after-the-end', ['survived']],
    ['strength-zero-leaves', ['left', 'survived']],
    ['land-overrun', ['crashed']],
  ])('%s ends as %j', (name, fates) => {
    expect(opened(name).sorties.map(({ fate }) => fate.kind)).toEqual(fates);
  });

  it('ends a replay with its last sample', () => expect(opened('event-after-the-end').replay.end).toBe(20));

  it('counts the death of an aircraft with no strength, if the game credits it', () => {
    const credited = (text) => text.replace('NUMRECO 0\n', 'NUMRECO 0\nKILLCREDIT 1 1\n1 A1 A0 N 0 300 500 5.0\n');
    expect(opened('strength-zero-leaves', credited).losses).toMatchObject([{ victim: 'A0', by: 'A1' }]);
  });

  it('scores the driver of a tank', () => {
    const debrief = opened('tank-driver');
    expect(scoresOf(debrief.replay, debrief).pilots).toMatchObject([
      { name: 'Alpha', sorties: 1, kills: 1, weapons: { GUN: { shots: 1, hits: 1 } } },
      { name: 'Bravo', losses: 1 },
    ]);
  });

  it.each(['FIXED_CHECKPOINT_500FT', 'UNKNOWN_HOOP'])('times the gates of a race, of the type %s', (type) => {
    const { gates, losses } = opened('air-race', (text) => text.replaceAll('FIXED_CHECKPOINT_500FT', type));
    expect(losses).toEqual([]);
    expect(gates.map(({ aircraft, gate, time, split }) => [aircraft, gate, time, split])).toEqual(
      [4, 8, 12].map((time, i) => ['A0', `G${i}`, expect.closeTo(time), i ? expect.closeTo(4) : null]),
    );
  });

  it.each([
    ['land-on-grass', { kind: 'full-stop', offRunway: true, grade: 'D', faults: ['off the runway'] }],
    ['land-overrun', { kind: 'crash', offRunway: true, grade: 'F' }],
    ['land-bounce-then-slam', { sinkRate: expect.closeTo(3.7, 1), bounces: 1, faults: ['hard', 'bounced'] }],
    ['bolter', { kind: 'bolter', deck: 'G0', grade: 'C' }],
    ['helicopter-vertical', { kind: 'vertical', grade: 'A', unjudged: [] }],
    ['trap-aircraftcarrier', { kind: 'arrested', deck: 'G0', grade: 'A' }],
    ['trap-kuznetsov', { kind: 'arrested', deck: 'G0', grade: 'A' }],
  ])('judges %s', (name, landing) => {
    expect(opened(name).movements.filter(isLanding)).toMatchObject([landing]);
  });

  it.each([
    ['TREE1', ''],
    ['UNKNOWN_FOREST', '2.1 0 0 600 10 1 30 N 1 0'],
  ])('counts no %s as a kill or a hit', (type, fireball) => {
    const sample = (time, status) => `${time}\n0 0 600 0 0 0\n${status}\n${'0 '.repeat(11)}0\n0 0 0 0 0 0\n0\n`;
    const tree = `GROUNDOB ${type} FALSE\nIDENTIFY 0\nNUMGDREC 2 3\n${sample(0, '0 1')}${sample(3, '1 0')}`;
    const objects = [sortie({ samples: flight(0, 9, level) }), tree];
    const launches = ['1.8 0 0 300 360 0 -0.9 0\n1700 3000 1 A0 P'];
    const { losses, shots } = debriefOf(
      parse(replayText({ objects, launches, explosions: fireball ? [fireball] : [] })),
      how,
    );
    expect([losses, shots.map(({ outcome }) => outcome)]).toEqual([[], ['miss']]);
  });
});

describe('flight data', () => {
  it("smooths a copy's wobble, and leaves its places as recorded", () => {
    const replay = parse(textOf('wobble'));
    const { track } = replay.aircraft[0];
    for (const [i, time] of track.time.entries()) {
      const { ps, verticalSpeed, tas, pose } = dataAt(replay, time);
      expect([Math.abs(ps) < 5, Math.abs(verticalSpeed) < 1.1, Math.abs(tas - 200) < 0.5]).toEqual([true, true, true]);
      expect(pose.position[2]).toBeCloseTo(track.z[i]);
    }
  });

  it("follows a pilot's own track exactly, and smooths another's, online", () => {
    const surging = (time) => ({ at: [0, 300, 200 * time + Math.sin(3 * time)] });
    const online = (head) =>
      parse(
        replayText({
          head,
          events: [event('TXTEVT', 0, 'TXT ** Log-on process completed **')],
          objects: [sortie({ samples: flight(0, 20, surging) })],
        }),
      );
    const time = (4 * Math.PI) / 1.5;
    expect(dataAt(online('INITPLYR AIR 1\n'), time).tas).toBeCloseTo(202.9, 1);
    expect(dataAt(online(''), time).tas).toBeCloseTo(200, 0);
  });

  it('keeps speed and Ps up to the moment that an aircraft vanishes', () => {
    const diving = (time) => ({ at: [0, 900 - 50 * time, 200 * time] });
    const samples = [...flight(0, 10, diving), { time: 10.05, ...diving(10.01), state: 3 }];
    const replay = parse(replayText({ objects: [sortie({ samples })] }));
    for (const time of [0, 9.6, 9.9, 10.05])
      expect(dataAt(replay, time)).toMatchObject({ tas: expect.closeTo(206.16, 1), ps: expect.closeTo(-50, 1) });
  });
});

describe('reading', () => {
  it('keeps apart two names in the wrong encoding, and names the setting', () => {
    const file = caseFile('shift-jis-names.yfs');
    const { scores, warnings } = hotwash('summary', file, '--json').json();
    expect(scores.pilots).toHaveLength(2);
    expect(namesAgree(...scores.pilots.map(({ name }) => name))).toBe(false);
    // As notes from before the marks have it.
    expect(scores.pilots.map(({ name }) => namesAgree(name, '\ufffd'.repeat(4)))).toEqual([true, true]);
    expect(warnings).toEqual([expect.stringMatching(/not UTF-8.*File > Text Encoding.*--encoding/)]);
    expect(hotwash('summary', file, '--json', '--encoding', 'shift_jis').json()).toMatchObject({
      aircraft: [{ pilot: 'たか' }, { pilot: 'そら' }],
      warnings: [],
    });
  });

  it('tells a Latin-1 letter from one that the game cut in two', () => {
    const named = (bytes) => {
      const [before, after] = replayText({ objects: [sortie({ name: '@', samples: flight(0, 1, level) })] })
        .replace(/USERNAME.*\n/, '')
        .split('@');
      return parse(Buffer.concat([Buffer.from(before), bytes, Buffer.from(after)])).warnings.length;
    };
    expect([named(Buffer.from('José', 'latin1')), named(Buffer.from('は'.repeat(16)).subarray(0, 47))]).toEqual([1, 0]);
  });

  it('reads decimal commas as the game does', () => {
    expect(parse(textOf('decimal-commas'))).toMatchObject({
      ground: [{ startAttitude: [Math.PI / 2, 0, 0] }, { startPosition: [-300, 0, 500] }],
      cloudShapes: {
        flat: [
          {
            corners: [
              [0, 900, 0],
              [500, 900, 0],
              [0, 900, 500],
            ],
          },
        ],
      },
      warnings: [],
    });
  });

  it('calls no mission cut off, whatever it holds', () => {
    for (const head of ['', 'YFSVERSI 20180930\n'])
      expect(parse(head + textOf('mission-one-sample'))).toMatchObject({ isCutOff: false, warnings: [] });
  });

  it("calls the game's file cut off at the end of any line from its settings to its weather", () => {
    const text = unzipped(DEMO).toString();
    const cuts = [...text.matchAll(/^[A-Z]{6}.*\n/gm)]
      .map((line) => line.index + line[0].length)
      .filter((cut) => cut > text.indexOf('ALLOWRKT') && cut < text.indexOf('ENDWEATHER'));
    const tried = [...cuts.slice(0, 60), ...cuts.slice(-12)];
    expect(tried.filter((cut) => !parse(text.slice(0, cut)).isCutOff)).toEqual([]);
    expect([tried.length, parse(text.trimEnd()).isCutOff]).toEqual([72, false]);
  });

  it('finds nothing broken in a map whose .yfs has only weather', () => {
    const game = new GameAssets({ folders: [caseFile('weather-only-map')] });
    expect(game.map({ name: 'CALM_MAP', position: [0, 0, 0], attitude: [0, 0, 0] })).toMatchObject({
      value: { map: { objects: [] } },
      missing: [],
    });
  });

  it('keeps the part that follows a pack whose count is too large', () => {
    const { source, bounds, warnings } = readSceneryFile(caseFile('pck-count-too-large.dnm')).model;
    expect([source.triangles, bounds.max]).toEqual([2, [10, 10, 10]]);
    expect(english(warnings[0])).toMatch(/announces more than/);
  });

  it.skipIf(!DATA)('grades on the command line with the game folders of the window', () => {
    const settings = JSON.stringify({ gameFolders: [dataFile('game')] });
    const home = scratchTree({
      'Hotwash/settings.json': settings,
      'Library/Application Support/Hotwash/settings.json': settings,
    });
    const file = scratchFile('a.yfs', textOf('land-bounce-then-slam'));
    expect(hotwashAt(home, 'summary', file, '--json').json().landings).toMatchObject([
      { unjudged: [], pastThreshold: expect.any(Number) },
    ]);
    expect(hotwash('summary', file).stdout).toContain('not judged: centreline');
  });
});

describe('writing', () => {
  function exported(file, ending, ...options) {
    const output = join(scratchFolder(), `out.${ending}`);
    expect(hotwash('export', file, '-o', output, ...options).status).toBe(0);
    return readFileSync(output, 'utf8');
  }

  it('removes a destroyed ground object from ACMI', () => {
    expect(exported(caseFile('acmi-ground-loss.yfs'), 'acmi')).toMatch(/Event=Destroyed\|12\|.*\n-12\n/);
  });

  it('takes what a thing is from its .dat file', () => {
    const acmi = exported(caseFile('acmi-types.yfs'), 'acmi', '--game', caseFile('types-pack'));
    expect(acmi.match(/Type=[A-Z][\w+]+(?=,Name)/g)).toEqual(['Type=Air+Rotorcraft', 'Type=Sea+Watercraft+Warship']);
  });

  it.each([['acmi'], ['html'], ['yfs'], ['csv'], ['csv', '--table', 'telemetry'], ['csv', '--table', 'scores']])(
    'lets no control character into %s %s %s',
    (...how) => {
      const wild = 'a\x1b[31m\x07\x7f\u0085\u202e\tb';
      const objects = [sortie({ name: wild, samples: flight(0, 2, level) })];
      const text = replayText({
        head: `SIMTITLE "${wild}"\n`,
        events: [event('TXTEVT', 1, `TXT (${wild})${wild}`)],
        objects,
      });
      const output = exported(scratchFile('a.yfs', text), ...how).replace(/\r?\n/g, '');
      expect([output.includes('[31m'), output.match(/[\p{Cc}\u202e]/gu)]).toEqual([true, null]);
    },
  );

  it('trims to a replay that the same game loads, and whose first launch it fires', async () => {
    const text = unzipped(DEMO).toString();
    const clipped = (source) => clipOf(merge([{ file: '', replay: parse(source) }]).replay, 10, 20).toString();
    const older = text.replace(/YFSVERSI \d+/, 'YFSVERSI 20150425').replace(/^(NUMRECOR \d+) 4/gm, '$1 3');
    expect(clipped(older)).toMatch(/^YFSVERSI 20150425\n[^]*\nNUMRECOR \d+ 3\n/);
    expect(clipped(older.replace('BULRECOR\nVERSION 4', 'BULRECOR\nVERSION 3'))).toMatch(/^YFSVERSI 20180930\n/);
    const clip = parse(clipOf(await loadReplay(DEMO), 10, 20));
    expect(Math.min(...clip.launches.time)).toBe(0.001);
    expect(analyse(clip).shots[0]).toMatchObject({ weapon: 'AIM120' });
  });
});
