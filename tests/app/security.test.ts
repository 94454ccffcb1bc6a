// Electron's security checklist, and what the page may ask for. The fuses are checked in the package.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launch } from '../support/app';
import { DEMO, ROOT, scratchFile } from '../support/files';

let window, page;
const privateMesh = scratchFile('private.srf', 'SURF\nV 0 0 0\nV 1 0 0\nV 0 1 0\nF\nV 0 1 2\nE\n');

beforeAll(async () => {
  window = await launch([DEMO]);
  ({ page } = window);
  await window.pause();
});
afterAll(() => window.close());

const ask = (name, ...values) =>
  page.evaluate(
    ([request, given]) =>
      globalThis.hotwash[request](...given).then(
        () => 'answered',
        (error) => error.message,
      ),
    [name, values],
  );

it('runs the page sandboxed and isolated, on its own protocol, with named functions only', async () => {
  const preferences = await window.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
    webviewTag: false,
    enableBlinkFeatures: '',
  });
  expect(page.url()).toBe('hotwash://app/index.html');
  expect(await page.evaluate(() => [typeof require, typeof process, typeof globalThis.hotwash.invoke])).toEqual(
    Array(3).fill('undefined'),
  );
});

it('runs no inline script, and fetches nothing', async () => {
  const outcome = await page.evaluate(async (file) => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    const fetched = [file, 'index.html'].map((url) =>
      fetch(url).then(
        () => 'read',
        () => 'refused',
      ),
    );
    return [globalThis.ran, ...(await Promise.all(fetched))];
  }, `file://${privateMesh}`);
  expect(outcome).toEqual([undefined, 'refused', 'refused']);
});

it('serves only the built page', async () => {
  const paths = ['index.html', 'assets/..%2F..%2Fmain%2Fapp.js', '../main/app.js', 'assets/..%5C..%5Cmain%5Capp.js'];
  const statuses = await window.app.evaluate(
    ({ net }, list) => Promise.all(list.map((path) => net.fetch(`hotwash://app/${path}`).then(({ status }) => status))),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404]);
});

it('refuses new windows and permissions', async () => {
  expect(
    await page.evaluate(async () => [globalThis.open('index.html'), await Notification.requestPermission()]),
  ).toEqual([null, 'denied']);
});

it('refuses arguments of the wrong shape, and paths that the user never gave', async () => {
  expect(await ask('setFullScreen', false)).toBe('answered');
  for (const request of [
    ['setFullScreen', 'yes'],
    ['openDemo', 1],
    ['showSource', -1],
    ['editNotes', [{ id: 1 }]],
    ['beginPicture', '../a'],
  ])
    expect(await ask(...request)).toContain('Invalid');
  expect(await ask('mesh', privateMesh)).toContain('Refused');
  expect(await ask('setDroppedMap', privateMesh)).toContain('Refused');
  expect(await ask('areaFiles', join(privateMesh, '..'), '*.*')).toContain('Refused');
  expect(await ask('place', 'MAP', [{ file: privateMesh, spots: [] }])).toContain('Refused');
  await ask('openRecent', privateMesh);
  await page.evaluate((path) => globalThis.hotwash.openDropped([new File([''], path)]), privateMesh);
  await page.waitForTimeout(500);
  expect(await page.getByText('private.srf').count()).toBe(0);
});

it('answers no other page', async () => {
  const answer = await window.app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('data:text/html,other');
      const text = await other.webContents.executeJavaScript(
        'hotwash.library().then(() => "answered", (error) => error.message)',
      );
      other.destroy();
      return text;
    },
    join(ROOT, 'out/preload/preload.cjs'),
  );
  expect(answer).toContain('Refused: not the Hotwash page');
});

it('never navigates', async () => {
  const url = await window.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    await webContents.executeJavaScript('location.href = "index.html?elsewhere"');
    await new Promise((done) => setTimeout(done, 500));
    return webContents.getURL();
  });
  expect(url).toBe('hotwash://app/index.html');
});
