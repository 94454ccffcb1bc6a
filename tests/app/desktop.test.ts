import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, it } from 'vitest';
import { findElectron, rootSwitches } from '../../build/launcher/find-electron';
import { launch } from '../support/app';
import { caseFile, DEMO, readJson, ROOT, scratchFile, scratchFolder, scratchTree } from '../support/files';
import { duel } from '../support/match';

let window;
afterEach(() => window?.close());

/** An entry point that runs some lines first. */
const entryWith = (lines) =>
  scratchFile(
    'entry.mjs',
    `import { app, dialog } from 'electron';\n${lines}\nawait import(${JSON.stringify(pathToFileURL(join(ROOT, 'out/main/app.js')))});`,
  );
const failing = (folder) =>
  `const getPath = app.getPath.bind(app); app.getPath = (name) => { if (name === '${folder}') throw new Error('Failed to get ' + name); return getPath(name); };`;

// Repeated, because the exit races with a worker that is starting.
it('says why it cannot start, and leaves no process behind', { repeats: 9 }, () => {
  const entry = entryWith(`${failing('userData')} dialog.showErrorBox = (...words) => console.log(...words);`);
  const values = [entry, ...rootSwitches(), `--user-data-dir=${scratchFolder()}`];
  expect(spawnSync(findElectron(console.error), values, { encoding: 'utf8', timeout: 30_000 })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Hotwash could not start Failed to get userData'),
  });
});

it('opens without a Documents folder, finds the game in Downloads, and has an About box', async () => {
  const profile = scratchTree({ 'Downloads/YSCE/misc/x': '', 'Downloads/YSCE/scenery/x': '' });
  cpSync(caseFile('types-pack'), join(profile, 'Downloads/YSCE'), { recursive: true });
  window = await launch([DEMO], { profile, root: entryWith(failing('documents')) });
  await window.pause();
  await window.tab('Files');
  await window.page.getByText(join(profile, 'Downloads/YSCE')).waitFor();
  await window.menu('Help', 'About');
  const about = window.page.getByRole('dialog', { name: `Hotwash ${readJson(join(ROOT, 'package.json')).version}` });
  expect(await about.getByRole('region', { name: 'Licences' }).innerText()).toContain('@babylonjs/core');
});

it('hands a second start its file, and merges files that the system sends together', async () => {
  window = await launch();
  await window.button('Watch the demo').waitFor();
  const values = [ROOT, ...rootSwitches(), `--user-data-dir=${window.profile}`, 'second.yfs'];
  const cwd = join(scratchFile('second.yfs', duel('Viper')), '..');
  expect(spawnSync(findElectron(console.error), values, { cwd, timeout: 30_000 }).status).toBe(0);
  await expect.poll(window.title).toBe('second.yfs – Hotwash');
  await window.page.waitForTimeout(1300);
  const files = ['a.yfs', 'b.yfs'].map((name) => scratchFile(name, duel('Cobra')));
  await window.app.evaluate(
    ({ app }, paths) => paths.forEach((path) => app.emit('open-file', { preventDefault() {} }, path)),
    files,
  );
  await expect.poll(window.title).toBe('a.yfs and 1 more – Hotwash');
});

it("remembers the window's place and the panels' sizes", async () => {
  window = await launch([DEMO], { size: [1000, 640] });
  await window.pause();
  const edge = () => window.page.getByRole('separator').first();
  await edge().press('Tab');
  await edge().press('ArrowRight');
  const share = await edge().getAttribute('aria-valuenow');
  expect(share).not.toBe('14');
  await window.page.waitForTimeout(400);
  await window.close();
  window = await launch([DEMO], { profile: window.profile, size: null });
  await expect.poll(() => edge().getAttribute('aria-valuenow')).toBe(share);
  expect(await window.page.evaluate(() => globalThis.innerWidth)).toBe(1000);
});

it('asks nothing of the network', async () => {
  const log = join(scratchFolder(), 'net.json');
  window = await launch([`--log-net-log=${log}`, DEMO]);
  await window.pause();
  await window.page.keyboard.press('m');
  await window.page.getByLabel('Note', { exact: true }).fill('mispeled');
  await window.settle();
  await window.close();
  const { events, constants } = readJson(log);
  const outward = Object.entries(constants.logEventTypes).filter(([name]) =>
    /^(URL_REQUEST_START_JOB|TCP_CONNECT|DNS_TRANSACTION)$/.test(name),
  );
  expect(outward).toHaveLength(3);
  expect(events.filter(({ type }) => outward.some(([, id]) => id === type))).toEqual([]);
});

it('opens a file that macOS sends before the app is ready', async () => {
  const file = scratchFile('early.yfs', duel('Viper'));
  const entry = `import { app } from 'electron';
await import(${JSON.stringify(pathToFileURL(join(ROOT, 'out/main/app.js')))});
globalThis.wasReady = app.isReady();
app.emit('open-file', { preventDefault() {} }, ${JSON.stringify(file)});`;
  window = await launch([], { root: scratchFile('entry.mjs', entry) });
  await expect.poll(window.title).toBe('early.yfs – Hotwash');
  expect(await window.app.evaluate(() => globalThis.wasReady)).toBe(false);
});

it('opens a file that is given as a URL', async () => {
  window = await launch([pathToFileURL(scratchFile('夜 1.yfs', duel('Viper'))).href]);
  await expect.poll(window.title).toBe('夜 1.yfs – Hotwash');
});

it('comes back from a crashed page with the replay and its note, and says so', async () => {
  window = await launch([scratchFile('duel.yfs', duel('Viper'))]);
  await window.pause();
  await window.page.keyboard.press('m');
  await window.page.getByLabel('Note', { exact: true }).fill('Kept');
  await window.page.getByText('Saved in').waitFor();
  const inPage = (script) =>
    window.app.evaluate(
      ({ BrowserWindow }, text) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(text),
      script,
    );
  await window.app.evaluate(async ({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await new Promise((done) => page.once('did-finish-load', done));
  });
  await expect.poll(() => inPage('document.body.innerText')).toMatch(/Viper[^]*The window stopped/);
  const showNotes = `[...document.querySelectorAll('[role=tab]')].find((tab) => tab.innerText === 'Notes').dispatchEvent(new MouseEvent('mousedown'))`;
  await inPage(showNotes);
  await expect.poll(() => inPage('document.body.innerText')).toContain('Kept');
});
