// A shared page, in Debian's Chromium, with no network.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser, openPage, SIZES } from '../support/browser';
import { hotwash } from '../support/cli';
import { DEMO, ROOT, scratchFile, scratchFolder, scratchTree, unzipped } from '../support/files';
import { difference } from '../support/images';
import { duel } from '../support/match';

const folder = scratchTree({
  'demo.yfs': unzipped(DEMO),
  'a.hotwash.json': readFileSync(join(ROOT, 'tests/fixtures/demo-v2.hotwash.json')),
  'b.hotwash.json': readFileSync(join(ROOT, 'tests/fixtures/demo-v2-agenda.hotwash.json')),
});
function pageOf(...words) {
  const path = join(scratchFolder(), 'a.html');
  expect(hotwash('export', '-o', path, ...words).status).toBe(0);
  return path;
}
let browser, file, scores, opened;

beforeAll(async () => {
  browser = await launchBrowser();
  file = pageOf(folder);
  scores = hotwash('summary', folder, '--json').json().scores.pilots;
});
afterEach(async () => {
  await opened.close();
  expect(opened.faults).toEqual([]);
});
afterAll(() => browser.close());

const cellsOf = (table) =>
  table.locator('tr').evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));

describe.each(Object.keys(SIZES))('at the size of a %s', (size) => {
  it("reads without scripts, fits the width, and has the summary's scores", async () => {
    const { page } = (opened = await openPage(browser, file, { ...SIZES[size], javaScriptEnabled: false }));
    const text = await page.locator('main').innerText();
    expect(text).toMatch(
      /Cup <final>[^]*Vipers won[^]*open this file in a web browser[^]*Agenda[^]*Rulings[^]*Weather/,
    );
    const rows = (await page.locator('#Scoreboard tr').allInnerTexts()).map((row) => row.split('\t'));
    for (const { name, kills, losses } of scores) {
      const row = rows.find(([first]) => first === name);
      expect([row[1], row.at(-2)]).toEqual([`${kills}`, `${losses}`]);
    }
    await page.locator('#Pilots summary', { hasText: 'Hornet 1' }).click();
    expect(await page.locator('#Pilots').innerText()).toMatch(/full stop, grade A[^]*Nothing to change/);
    expect(await page.locator('#Notes svg polyline').count()).toBeGreaterThan(1);
    const { width, height } = await page.locator('html').boundingBox();
    expect([width <= SIZES[size].viewport.width, height < 6000, await page.locator('#play').isVisible()]).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('plays, seeks by a link, opens its cards, and goes back to the text', async () => {
    const { page, time } = (opened = await openPage(browser, file, SIZES[size]));
    await page.locator('#Pilots summary', { hasText: 'Fulcrum 2' }).click();
    await page.locator('#Pilots details[open] a').first().click();
    await page.locator('[data-drawn]').waitFor();
    await expect
      .poll(() => page.getByRole('article').innerText())
      .toMatch(/01:29.*shot down by Viper 1[^]*Warning[^]*flare/i);
    const start = await time();
    expect(start > 75 && start < 110).toBe(true);
    await expect.poll(time).toBeGreaterThan(start + 0.5);
    expect(await page.getByRole('button', { name: /Credit|Void|Export|Bookmark$|Clip this/ }).count()).toBe(0);

    await page.getByRole('tab', { name: 'Pilots' }).click();
    const rows = await cellsOf(page.getByRole('table', { name: 'Scores' }));
    for (const { name, kills } of scores)
      expect(rows.find(([first]) => first.endsWith(name))[1], name).toBe(`${kills}`);
    if (size === 'phone') await page.getByRole('tab', { name: 'Timeline' }).tap();
    await page.getByRole('button', { name: 'Pause' }).click();
    const paused = await time();
    await page.getByRole('tab', { name: 'Weather' }).click();
    expect(await time()).toBe(paused);
    await page
      .getByRole('group', { name: /Wind speed/ })
      .locator('canvas')
      .waitFor();

    await page.getByRole('button', { name: "Back to the page's text" }).click();
    await page.locator('#Notes a').last().click();
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    // The loop starts at 80 s, and was drawn on at 84.5 s.
    expect([/t=([\d.]+)/.exec(page.url())[1], await time()]).toEqual(['80.00', 84.5]);
    await page.goBack();
    await page.getByRole('heading', { name: 'Scoreboard' }).waitFor();
  });
});

it('turns the view with one finger, and zooms it with two', async () => {
  const { page } = (opened = await openPage(browser, file, SIZES.phone, '#play&t=20&o=A2'));
  await page.getByRole('button', { name: 'Pause' }).tap();
  const session = await page.context().newCDPSession(page);
  const picture = async () => {
    await page.waitForTimeout(300);
    await page.locator('[data-drawn][aria-busy=false]').waitFor();
    return page.getByRole('img', { name: '3D replay' }).screenshot();
  };
  for (const fingersAt of [(step) => [100 + 20 * step], (step) => [60 + 15 * step, 330 - 15 * step]]) {
    const before = await picture();
    for (let step = 0; step < 8; step++)
      await session.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: fingersAt(step).map((x, id) => ({ x, y: 150, id })),
      });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(difference(before, await picture())).toBeGreaterThan(0.01);
  }
});

it('works but for the 3D view without WebGL', async () => {
  const plain = await launchBrowser('--disable-3d-apis');
  const { page, time, faults } = (opened = await openPage(plain, file, SIZES.desktop, '#play'));
  await page.getByText(/WebGL/).waitFor();
  const start = await time();
  await expect.poll(time).not.toBe(start);
  await page.getByRole('region', { name: 'Engagements' }).getByRole('button').first().click();
  await page.getByRole('article').waitFor();
  opened = { faults: faults.filter((fault) => !/WebGL/i.test(fault)), close: () => plain.close() };
});

it("keeps pilots' text as text, and runs no script but its own", async () => {
  const name = '</script><img src=x onerror=alert(1)>';
  const { page, faults } = (opened = await openPage(browser, pageOf(scratchFile('a.yfs', duel(name))), SIZES.desktop));
  expect(await page.locator('#Scoreboard').innerText()).toContain(name);
  await page.locator('#play').click();
  await page.getByRole('navigation', { name: 'Roster' }).getByText('<img src=x onerror=alert(1)>').waitFor();
  expect([await page.locator('img').count(), faults]).toEqual([0, []]);
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
  await expect.poll(() => faults.length).toBe(1);
  expect(faults.pop()).toMatch(/Content Security Policy/);
});
