import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadReplay } from '#electron/files/load-replay';
import { analyse } from '#shared/analysis/analyse';
import { fingerprintOf } from '#shared/merge/match';
import { merge } from '#shared/merge/merge';
import { lifetime } from '#shared/model/replay/pose';
import { trackBetween } from '#shared/model/replay/track-edit';
import { hotwash } from '../support/cli';
import { openFiles } from '../support/document';
import { english, pilotName, worded } from '../support/english';
import { caseFile, DATA, dataFile, DEMO, scratchFile, scratchTree, unzipped } from '../support/files';
import { CLIENTS, duel, matchFile, TRUTH } from '../support/match';
import { clipOf, flight, parse, replayText, sortie } from '../support/yfs';

describe.skipIf(!DATA)('the recorded match', () => {
  const recordings = {};
  beforeAll(async () => {
    for (const file of [...CLIENTS, 'server']) recordings[file] = { file, replay: await loadReplay(matchFile(file)) };
  });
  const merged = (names, corrections) =>
    merge(
      names.map((name) => recordings[name]),
      corrections,
    );
  const zeroOf = (name) => TRUTH.clocks[name].serverTimeAtZero;

  describe.each([
    ['with the server', [...CLIENTS, 'server']],
    ['without the server', CLIENTS],
    ['with two pilots who sent nothing', ['client4', 'client1']],
    ['from the server and a late joiner', ['client4', 'server']],
  ])('%s', (_, names) => {
    test('has the true clocks, sorties and deaths', () => {
      const { replay, match } = merged(names);
      const debrief = analyse(replay);
      const zero = Math.min(...names.map(zeroOf));
      expect(match.sources).toHaveLength(names.length);
      for (const { file, offset } of match.sources) expect(Math.abs(offset + zero - zeroOf(file))).toBeLessThan(0.15);
      expect(replay.aircraft).toHaveLength(TRUTH.sorties.length);
      for (const truth of TRUTH.sorties) {
        const middle = (truth.from + truth.to) / 2 - zero;
        const flown = replay.aircraft.filter(
          (one) => one.name === truth.pilot && lifetime(one)[0] < middle && lifetime(one)[1] > middle,
        );
        expect(flown.map(({ type }) => type)).toEqual([truth.type]);
        const own = match.sources.find(({ file }) => file === truth.ownFile);
        if (own) expect(own.gives).toContain(flown[0].id);
        const deaths = debrief.losses.filter(({ victim }) => victim === flown[0].id);
        expect(deaths).toHaveLength(truth.fatalHitAt ? 1 : 0);
        if (truth.fatalHitAt) expect(Math.abs(deaths[0].time + zero - truth.fatalHitAt)).toBeLessThan(1);
        if (truth.killer && names.length > 3) expect(pilotName(replay, deaths[0].by)).toBe(truth.killer);
      }
    });

    test('has each ground object once', () =>
      expect(merged(names).replay.ground).toHaveLength(recordings.server.replay.ground.length));
  });

  test('is the same in any order', () => {
    const one = merged([...CLIENTS, 'server']);
    const other = merged(['client3', 'server', 'client1', 'client4', 'client2']);
    expect(other.match).toEqual(one.match);
    expect(other.replay.kills).toEqual(one.replay.kills);
  });

  test("has each shot once, as its own pilot's file has it", () => {
    const shotsBy = (replay, pilot) =>
      analyse(replay).shots.filter(({ shooter, flight }) => flight && pilotName(replay, shooter) === pilot).length;
    const { replay } = merged([...CLIENTS, 'server']);
    for (const name of CLIENTS) {
      const { recorder } = TRUTH.clocks[name];
      expect(shotsBy(replay, recorder)).toBe(shotsBy(recordings[name].replay, recorder));
    }
  });

  test('lists a credit whose victim flew on as unconfirmed', () => {
    const { replay, match } = merged([...CLIENTS, 'server']);
    const doubted = match.claims.filter(({ confirmed }) => !confirmed);
    expect(doubted.map(({ victim }) => pilotName(replay, victim))).toEqual(['[BLUE]はやぶさ']);
    expect(replay.kills.map(({ victim }) => victim)).not.toContain(doubted[0].victim);
  });

  test('joins the two files of a pilot who reconnected', () => {
    const part = (from, to) => {
      const { replay } = recordings.client1;
      const aircraft = replay.aircraft.map((one) => ({ ...one, track: trackBetween(one.track, from, to) }));
      const events = replay.events.filter(({ time }) => time >= from && time <= to);
      return { file: `from ${from}`, replay: { ...replay, aircraft, events, kills: [], start: from, end: to } };
    };
    const { replay, match } = merge([part(0, 225), recordings.client2, part(226, 600)]);
    expect(match.leftOut).toEqual([]);
    expect(replay.aircraft.filter(({ track }) => track.time.length)).toHaveLength(TRUTH.sorties.length);
  });

  describe("with client1's file spoilt", () => {
    const countsWith = (...more) => {
      const { replay, match } = merge([
        ...['client2', 'client3', 'client4', 'server'].map((name) => recordings[name]),
        ...more,
      ]);
      const { losses, shots } = analyse(replay);
      expect(match.leftOut).toEqual([]);
      return {
        sorties: replay.aircraft.length,
        losses: losses.length,
        kitesKills: losses.filter(({ by }) => pilotName(replay, by) === '[RED]Kite').length,
        shots: shots.length,
        falconsShots: shots.filter(({ shooter }) => pilotName(replay, shooter) === '[BLUE]Falcon').length,
      };
    };

    test('a clip of it takes nothing away', () => {
      const counts = countsWith({ file: 'clip', replay: parse(clipOf(recordings.client1.replay, 200, 300)) });
      expect(counts).toMatchObject({ sorties: 23, losses: 17, kitesKills: 2 });
      expect(counts.shots).toBeGreaterThanOrEqual(69);
    });

    test('nor does its first part, which has no launches', () => {
      const counts = countsWith({ file: 'cut', replay: parse(unzipped(matchFile('client1')).subarray(0, 3_800_000)) });
      expect(counts).toMatchObject({ sorties: 23, losses: 17 });
      expect(counts.falconsShots).toBeGreaterThanOrEqual(22);
    });
  });

  test("names the killer whose missile went off just before Kite's death, though no file credits it", () => {
    const { replay } = merged([...CLIENTS, 'server']);
    const { by, victim, weapon } = analyse(replay).losses.find(({ time }) => Math.floor(time) === 137);
    expect([pilotName(replay, by), pilotName(replay, victim), weapon]).toEqual(['[BLUE]はやぶさ', '[RED]Kite', 'AIM9']);
  });

  test("follows the user's correction of an offset", () => {
    const { match } = merged(['server', 'client2'], new Map([[fingerprintOf(recordings.client2.replay), 2]]));
    expect(match.sources.find(({ file }) => file === 'client2').offset).toBeCloseTo(zeroOf('client2') + 2, 1);
  });

  test("shows one pilot's view with the same ids and that file's own kills", () => {
    const { replay, match, asSeenBy } = merged(CLIENTS);
    const view = asSeenBy(match.sources.findIndex(({ file }) => file === 'client3'));
    expect(view.aircraft.map(({ id, name }) => [id, name])).toEqual(replay.aircraft.map(({ id, name }) => [id, name]));
    expect(view.kills).toHaveLength(recordings.client3.replay.kills.length);
  });

  test('leaves out another match and a damaged file, each with its reason', async () => {
    const files = [DEMO, scratchFile('junk.yfs', 'hello'), matchFile('client1'), matchFile('client2')];
    const { match } = await openFiles(files);
    expect(match.sources).toHaveLength(2);
    expect(match.leftOut.map(({ file }) => file)).toEqual(files.slice(0, 2));
    expect(english(match.leftOut[0].reason)).toMatch(/another match/);
  });

  test('counts once in a season, beside another match', () => {
    const folder = scratchTree({
      'week 1/a.yfs': unzipped(matchFile('client1')),
      'week 1/b.yfs': unzipped(matchFile('server')),
      'week 2/duel.yfs': duel('[BLUE]Falcon'),
    });
    const { matches, pilots } = hotwash('season', folder, '--json').json();
    expect(matches.map(({ files }) => files.length).sort()).toEqual([1, 2]);
    const count = (wanted) => TRUTH.sorties.filter(wanted).length;
    expect(pilots.find(({ name }) => name === '[BLUE]Falcon')).toMatchObject({
      matches: 2,
      kills: count(({ killer }) => killer === '[BLUE]Falcon') + 1,
      sorties: count(({ pilot }) => pilot === '[BLUE]Falcon') + 1,
    });
  });
});

test('a file on the same map that shares no flight is left out', () => {
  const elsewhere = replayText({ objects: [sortie({ samples: flight(0, 5, (time) => ({ at: [9e3, 50, time] })) })] });
  const { match } = merge([
    { file: 'a', replay: parse(duel('Viper')) },
    { file: 'b', replay: parse(elsewhere) },
  ]);
  expect(english(match.leftOut)).toEqual([
    { file: 'b', isOtherMatch: true, reason: expect.stringMatching(/shares no flight/) },
  ]);
});

test('two copies of a file count everything once', async () => {
  const { replay } = await openFiles([scratchTree({ 'a.yfs': unzipped(DEMO), 'b.YFS': unzipped(DEMO) })]);
  const single = await loadReplay(DEMO);
  expect([replay.aircraft.length, replay.ground.length, replay.launches.time.length, replay.kills.length]).toEqual([
    single.aircraft.length,
    single.ground.length,
    single.launches.time.length,
    single.kills.length,
  ]);
});

test.skipIf(!DATA)('a replay beside its copy and its own clip gives the debrief that it gives alone', async () => {
  const replay = await loadReplay(dataFile('replays/dogfight.yfs'));
  const others = [parse(unzipped(dataFile('replays/dogfight.yfs'))), parse(clipOf(replay, 30, 90))];
  const merged = merge([...others, replay].map((one, i) => ({ file: `${i}`, replay: one })));
  const debrief = analyse(merged.replay);
  expect([
    merged.replay.aircraft.length,
    debrief.shots.length,
    debrief.shots.filter(({ victim }) => victim).length,
  ]).toEqual([7, 27, 9]);
  expect(debrief).toEqual(analyse(replay));
  expect(merged.match.sources.map(({ copyOf, offset }) => [copyOf, offset])).toEqual([
    [null, 0],
    [0, 0],
    [0, expect.closeTo(30, 2)],
  ]);
});

describe('a season', () => {
  const totals = (folder) => {
    const { matches, pilots, warnings } = hotwash('season', folder, '--json').json();
    const sum = (count) => pilots.reduce((total, pilot) => total + count(pilot), 0);
    const shots = sum(({ weapons }) => Object.values(weapons).reduce((total, weapon) => total + weapon.shots, 0));
    return {
      matches: matches.length,
      sorties: sum(({ sorties }) => sorties),
      kills: sum(({ kills }) => kills),
      shots,
      warnings,
    };
  };

  test('keeps apart two tries of a mission whose bombers fly one route', () =>
    expect(totals(caseFile('mission-flown-twice'))).toMatchObject({ matches: 2, kills: 2, warnings: [] }));

  test.skipIf(!DATA).each([
    ['league', { matches: 8, sorties: 190, kills: 158 }],
    ['two-nights', { matches: 2, shots: 48 }],
  ])('keeps apart the nights of %s', (name, expected) =>
    expect(totals(dataFile('../cases', name))).toMatchObject(expected),
  );

  test('names every file that it leaves out, and every notes file that it cannot read', () => {
    const folder = scratchTree({
      'a.yfs': duel('Viper'),
      'junk.yfs': 'hello',
      'mission.yfs': replayText({ objects: [sortie({ samples: [] })] }),
      'late.rar': '',
      'notes only/x.hotwash.json': '{',
    });
    expect(totals(folder).warnings.sort()).toEqual([
      expect.stringMatching(/junk\.yfs is left out: not a YSFlight replay/),
      expect.stringMatching(/late\.rar is left out: .*unpack it first/),
      expect.stringMatching(/mission\.yfs is left out: it holds no flight/),
      expect.stringMatching(/x\.hotwash\.json: these notes are damaged/),
    ]);
  });
});

test('a brief tumble is no death', () => {
  const samples = flight(0, 20, (time) => ({ at: [0, 1000, 200 * time], state: time > 5 && time < 5.4 ? 4 : 0 }));
  expect(analyse(parse(replayText({ objects: [sortie({ samples })] }))).losses).toEqual([]);
});

test('a folder with no replay is named', async () => {
  const folder = scratchTree({ 'notes.txt': '' });
  await expect(worded(openFiles([folder]))).rejects.toThrow(/no \.yfs file/);
  expect(hotwash('season', join(folder)).stderr).toMatch(/no replay/);
});
