import {
  appendFileSync,
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { loadReplay } from '#electron/files/load-replay';
import { runsOf } from '#electron/logbook/reader-pool';
import { totalOf } from '#shared/analysis/scores';
import { joining, peopleIn, splitting } from '#shared/logbook/people';
import { matchesSearch } from '#shared/logbook/search';
import { trendsOf } from '#shared/logbook/trends';
import { MarkIndex } from '#shared/merge/mark-index';
import { routeMarksOf } from '#shared/merge/route-marks';
import { pilotsOf } from '#shared/model/replay/pilots';
import { hotwash, hotwashAt } from '../support/cli';
import {
  DATA,
  dataFile,
  dataFiles,
  DEMO,
  fixtureRecording,
  ROOT,
  scratchFolder,
  scratchTree,
  unzipped,
} from '../support/files';
import { duel } from '../support/match';
import { onlineMatch } from '../support/online-match';
import { clipOf, event, flight, parse, replayText, sortie } from '../support/yfs';

const fixture = (name) => readFileSync(join(ROOT, 'tests/fixtures', name));
/** Where the command line keeps its files, on each system, under a home that the tests give it. */
const ownFolder = (home) => join(home, process.platform === 'darwin' ? 'Library/Application Support' : '', 'Hotwash');

/** Each is a name, and the seconds from and to. */
const night = (seed, ...flown) =>
  replayText({
    objects: flown.map(([name, from, to, iff = 0], tag) =>
      sortie({
        name,
        tag,
        iff,
        samples: flight(from, to, (time) => ({ at: [1000 * tag + 77 * seed, 1000, +(200 * time).toFixed(2)] })),
      }),
    ),
  });

describe('who is who', () => {
  const pilots = (...flown) =>
    pilotsOf(parse(night(0, ...flown))).map(({ name, sorties }) => `${name}: ${sorties.map(({ id }) => id)}`);

  it('takes changing tags and letter case for one pilot', () =>
    expect(pilots(['[BLUE]Hatch', 0, 30], ['(X) HATCH', 31, 60], ['Hatchet', 61, 70])).toEqual([
      '[BLUE]Hatch: A0,A1',
      'Hatchet: A2',
    ]));

  it('takes two who fly at once for two, even with one name', () => {
    expect(pilots(['[A]Hatch', 0, 30], ['[B]Hatch', 0, 30], ['[B]Hatch', 40, 60])).toEqual([
      '[A]Hatch: A0',
      '[B]Hatch: A1,A2',
    ]);
    expect(pilots(['Hatch', 0, 30], ['Hatch', 0, 90], ['Hatch', 40, 60])).toEqual(['Hatch: A0,A2', 'Hatch (2): A1']);
  });

  it('has summary and season agree, with the names that were joined and split in the window', () => {
    const folder = scratchTree({
      '1.yfs': night(1, ['[BLUE]Hatch', 0, 30], ['Ace', 40, 60], ['[X]Kite', 0, 20], ['[Y]Kite', 30, 50]),
      '2.yfs': night(2, ['[RED]hatch', 0, 30], ['[X]Rook', 0, 30], ['[Y]Rook', 0, 30]),
      '3.yfs': night(3, ['[X]Rook', 0, 10], ['', 0, 10], ['', 0, 10]).replace(
        'EVTBLOCK\n',
        `EVTBLOCK\n${event('PLRAIR', 0, 'OBJID 1')}`,
      ),
    });
    const home = scratchFolder();
    const season = () =>
      Object.fromEntries(
        hotwashAt(home, 'season', folder, '--json')
          .json()
          .pilots.map(({ name, sorties, aliases }) => [name, [sorties, ...aliases]]),
      );
    const rooks = { '[X]Rook': [2, '[X]Rook'], '[Y]Rook': [1, '[Y]Rook'] };
    expect(season()).toEqual({
      ...rooks,
      Hatch: [2, '[BLUE]Hatch', '[RED]hatch'],
      Ace: [1, 'Ace'],
      Kite: [2, '[X]Kite', '[Y]Kite'],
      'Unnamed player': [1, ''],
    });
    writeFileSync(join(ownFolder(home), 'pilots.json'), fixture('pilots-v1.json'));
    expect(season()).toEqual({
      ...rooks,
      Hatch: [4, '[BLUE]Hatch', 'Ace', '[RED]hatch', ''],
      '[X]Kite': [1, '[X]Kite'],
      '[Y]Kite': [1, '[Y]Kite'],
    });
    const { scores } = hotwashAt(home, 'summary', join(folder, '1.yfs'), '--json').json();
    expect(scores.pilots.map(({ name, sorties }) => [name, sorties]).sort()).toEqual([
      ['Hatch', 2],
      ['[X]Kite', 1],
      ['[Y]Kite', 1],
    ]);
  });

  it('does just what each join and split asks, and loses no sortie', async () => {
    const spellings = ['[A]Hatch', '[B]Hatch', 'hatch', 'Kite', '[A]Kite', 'Rook', ''];
    const matches = spellings.map((name) => ({
      pilots: [{ ...totalOf([]), sorties: 1, name, seat: 0, spans: [[0, 60]] }],
    }));
    const together = (people) => people.map(({ aliases }) => aliases.toSorted().join('|')).sort();
    await fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom('join', 'split', 'rename'), fc.nat(20), fc.nat(20)), { maxLength: 8 }),
        (steps) => {
          let names = [];
          steps.forEach(([step, a, b], i) => {
            const people = peopleIn(matches, names);
            const [person, other] = [a, b].map((place) => people[place % people.length]);
            const alias = person.aliases[b % person.aliases.length];
            if (step === 'join' && (person === other || !other.name)) return;
            const rest = people.filter((one) => one !== person && (step !== 'join' || one !== other));
            const made = {
              join: [[...person.aliases, ...other.aliases]],
              rename: [person.aliases],
              split: [[alias], person.aliases.filter((one) => one !== alias)],
            }[step];
            names =
              step === 'split'
                ? splitting(names, people, person, alias)
                : joining(names, people, person, step === 'join' ? other.name : `New ${i}`);
            expect(together(peopleIn(matches, names))).toEqual(
              together([...rest, ...made.filter(({ length }) => length).map((aliases) => ({ aliases }))]),
            );
          });
        },
      ),
      { numRuns: 1000 },
    );
  });
});

describe('marks of a route', () => {
  const candidates = (first, ...others) => {
    const index = new MarkIndex();
    index.add(routeMarksOf(first));
    return others.map((other) => index.candidatesFor(routeMarksOf(other)).length);
  };

  it("are shared by every game's file of a match, and by no other night's", async () => {
    await fc.assert(
      fc.property(fc.nat(1000), (seed) => {
        const [one, next] = [seed, seed + 1].map((drawn) => onlineMatch(drawn).views.map((view) => parse(view.text())));
        expect(candidates(...one, ...next)).toEqual([1, 1, 0, 0, 0]);
      }),
      { numRuns: 10 },
    );
  });

  it('are shared by a short clip', async () => {
    const demo = await loadReplay(DEMO);
    const clips = [5, 80, 150, 250].map((from) => parse(clipOf(demo, from, from + 10)));
    expect(candidates(demo, ...clips)).toEqual([1, 1, 1, 1]);
  });
});

describe('the index', () => {
  function logbook(files) {
    const folder = scratchTree(files);
    const home = scratchFolder();
    const season = (...more) => hotwashAt(home, 'season', folder, '--json', ...more).json();
    const fresh = (...more) => hotwash('season', folder, '--json', ...more).json();
    const cached = () => {
      const root = join(ownFolder(home), 'index');
      return join(root, readdirSync(root)[0]);
    };
    return { folder, season, fresh, cached };
  }
  const kills = ({ pilots }) => totalOf(pilots).kills;
  const rulings = ({ pilots }) => totalOf(pilots).rulings;

  it('gives the same again without writing, and is built again if any of it is damaged', () => {
    const { views } = onlineMatch(3);
    const { folder, season, fresh, cached } = logbook({
      'a/0.yfs': views[0].text(),
      'b.yfs': duel('Viper'),
      'c/1.yfs': views[1].text(),
    });
    const first = season();
    const index = join(cached(), 'index.json');
    const written = statSync(index).mtimeMs;
    expect([first.matches.length, season(), statSync(index).mtimeMs]).toEqual([2, first, written]);
    for (const damage of [(text) => text.replace('"kills":1', '"kills":7'), (text) => text.slice(0, 500), () => '']) {
      writeFileSync(index, damage(readFileSync(index, 'utf8')));
      expect(season()).toEqual(first);
    }
    for (const name of readdirSync(cached())) if (name.endsWith('.marks')) appendFileSync(join(cached(), name), 'junk');
    writeFileSync(join(folder, 'late.zip'), zipSync({ '2.yfs': Buffer.from(views[2].text()) }));
    expect(
      season()
        .matches.map(({ files }) => files.length)
        .sort(),
    ).toEqual([1, 3]);
    expect(season()).toEqual(fresh());
  });

  it("joins a match's files with more than a hundred others of that map between them", () => {
    const [first, middle, last] = onlineMatch(3).views.map((view) => view.text());
    const field = parse(first).field.name;
    const others = Array.from({ length: 140 }, (_, i) => [
      `${100 + i}.yfs`,
      night(i, [`Solo ${i}`, 0, 5]).replace(/(?<=^FIELDNAM )\S+/m, field),
    ]);
    const { matches } = logbook({
      ...Object.fromEntries(others),
      '0.yfs': first,
      '170a.yfs': middle,
      'z.yfs': last,
    }).season();
    expect(new Set(matches.map((match) => match.field))).toEqual(new Set([field]));
    expect(matches.map(({ files }) => files.length).sort()).toEqual([...Array(140).fill(1), 3]);
  });

  it('notices a replay that changed but kept its size and date, one that was renamed, and one that went', () => {
    const { folder, season } = logbook({ 'a.yfs': duel('Viper') });
    const path = join(folder, 'a.yfs');
    utimesSync(path, 1e9, 1e9);
    expect(season().pilots[0].name).toBe('Viper');
    writeFileSync(path, duel('Cobra'));
    utimesSync(path, 1e9, 1e9);
    expect(season().pilots[0].name).toBe('Cobra');
    renameSync(path, join(folder, 'b.yfs'));
    writeFileSync(join(folder, 'c.yfs'), night(1, ['Rook', 0, 30]));
    expect(season().matches.map(({ title }) => title)).toEqual(['b', 'c']);
    rmSync(join(folder, 'b.yfs'));
    expect(kills(season())).toBe(0);
  });

  it('counts a ruling that arrives, changes and goes', () => {
    const { folder, season } = logbook({ 'demo.yfs': unzipped(DEMO), 'other.yfs': duel('Viper') });
    expect(rulings(season())).toBe(0);
    const notes = join(folder, 'm.hotwash.json');
    for (const version of [1, 2]) {
      writeFileSync(notes, fixture(`demo-v${version}.hotwash.json`));
      expect(rulings(season())).toBe(1);
    }
    writeFileSync(notes, fixture('demo-v2-agenda.hotwash.json'));
    expect([rulings(season()), season().matches[0]]).toEqual([
      0,
      expect.objectContaining({ title: 'Cup <final>', date: '2026-11-07' }),
    ]);
    rmSync(notes);
    expect(
      season()
        .matches.map(({ title }) => title)
        .sort(),
    ).toEqual(['Strike on the north range', 'other']);
  });

  it.skipIf(!DATA)('follows the game as it is found, changed and lost', () => {
    const { season } = logbook({ 'circuits.yfs.gz': readFileSync(fixtureRecording('circuits.yfs.gz')) });
    const game = join(scratchFolder(), 'game');
    cpSync(dataFile('game'), game, { recursive: true });
    const grades = (...more) => season(...more).pilots.find(({ name }) => name === 'Kestrel').history[0].landingGrades;
    // Its full stop is 7 m off the centreline, which only the map shows.
    expect([grades(), grades('--game', game)]).toEqual(['AA', 'AB']);
    const map = join(game, 'scenery/aomori.fld');
    chmodSync(map, 0o644);
    writeFileSync(map, 'FIELD\n');
    expect(grades('--game', game)).toBe('AA');
  });
});

it.skipIf(!DATA).each(['../cases/league', 'flown'])(
  "has totals that are the sum of each match's own debrief in %s",
  (name) => {
    const { pilots, matches } = hotwash('season', dataFile(name), '--json').json();
    const own = dataFiles(/\.yfs/, name).flatMap((file) => hotwash('summary', file, '--json').json().scores.pilots);
    expect(matches.length).toBeGreaterThan(4);
    for (const pilot of pilots) {
      const { timeAloft, ...tally } = totalOf(own.filter((score) => score.name === pilot.name));
      expect(pilot).toMatchObject({ ...tally, timeAloft: expect.closeTo(timeAloft, 2) });
      expect(totalOf(pilot.history).kills).toBe(pilot.kills);
    }
  },
);

it("exports a row for each pilot and match, and a page, in which pilots' text stays text", () => {
  const folder = scratchTree({ '1.yfs': duel('=1+<script>'), '2.yfs': night(1, ['Bandit', 0, 30]) });
  const [csv, html] = ['a.csv', 'a.html'].map((name) => {
    const out = join(scratchFolder(), name);
    expect(hotwash('season', folder, '-o', out)).toMatchObject({ status: 0, stderr: '' });
    return readFileSync(out, 'utf8');
  });
  const rows = parseCsv(csv, { columns: true, bom: true });
  expect(rows.map(({ pilot, match, kills, gunsDeaths }) => [pilot, match, kills, gunsDeaths].join())).toEqual([
    "'=1+<script>,1,1,0",
    'Bandit,1,0,1',
    'Bandit,2,0,0',
  ]);
  expect([html.includes('<script'), html.includes(folder), html.includes('a trend takes 8')]).toEqual([
    false,
    false,
    true,
  ]);
  expect(hotwash('season', folder, '-o', join(folder, '1.yfs')).stderr).toMatch(/must end in .csv or .html/);
});

it('draws no trend from a handful of points, seldom from noise, and always from a steady rise', async () => {
  const record = {
    first: { time: 0, object: 'A0' },
    victories: [],
    deaths: [],
    launches: [],
    formations: [],
    firstShots: {},
  };
  const direction = (counts) =>
    trendsOf(counts.map((count, match) => ({ ...totalOf([]), kills: count, sorties: 4, match, records: [record] })))[0]
      ?.direction;
  expect(
    [
      [1, 2, 3, 4, 5, 6, 7],
      [1, 2, 2, 4, 3, 6, 7, 7],
      [3, 3, 3, 3, 3, 3, 3, 3],
      [9, 7, 8, 6, 4, 5, 2, 1],
    ].map(direction),
  ).toEqual(['too-few', 'rising', 'none', 'falling']);
  const noise = await fc.sample(fc.noBias(fc.array(fc.nat(6), { minLength: 8, maxLength: 30 })), {
    numRuns: 1000,
    seed: 1,
  });
  expect(noise.filter((counts) => /ing$/.test(direction(counts))).length).toBeLessThan(50);
});

it('gives no hit rate for dropped tanks, whose misses are no shots', () => {
  const record = { first: { time: 0 }, victories: [], deaths: [], launches: [], formations: [], firstShots: {} };
  const weapons = { FUEL: { shots: 1, hits: 1 }, B500: { shots: 2, hits: 1 } };
  const trends = trendsOf([{ ...totalOf([]), weapons, match: 0, records: [record] }]);
  expect(trends.flatMap(({ weapon }) => weapon ?? [])).toEqual(['B500']);
});

it('searches by every word, in any order, case and width', () => {
  expect(
    ['ＶＩＰＥＲ hawaii', 'f-16c_fight', 'viper aomori'].map((typed) =>
      matchesSearch(typed)('hawaii\nviper\nf-16c fightingfalcon'),
    ),
  ).toEqual([true, true, false]);
});

it("gives each new file to one job, and keeps a match's like-named files in one", async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 80, size: 'max' }), (counts) => {
      const files = counts.flatMap((count, night) =>
        Array.from({ length: count }, (_, i) => ({ path: `night ${100 + night} pilot ${i}.yfs`, size: 1e6, night })),
      );
      const jobs = runsOf(files).map((job) => job.files);
      expect(jobs.flat()).toEqual(files);
      expect(Math.max(...jobs.map(({ length }) => length))).toBeLessThanOrEqual(32);
      // With few files and many cores, each core is given some.
      if (availableParallelism() <= 2 && files.length >= 16)
        for (const [i, job] of jobs.slice(1).entries()) expect(job[0].night).not.toBe(jobs[i].at(-1).night);
    }),
  );
});
