import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { launch } from '../support/app';
import { smallDisk } from '../support/disk';
import { DEMO, scratchFile, scratchTree, unzipped } from '../support/files';
import { difference } from '../support/images';
import { duel } from '../support/match';
import { replayText, sortie } from '../support/yfs';

let window;
afterEach(() => window.close());

const MESH = 'SURF\nV -9 1 -9\nV -9 1 9\nV 9 1 9\nF\nC 255 0 0\nV 0 1 2\nE\n';
const alerts = async () => (await window.page.getByRole('alert').allInnerTexts()).join('\n');

async function note(text) {
  await window.page.keyboard.press('m');
  await window.page.getByLabel('Note', { exact: true }).fill(text);
  await window.page.keyboard.press('Escape');
}

async function startExport(path, button) {
  await window.answerSave(path);
  await window.menu('File', 'Export');
  await window.button(button).click();
}

/** From now on, each worker that speaks is remembered; `killLatest` ends the last that spoke. */
const watchWorkers = () =>
  window.app.evaluate(() => {
    const { prototype } = process.getBuiltinModule('worker_threads').Worker;
    const { emit } = prototype;
    prototype.emit = function (name, ...values) {
      if (name === 'message') globalThis.latestWorker = this;
      return emit.call(this, name, ...values);
    };
  });
const killLatest = () => window.app.evaluate(() => globalThis.latestWorker.terminate());

it('carries on after the scenery worker dies, with the same game', async () => {
  const game = scratchTree({ 'aircraft/air.lst': 'a.dat a.srf a.srf', 'a.dat': 'IDENTIFY OWN', 'a.srf': MESH });
  window = await launch([`--game=${game}`]);
  await watchWorkers();
  await window.page.evaluate(() => globalThis.hotwash.gameFolders());
  await killLatest();
  await expect.poll(alerts).toContain('The scenery reader stopped');
  const found = await window.page.evaluate(() =>
    globalThis.hotwash.vehicle({ kind: 'aircraft', type: 'OWN', substitutes: [] }),
  );
  expect(found.value).toMatchObject({ value: { isStandIn: false }, missing: [] });
});

it('says so when a debrief cannot be worked out, plays on, and analyses the next replay', async () => {
  const explosions = Array(4e5).fill('900 0 1000 0 5 3 10 N 1 0');
  const samples = Array.from({ length: 1e5 }, (_, i) => ({ time: i / 100, health: 10 - (i % 2) }));
  window = await launch([scratchFile('crowded.yfs', replayText({ objects: [sortie({ samples })], explosions }))]);
  await window.pause();
  await window.seek(500);
  await window.tab('Fates');
  await window.page.getByText('The debrief could not be worked out').waitFor({ timeout: 50_000 });
  expect(await alerts()).toContain('crowded.yfs: working out the debrief takes far more work');
  expect(await window.time()).toBe(500);
  await window.open(DEMO);
  await window.page.locator('[data-analysed=true]').waitFor();
});

/** Days of level flight between two samples: small to read, and long to export. */
const endless = () =>
  scratchFile(
    'long.yfs',
    replayText({ objects: [sortie({ samples: [{ time: 0 }, { time: 5e5, at: [0, 1000, 1e5] }] })] }),
  );

it('leaves no half of an export when its worker dies, keeps the notes, and exports again', async () => {
  const file = endless();
  const written = () => readdirSync(dirname(file)).sort();
  window = await launch([file]);
  await window.pause();
  await note('Kept');
  await watchWorkers();
  await startExport(join(dirname(file), 'a.txt.acmi'), 'Plain ACMI');
  await expect.poll(() => window.page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await killLatest();
  await expect.poll(alerts).toMatch(/The replay reader stopped[^]*a\.txt\.acmi: the reader stopped/);
  expect(written()).toEqual([expect.stringMatching(/^long\.\w+\.hotwash\.json$/), 'long.yfs']);
  await startExport(join(dirname(file), 'b.html'), 'HTML');
  await window.page.getByText('Saved b.html').waitFor();
  expect(readFileSync(join(dirname(file), 'b.html'), 'utf8')).toContain('Kept');
});

it('leaves no half of an export when it is closed', async () => {
  const file = endless();
  window = await launch([file]);
  await window.pause();
  await startExport(join(dirname(file), 'a.txt.acmi'), 'Plain ACMI');
  await expect.poll(() => readdirSync(dirname(file))).toHaveLength(2);
  await window.close();
  expect(readdirSync(dirname(file))).toEqual(['long.yfs']);
});

it('says that the disk is full, leaves the older export whole, and saves the notes once there is room', async (test) => {
  const disk = smallDisk(test);
  const replay = join(disk.folder, 'demo.yfs.gz');
  const old = join(disk.folder, 'old.txt.acmi');
  writeFileSync(replay, readFileSync(DEMO));
  writeFileSync(old, 'earlier');
  const profile = scratchTree({ notes: 'A file, so that the spare folder cannot be made either.' });
  window = await launch([replay], { profile });
  await window.pause();
  await note('First');
  await window.page.getByText('Saved in').waitFor();
  await window.page.waitForTimeout(300);
  const before = readdirSync(disk.folder);
  disk.fill(4096);

  for (const [path, button] of [
    [old, 'Plain ACMI'],
    [join(disk.folder, 'a.png'), 'PNG'],
  ]) {
    await startExport(path, button);
    await expect.poll(alerts).toMatch(button === 'PNG' ? 'a.png: the disk is full' : 'old.txt.acmi: the disk is full');
  }
  await note('Second '.repeat(2000));
  await expect.poll(alerts).toContain('The notes could not be saved');
  const notes = () =>
    readFileSync(
      join(
        disk.folder,
        before.find((name) => name.endsWith('.hotwash.json')),
      ),
      'utf8',
    );
  expect(JSON.parse(notes()).entries[0].value.text).toMatch(/First|^$/);
  expect([readFileSync(old, 'utf8'), readdirSync(disk.folder).sort()]).toEqual([
    'earlier',
    [...before, 'ballast'].sort(),
  ]);

  const stayed = await window.app.evaluate(({ BrowserWindow, dialog }) => {
    dialog.showMessageBoxSync = () => 0;
    BrowserWindow.getAllWindows()[0].close();
    return new Promise((done) => setTimeout(() => done(BrowserWindow.getAllWindows().length), 500));
  });
  expect(stayed).toBe(1);
  await window.open(scratchFile('other.yfs', duel('Viper')));
  await expect.poll(window.title).toContain('other.yfs');
  disk.empty();
  await expect.poll(notes).toMatch(/Second Second/);
  expect(notes()).toContain('First');
});

it.each(['no WebGL', 'only WebGL 1'])('works on without the 3D view, given %s', async (given) => {
  window = await launch(given === 'no WebGL' ? ['--disable-gpu', '--disable-software-rasterizer'] : []);
  if (given === 'only WebGL 1')
    await window.page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return /webgl2/.test(kind) ? null : getContext.call(this, kind, ...rest);
      };
    });
  await window.button('Watch the demo').click();
  await window.page.getByText('The 3D view needs WebGL 2').waitFor();
  await window.pause();
  await window.tab('Shots');
  await window.page.getByLabel('Shots').getByRole('button').first().click();
  expect(await window.time()).toBeGreaterThan(3);
  await startExport(join(window.profile, 'a.png'), 'PNG');
  await expect.poll(alerts).toContain('There is no 3D view');
});

it.each([
  ['3D replay', () => DEMO, true],
  ['3D replay', () => DEMO, false],
  ['Model', () => scratchFile('a.srf', MESH), true],
])(
  'draws the same %s after the graphics are lost, whether or not they return by themselves',
  async (name, file, returns) => {
    window = await launch([file()]);
    const view = window.page.getByRole('img', { name, exact: true });
    const picture = async () => (await view.and(window.page.locator('[aria-busy=false]')).waitFor(), view.screenshot());
    if (name !== 'Model')
      await window
        .pause()
        .then(() => window.seek(30))
        .then(window.settle);
    const before = await picture();
    const control = await view.evaluateHandle((scene) =>
      scene.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    await control.evaluate((own) => own.loseContext());
    await view.getByText('The graphics were lost').waitFor();
    if (returns) await control.evaluate((own) => own.restoreContext());
    await expect.poll(async () => difference(before, await picture())).toBeLessThan(0.001);
  },
);

it('does not grow over 50 replays', async () => {
  const demo = unzipped(DEMO);
  const files = [scratchFile('a.yfs', demo), scratchFile('b.yfs', demo)];
  window = await launch(['--js-flags=--expose-gc']);
  const session = await window.page.context().newCDPSession(window.page);
  async function memoryAfter(count) {
    for (let i = 0; i < count; i++) {
      await window.open(files[i % 2]);
      await expect.poll(window.title, { interval: 20 }).toContain(i % 2 ? 'b.yfs' : 'a.yfs');
      await window.pause();
      await window.settle();
    }
    for (let i = 0; i < 2; i++) await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    const main = await window.app.evaluate(async () => {
      globalThis.gc();
      await new Promise((done) => setTimeout(done, 500));
      return process.memoryUsage().rss;
    });
    const gpu = await window.app.evaluate(
      ({ app }) => app.getAppMetrics().find(({ type }) => type === 'GPU').memory.workingSetSize * 1024,
    );
    return { page: usedSize + backingStorageSize, main, gpu };
  }
  const early = await memoryAfter(10);
  const late = await memoryAfter(40);
  // Forty leaked replays would be 75 MB of tracks alone.
  expect(late.page - early.page).toBeLessThan(4e6);
  expect(late.main - early.main).toBeLessThan(40e6);
  expect(late.gpu - early.gpu).toBeLessThan(40e6);
});
