import axe from 'axe-core';
import { afterEach, expect, it } from 'vitest';
import { launch } from '../support/app';
import { DEMO, readJson, scratchTree } from '../support/files';
import { colourAt } from '../support/images';

let window;
afterEach(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

/** Each tab, and what is clicked there to open a card. */
const SCREENS = [
  ['Story'],
  ['Landings', /Grade A/],
  ['Story', /won \d/],
  ['Pilots'],
  ['Pilots', /^● Viper 1$/],
  ['Events'],
  ['Shots'],
  ['Shots', /AIM120/],
  ['Fates'],
  ['Fates', /shot down by/],
  ['Notes', /^Data$/],
  ['Notes'],
  ['Files'],
];
const MESH = 'SURF\nV -9 1 -9\nV -9 1 9\nV 9 1 9\nF\nC 255 0 0\nV 0 1 2\nE\n';

/** Shows each panel and sheet in turn, and runs `check` on it. */
async function onEveryScreen(check) {
  const { page } = window;
  await window.button('Watch the demo').waitFor();
  await check('start');
  await window.button('Watch the demo').click();
  await window.pause();
  await page.keyboard.press('m');
  await page.keyboard.press('Escape');
  for (const [i, [name, opener]] of SCREENS.entries()) {
    await window.tab(name);
    await window.tab(opener?.source === '^Data$' ? 'Flight' : ['Flight', 'Pair', 'Sorties', 'Weather'][i % 4]);
    if (opener) await page.getByRole('button', { name: opener }).last().click();
    if (await window.button('Pause').count()) await window.button('Pause').click();
    await window.settle();
    await check(name);
  }
  for (const path of [
    ['File', 'Export'],
    ['File', 'Scenery Library'],
    ['Help', 'Keyboard'],
  ]) {
    await window.menu(...path);
    await page.getByRole('dialog').waitFor();
    await check(path[1]);
    await page.keyboard.press('Escape');
  }
}

it.each(['Dark', 'Light'])('labels every control, and keeps text legible (%s)', async (theme) => {
  window = await launch();
  await window.menu('View', 'Appearance', theme);
  await window.page.evaluate(axe.source);
  const faults = new Set();
  await onEveryScreen(async () => {
    const { violations, passes } = await window.page.evaluate(() =>
      globalThis.axe.run({ runOnly: ['wcag2a', 'wcag2aa'] }),
    );
    expect(passes.length).toBeGreaterThan(5);
    for (const { id, nodes } of violations) for (const { html } of nodes) faults.add(`${id}: ${html.slice(0, 150)}`);
  });
  expect([...faults]).toEqual([]);
  const [red] = colourAt(await window.page.screenshot(), 0.07, 0.6);
  expect(red > 128).toBe(theme === 'Light');
  expect(readJson(`${window.profile}/settings.json`).theme).toBe(theme.toLowerCase());
});

it('reaches every control by Tab', async () => {
  window = await launch();
  const { page } = window;
  await onEveryScreen(async (screen) => {
    // Arrow keys move within a tab list. The timeline's marks repeat the event list, and PageUp and PageDown step through them.
    const count = await page.evaluate(() => {
      const all = (document.querySelector('dialog[open]') ?? document).querySelectorAll(
        'button, input, select, textarea, summary, [role=separator]',
      );
      const wanted = [...all].filter(
        (control) =>
          control.checkVisibility({ visibilityProperty: true }) &&
          !control.matches(':disabled, [role=tab][aria-selected=false], .mark *'),
      );
      globalThis.unreached = new Set(wanted);
      document.addEventListener('focusin', ({ target }) => globalThis.unreached.delete(target));
      return wanted.length;
    });
    const left = () =>
      page.evaluate(() => [...globalThis.unreached].filter((one) => one.isConnected).map((one) => one.outerHTML));
    expect(count).toBeGreaterThan(0);
    for (let round = 0; round < 30 && (await left()).length; round++)
      for (let i = 0; i < 10; i++) await page.keyboard.press('Tab');
    expect([screen, await left()]).toEqual([screen, []]);
  });
});

it('pairs aircraft, presses buttons and places a mesh by keys alone', async () => {
  window = await launch([DEMO]);
  const { page } = window;
  await window.pause();
  await page.keyboard.press('Tab');
  await page.locator('nav button[aria-current=false]').first().press('Shift+Enter');
  await page.getByText(/BRAA/).waitFor();
  await window.button('Loop').press('Space');
  expect(await window.button('Loop').getAttribute('aria-pressed')).toBe('true');

  await window.answerDialog(scratchTree({ 'hut.srf': MESH }));
  await window.menu('File', 'Scenery Library');
  await window.button('Add an area…').press('Enter');
  await window.button('Place hut.srf').press('Enter');
  await window.settle();
  await page.keyboard.press('Enter');
  await expect.poll(() => readJson(`${window.profile}/library.json`).maps[0]?.placements[0].spots.length).toBe(1);
});

it('draws every device pixel of a high-DPI screen, and goes full screen', async () => {
  window = await launch(['--force-device-scale-factor=2', DEMO], { size: [940, 570] });
  await window.pause();
  await window.page.getByRole('tab', { name: 'Weather' }).click();
  await window.page.getByRole('group', { name: 'Visibility chart' }).waitFor();
  await window.settle();
  const ratios = await window.page.evaluate(() =>
    [...document.querySelectorAll('canvas')].map((canvas) => Math.round((10 * canvas.width) / canvas.clientWidth) / 10),
  );
  expect(ratios).toEqual(Array(7).fill(2));
  const isFull = await window.app.evaluate(({ BrowserWindow, Menu }) => {
    const [own] = BrowserWindow.getAllWindows();
    const view = Menu.getApplicationMenu().items.find(({ label }) => label.includes('View')).submenu;
    view.items.find(({ role }) => role === 'togglefullscreen').click(undefined, own, own.webContents);
    return new Promise((done) => setTimeout(() => done(own.isFullScreen()), 1500));
  });
  expect(isFull).toBe(true);
});
