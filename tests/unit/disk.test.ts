// What differs from one system to another. `.ci/windows` runs this on Windows' Node too.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  closeSync,
  copyFileSync,
  cpSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { AtomicFile, sweepPartials } from '#electron/files/atomic-file';
import { NotesKeeper } from '#electron/files/notes-keeper';
import { FolderWatcher } from '#electron/game/folder-watcher';
import { searchForGame } from '#electron/game/search';
import { hotwash, hotwashAt } from '../support/cli';
import { openFiles } from '../support/document';
import { english } from '../support/english';
import { caseFile, DEMO, ROOT, scratchFile, scratchFolder, scratchTree } from '../support/files';
import { flight, replayText, sortie } from '../support/yfs';
import { setTimeout as sleep } from 'node:timers/promises';

const isWindows = process.platform === 'win32';

it('reads a replay of over 80 MB that has an unknown line', () => {
  const one = sortie({ samples: flight(0, 600, (time) => ({ at: [1234.567, 1000, +(200 * time).toFixed(2)] })) });
  const [head, tail] = replayText({ objects: ['@'] }).split('@');
  const path = join(scratchFolder(), 'large.yfs');
  const count = Math.ceil(85e6 / one.length);
  const file = openSync(path, 'w');
  for (const text of [
    head,
    ...Array(count)
      .fill(one)
      .with(count >> 1, `WHATEVER 1\n${one}`),
    tail,
  ])
    writeSync(file, text);
  closeSync(file);
  const { aircraft, warnings } = hotwash('summary', path, '--json').json();
  expect([aircraft.length, warnings]).toEqual([count, [expect.stringMatching(/unknown keyword "WHATEVER"/)]]);
});

describe('finding the game', () => {
  const game = (folder) =>
    Object.fromEntries(['aircraft', 'Ground', 'scenery', 'misc'].map((name) => [`${folder}/${name}/x`, '']));
  function homeWith(files) {
    const home = scratchTree(files);
    for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
    return home;
  }
  afterEach(() => vi.unstubAllEnvs());

  it.each([
    'Desktop/YSFLIGHT',
    'Desktop/my flight sim',
    'Downloads/YsflightForWindows (1)/20181124/Ysflight',
    'Documents/Games/anything',
    'Downloads/YSCE-0.9/runtime',
    'ダウンロード/ysflight64',
    'Games/Ysflight.app/Contents/Resources',
  ])('finds it in %s', async (folder) => {
    const home = homeWith({
      ...game(folder),
      'Downloads/ysflight pack/aircraft/x': '',
      'Downloads/ysflight pack/ground/x': '',
    });
    expect(await searchForGame([])).toEqual([join(home, folder)]);
  });

  it('looks no deeper than that, and not at all if the game is known', async () => {
    const home = homeWith({ ...game('Documents/work/old/copy'), ...game('Desktop/YSFLIGHT') });
    expect(await searchForGame([])).toEqual([join(home, 'Desktop/YSFLIGHT')]);
    expect(await searchForGame([join(home, 'Documents/work/old/copy')])).toEqual([]);
  });

  it('uses it on the command line', () => {
    const home = scratchTree(game('Downloads/YSFLIGHT'));
    cpSync(caseFile('types-pack/aircraft'), join(home, 'Downloads/YSFLIGHT/aircraft'), { recursive: true });
    copyFileSync(caseFile('types-pack/h.dat'), join(home, 'Downloads/YSFLIGHT/h.dat'));
    hotwashAt(home, 'export', caseFile('acmi-types.yfs'), '-o', join(home, 'a.acmi'));
    expect(readFileSync(join(home, 'a.acmi'), 'utf8')).toContain('Air+Rotorcraft');
  });
});

it('tells of a game file that is written, and not of one that is read', async ({ onTestFinished }) => {
  const path = scratchFile('a.srf', 'SURF');
  utimesSync(path, 1e9, 1e9);
  const changed = vi.fn();
  const watcher = new FolderWatcher(changed);
  onTestFinished(() => watcher.clear());
  watcher.add(join(path, '..'));
  // Windows reports the new access time of a file that is read. This has every system do so.
  utimesSync(path, new Date(), 1e9);
  await sleep(1000);
  expect(changed).not.toHaveBeenCalled();
  writeFileSync(path, 'SURF\nE');
  await vi.waitFor(() => expect(changed).toHaveBeenCalledOnce(), 10_000);
});

it('clears away partial files that a crash left, and no others', async () => {
  const dead = spawnSync(process.execPath, ['-e', '']).pid;
  const names = [
    `a.csv.${dead}.partial`,
    'old.hotwash.json.1.partial',
    `b.csv.${process.pid}.partial`,
    'film.mkv.1.partial',
  ];
  const folder = scratchTree(Object.fromEntries(names.map((name) => [name, 'x'])));
  for (const name of [names[1], names[3]]) utimesSync(join(folder, name), 1e9, 1e9);
  await sweepPartials(folder, 'a.csv');
  expect(readdirSync(folder).sort()).toEqual(names.slice(2));
});

describe.runIf(isWindows)('on Windows', () => {
  async function save(path, text) {
    const file = await AtomicFile.create(path);
    await file.handle.write(text);
    await file.finish();
  }

  it('waits for a file that a scanner has open for a moment', async () => {
    const path = scratchFile('a.csv', 'old');
    setTimeout(closeSync, 300, openSync(path));
    await save(path, 'new');
    expect([readFileSync(path, 'utf8'), readdirSync(join(path, '..'))]).toEqual(['new', ['a.csv']]);
  });

  it('says that a file is in use if it stays open, and leaves nothing behind', () => {
    const path = scratchFile('a.csv', 'old');
    const held = openSync(path);
    const { status, stderr } = hotwash('export', DEMO, '-o', path);
    closeSync(held);
    expect([status, stderr, readdirSync(join(path, '..'))]).toEqual([
      1,
      expect.stringMatching(/a.csv: the file is in use/),
      ['a.csv'],
    ]);
  });

  it('keeps to one notes file while that is held open, and says so', async () => {
    const beside = scratchFolder();
    const backup = scratchFolder();
    const failed = vi.fn();
    const home = {
      anchor: (await openFiles([DEMO])).document.anchor,
      folders: [beside, backup],
      stem: 'm',
      author: '0123abcd',
    };
    const keeper = new NotesKeeper(home, { found() {}, saved() {}, failed });
    const saveAgain = () => (keeper.save([]), keeper.flush());
    await saveAgain();
    const held = openSync(keeper.path);
    await saveAgain();
    await saveAgain();
    closeSync(held);
    await saveAgain();
    expect(english(failed.mock.calls)).toEqual([[expect.stringMatching(/^m.0123abcd.hotwash.json is in use/)]]);
    expect(readdirSync(beside).map((name) => join(beside, name))).toEqual([keeper.path]);
  });

  it('has a hotwash command that passes on its words and its exit status', () => {
    const folder = scratchTree({
      'my app/bin/hotwash.cmd': readFileSync(join(ROOT, 'build/windows/hotwash.cmd')),
      'a b.js': 'console.log(process.argv[2]); process.exit(3)',
    });
    copyFileSync(process.execPath, join(folder, 'my app/Hotwash.exe'));
    const env = { ...process.env, PATH: `${join(folder, 'my app/bin')};${process.env.PATH}` };
    expect(spawnSync('hotwash "a b.js" "c d"', { cwd: folder, env, shell: true, encoding: 'utf8' })).toMatchObject({
      status: 3,
      stdout: 'c d\n',
    });
  });

  // `.ci/windows` compiles the installer's own macros into this, which installs, or with /u uninstalls.
  const installer = join(ROOT, 'path-macros.exe');
  it.runIf(existsSync(installer))("puts that command on the user's PATH once, and takes it off again", () => {
    const reg = (...words) =>
      execFileSync('reg', [words[0], 'HKCU\\Environment', '/v', 'Path', ...words.slice(1)], { encoding: 'utf8' });
    function pathAfter(before, ...runs) {
      reg('add', '/t', 'REG_EXPAND_SZ', '/d', before, '/f');
      for (const words of runs) execFileSync(installer, words);
      return /REG_EXPAND_SZ\s+(.*)/.exec(reg('query'))[1];
    }
    const own = '%USERPROFILE%\\bin;C:\\a b';
    expect(pathAfter(own, [], [])).toBe(`${own};C:\\Hotwash\\bin`);
    expect(pathAfter(own, [], ['/u'])).toBe(own);
    const long = 'C:\\long;'.repeat(1100) + 'C:\\';
    expect(pathAfter(long, [])).toBe(long);
  });
});
