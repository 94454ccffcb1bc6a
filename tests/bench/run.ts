// Prints the tables of docs/performance.md, which gives the method. Arguments choose some of them, by name.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '#shared/model/collections';
import { launch } from '../support/app';
import { DATA, dataFile, dataFiles, DEMO, removeScratch, scratchFile, scratchFolder, unzipped } from '../support/files';
import { CLIENTS, matchFile } from '../support/match';
import { command, exporting, forgetIndexes, inFreshElectron, inFreshProcess } from './commands';
import { measureDepth } from './drawing';
import { measureFrames } from './frames';
import {
  fewAndManyFiles,
  freshReplay,
  gzipped,
  matchWithTrees,
  seasonOf,
  tenInOne,
  tenViews,
  withUnknownLine,
} from './inputs';
import { timePage } from './page';
import { measurePicture } from './picture';
import { forest, measureTrees } from './trees';
import {
  longestTasks,
  longestTaskScrolling,
  longestTasksTyping,
  timeCards,
  timeExport,
  timeFirstCard,
  timeLaunch,
  timeLogbook,
  timeOpening,
} from './window';
import startDisplay from '../support/display';

if (!DATA) throw new Error('HOTWASH_TEST_DATA must name the test data folder');
const EVENT = scratchFile('event.yfs', unzipped(dataFile('replays/event.yfs.gz')));
const GAME = dataFile('game');
let files;
const replays = () =>
  (files ??= { 'demo.yfs': scratchFile('demo.yfs', unzipped(DEMO)), 'fresh.yfs': freshReplay(), 'event.yfs': EVENT });

const { HOTWASH_TREE, HOTWASH_TREE_COUNT = 500 } = process.env;
const forests = () => ({ [`${HOTWASH_TREE_COUNT} trees`]: forest(Number(HOTWASH_TREE_COUNT), HOTWASH_TREE) });

/** A column for each input, with the median of so many rounds of each figure. */
async function tabulate(inputs, rounds, measure) {
  const columns = {};
  for (const [name, input] of Object.entries(inputs)) {
    const results = [];
    for (let round = 0; round < rounds; round++) results.push(await measure(input));
    columns[name] = Object.fromEntries(
      Object.keys(results[0]).map((row) => [row, median(results.map((result) => result[row]))]),
    );
  }
  return columns;
}

const over = (unit, figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, value / unit]));
const sizeOf = (path) =>
  statSync(path).isFile()
    ? statSync(path).size
    : readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);

const TABLES = {
  commands: () =>
    tabulate(replays(), 5, (path) => {
      const B = inFreshProcess('baseline', path);
      const parse = inFreshProcess('parse', path);
      return {
        'Size, MB': sizeOf(path) / 1e6,
        'B, ms': B,
        'B over the first parse of a process': B / parse.first,
        'B over its fourth parse': B / parse.fourth,
        ...over(B, {
          '`summary`, in B': command('summary', path, '--json').ms,
          'The same with an unknown line': command('summary', withUnknownLine(path), '--json').ms,
          'The same gzipped': command('summary', gzipped(path), '--json').ms,
          '`telemetry` of one sortie': command('telemetry', path, '--object', 'A0', '--json').ms,
          '`export` as ACMI': exporting(path, 'acmi').ms,
          '`export` as zipped ACMI': exporting(path, 'zip.acmi').ms,
          '`export` as telemetry CSV': exporting(path, 'csv').ms,
          '`export` as YFS': exporting(path, 'yfs').ms,
          '`export` as HTML': exporting(path, 'html').ms,
        }),
      };
    }),

  window: () =>
    tabulate(replays(), 5, async (path) => {
      const B = inFreshProcess('baseline', path);
      const times = await timeOpening(path, async (window) => {
        await window.pause();
        await window.settle();
        return {
          acmi: await timeExport(window, 'Plain ACMI', 'a.txt.acmi'),
          csv: await timeExport(window, 'CSV', 'a.csv'),
        };
      });
      const { page, main } = await longestTasks(path);
      return {
        ...over(B, {
          'Until events and weather show, in B': times.events,
          'Until it plays': times.playing,
          'Until all tracks are in': times.tracks,
          'Until the analysis shows': times.analysis,
          'Export as ACMI': times.acmi,
          'Export as telemetry CSV': times.csv,
        }),
        "Longest task on the page's thread, ms": page,
        'Longest task on the main thread, ms': main,
      };
    }),

  async scale() {
    const inputs = { 'One file': await tenInOne(EVENT), 'Ten files, merged': await tenViews(EVENT) };
    const table = await tabulate(inputs, 3, async (path) => {
      const both = async (measure) => [await measure(path), await measure(EVENT)];
      const [summary, smallSummary] = await both((input) => command('summary', input, '--json'));
      const [acmi, smallAcmi] = await both((input) => exporting(input, 'acmi'));
      const [opening, smallOpening] = await both(timeOpening);
      return {
        'Size, MB': sizeOf(path) / 1e6,
        "`summary`, over event.yfs's": summary.ms / smallSummary.ms,
        '`export` as ACMI': acmi.ms / smallAcmi.ms,
        'Opening, until all tracks are in': opening.tracks / smallOpening.tracks,
        "Peak memory of `summary`, over the input's size": summary.bytes / sizeOf(path),
        'Peak memory of `export`': acmi.bytes / sizeOf(path),
      };
    });
    for (const [name, path] of Object.entries(inputs))
      Object.assign(table[name], (await measureFrames(path, GAME, EVENT, 1)).Orbit);
    for (const [name, path] of Object.entries(inputs)) {
      const { page, main } = await longestTasks(path);
      Object.assign(table[name], { "Longest task on the page's thread, ms": page, 'On the main thread, ms': main });
    }
    return table;
  },

  merging() {
    const bare = matchWithTrees(0);
    const wooded = matchWithTrees(10_000);
    const [few, many] = fewAndManyFiles();
    const summary = (path) => command('summary', path, '--json').ms;
    const match = [...CLIENTS, 'server'].map(matchFile);
    return tabulate({ Figure: null }, 5, () => ({
      "Merging the match's five files, over parsing them": inFreshProcess('merge', ...match),
      'Their `summary` with 10,000 more trees, over that without': summary(wooded) / summary(bare),
      '`summary` of 32 files, over that of 8': summary(many) / summary(few),
    }));
  },

  notes: () =>
    tabulate({ Figure: null }, 3, async () => {
      const { page, main } = await longestTasksTyping();
      return { "Longest task on the page's thread, ms": page, 'Longest task on the main thread, ms': main };
    }),

  story: () =>
    tabulate({ 'event.yfs': EVENT, 'The match': dataFile('replays/match') }, 3, async (path) => {
      const summary = command('summary', path, '--json').ms;
      const shares = [1, 2, 3].map(() => inFreshProcess('story', path) / command('summary', path, '--json').ms);
      return {
        'Engagements and moments, over `summary`': median(shares),
        '`coach` as JSON, over `summary`': command('coach', path, '--json').ms / summary,
        ...(await timeCards(path, GAME)),
      };
    }),

  training: () =>
    tabulate(
      {
        Landings: ['circuits', 'coach', /bolter/],
        Formation: ['formation', 'formation', /aircraft, on /],
      },
      5,
      async ([name, subcommand, row]) => {
        const path = dataFile(`flown/${name}.yfs.gz`);
        const summary = command('summary', path, '--json').ms;
        return {
          '`summary`, ms': summary,
          '`coach` or `formation`, over that': command(subcommand, path, '--json').ms / summary,
          'The first card, ms': await timeFirstCard(path, GAME, row),
        };
      },
    ),

  async logbook() {
    const season = (folder) => command('season', folder, '--game', GAME);
    const quarter = season(seasonOf(50));
    const folder = seasonOf(200);
    const { first } = await tabulate({ first: null }, 9, () => {
      forgetIndexes();
      const parsing = inFreshProcess('parseEach', folder);
      const { ms, bytes } = season(folder);
      return { parsing, ms, bytes, share: ms / parsing };
    });
    const { parsing } = first;
    const again = await tabulate({ again: null }, 3, () => season(folder));
    seasonOf(1, 200, folder);
    const added = season(folder);
    const { window } = await tabulate({ window: null }, 9, async () => {
      const parsed = inFreshElectron('parseEach', folder);
      const times = await timeLogbook(folder, GAME);
      return { first: times.first / parsed, again: times.again / times.first };
    });
    return {
      Figure: {
        'Parsing each file once, s': parsing / 1000,
        'The first `season`, over that': first.share,
        'A second, over the first': again.again.ms / first.ms,
        'One new file, less a second run, over its `summary`':
          (added.ms - again.again.ms) / command('summary', join(folder, 'night-200-0.yfs'), '--game', GAME).ms,
        'Peak memory of the first, over that of 50 matches': first.bytes / quarter.bytes,
        "The window's first index, over parsing in Electron": window.first,
        'Opening the logbook again, over that index': window.again,
        'Longest task while 2,000 rows scroll, ms': await longestTaskScrolling(),
      },
    };
  },

  page: () =>
    tabulate({ 'The match': dataFile('replays/match'), 'event.yfs': EVENT }, 3, async (path) => {
      const file = join(scratchFolder(), 'a.html');
      command('export', path, '--game', GAME, '-o', file);
      const { text, playing, picture } = await timePage(file);
      const { analysis } = await timeOpening(path);
      return {
        'Size, MB': sizeOf(file) / 1e6,
        'Until its text shows, ms': text,
        'Until it plays, over opening it in the window': playing / analysis,
        'Until its first whole 3D frame, ms': picture,
      };
    }),

  frames: () => measureFrames(EVENT, GAME),

  picture: () => measurePicture(dataFile('replays/dogfight.yfs'), GAME, process.env.HOTWASH_BASELINE),

  forest: () => tabulate(forests(), 1, measureTrees),

  depth: () =>
    tabulate(
      {
        'A dogfight': { path: dataFile('replays/dogfight.yfs'), options: [`--game=${GAME}`] },
        'A carrier landing': { path: dataFile('flown/circuits.yfs.gz'), time: 45, options: [`--game=${GAME}`] },
        ...forests(),
      },
      1,
      measureDepth,
    ),

  async launch() {
    const profile = scratchFolder();
    timeLaunch(profile, 'drawn', DEMO);
    const starts = {
      'The start screen': ['start'],
      'The demo playing': ['playing', DEMO],
      'Its first whole 3D frame': ['drawn', DEMO],
      'event.yfs playing': ['playing', EVENT],
      'Its first 3D frame': ['drawn', EVENT],
      'Its story': ['analysed', EVENT],
    };
    return tabulate(starts, 7, (start) => {
      const empty = timeLaunch(profile, 'empty').whole;
      return { 'An empty window, ms': empty, 'Hotwash over that': timeLaunch(profile, ...start).whole / empty };
    });
  },

  async other() {
    const window = await launch([DEMO]);
    await window.pause();
    await window.seek(84);
    await window.page.keyboard.press('l');
    const column = await tabulate({ Figure: null }, 3, async () => {
      const bare = command('--version').ms;
      return {
        ...over(bare, {
          '`inspect` of a stock aircraft, over `--version`': command('inspect', join(GAME, 'aircraft/f16.dnm')).ms,
          '`inspect` of a 4 MB add-on': command('inspect', dataFile('community/models/Valiant_Bk1_XD816.dnm')).ms,
          '`inspect` of all stock maps': command('inspect', ...dataFiles(/\.fld$/, 'game')).ms,
        }),
        'A PNG, seconds': (await timeExport(window, 'PNG', 'a.png')) / 1000,
        'A clip of 10 s, over its length': (await timeExport(window, 'Video', 'a.mp4')) / 10_000,
      };
    });
    await window.close();
    return column;
  },
};

function print(name, columns) {
  const cell = (value) => (Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(value < 1 ? 2 : 3)));
  const rows = Object.keys(Object.values(columns)[0]).map((row) => [
    row,
    ...Object.values(columns).map((column) => cell(column[row])),
  ]);
  const head = ['', ...Object.keys(columns)];
  console.log(
    `\n${name}\n${[head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`,
  );
}

const stopDisplay = await startDisplay();
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES))
    print(name, await TABLES[name]());
} finally {
  stopDisplay();
  removeScratch();
}
