import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { zipSync } from 'fflate';
import { afterAll, expect, it } from 'vitest';
import { launch } from '../support/app';
import { DEMO, readJson, ROOT, scratchFolder, scratchTree, unzipped } from '../support/files';
import { duel } from '../support/match';
import { onlineMatch } from '../support/online-match';

let window;
const { views } = onlineMatch(5);
const folder = scratchTree({
  'demo.yfs': unzipped(DEMO),
  'demo.hotwash.json': readFileSync(join(ROOT, 'tests/fixtures/demo-v2-agenda.hotwash.json')),
  'online/0.yfs': views[0].text(),
  'online/1.yfs': views[1].text(),
  'junk.yfs': 'hello',
});
const rows = () => window.page.getByRole('main').getByRole('listitem').allInnerTexts();
const faults = async () => {
  await window.page.evaluate(axe.source);
  return window.page.evaluate(async () =>
    (await globalThis.axe.run('.start')).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
  );
};

afterAll(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

it("lists the flights in a folder and in the game's own, one row a match, and new ones as they come", async () => {
  const profile = scratchTree({ 'Documents/YSFLIGHT.COM/YSFLIGHT/own.yfs': duel('[A]Hatch') });
  window = await launch([], { profile });
  await expect.poll(rows).toEqual([expect.stringMatching(/own[^]*\[A\]Hatch, Bandit[^]*1–0/)]);
  await window.button('Folders').click();
  await window.answerDialog(folder);
  await window.button('Add a folder').click();
  await window.page.getByText(/junk.yfs is left out/).waitFor();
  await window.page.keyboard.press('Escape');
  await expect
    .poll(async () => (await rows()).join())
    .toMatch(/Pilot 0[^]*2 files[^]*2026-11-07[^]*Cup <final>[^]*Vipers v /);
  writeFileSync(
    join(folder, 'online/two.zip'),
    zipSync({ 'a.yfs': Buffer.from(duel('[B]hatch')), 'b.yfs': Buffer.from(duel('Ace')) }),
  );
  await expect.poll(async () => (await rows()).length).toBe(5);
  expect(await faults()).toEqual([]);
});

it('searches, opens one match of a zip, and returns', async () => {
  const search = window.page.getByRole('searchbox');
  await search.fill('a-10 cup');
  expect(await rows()).toEqual([expect.stringContaining('Cup <final>')]);
  await search.fill('ace');
  await window.page.getByRole('main').getByRole('listitem').getByRole('button').click();
  await window.page.getByRole('navigation', { name: 'Roster' }).getByText('Ace').waitFor();
  await window.button('Logbook').click();
  await search.fill('');
});

it('joins two names, in the open debrief too, and keeps that', async () => {
  const { page } = window;
  await page.getByRole('main').waitFor();
  await page.locator('.start').getByRole('tab', { name: 'Pilots' }).click();
  await page.locator('.start').getByRole('button', { name: /^Ace/ }).click();
  await page.getByLabel('Another pilot to join, or a new name').fill('Hatch');
  await page.keyboard.press('Enter');
  await page.getByText(/3 flights · 3 kills/).waitFor();
  await expect
    .poll(() => readJson(join(window.profile, 'pilots.json')))
    .toMatchObject({ version: 1, pilots: [{ name: 'Hatch', aliases: { length: 3 } }] });
  expect(await faults()).toEqual([]);
  await window.button('Back to the debrief').click();
  await page.getByRole('navigation', { name: 'Roster' }).getByText('Hatch').waitFor();
});

it('exports, and leads from a point to its moment', async () => {
  const { page, profile } = window;
  await window.close();
  expect(page.isClosed()).toBe(true);
  window = await launch([], { profile });
  await expect.poll(async () => (await rows()).length).toBe(5);
  const csv = join(scratchFolder(), 'a.csv');
  await window.answerSave(csv);
  await window.page.locator('.start').getByRole('button', { name: 'Export' }).click();
  await window.page.getByRole('button', { name: /^As CSV/ }).click();
  await window.page.getByText('Saved a.csv').waitFor();
  expect(readFileSync(csv, 'utf8').match(/^Hatch,/gm)).toHaveLength(3);

  await window.page.getByRole('tab', { name: 'Pilots' }).click();
  await window.page.getByRole('button', { name: /^Hornet 1/ }).click();
  await window.page.getByRole('region', { name: 'Landing grades' }).getByRole('button').click();
  await window.page
    .getByRole('article')
    .getByText(/full stop, grade A/i)
    .waitFor();
  expect(Math.abs((await window.time()) - 181)).toBeLessThan(10);
});

it("folds a pilot's many spellings until they are asked for", async () => {
  await window.close();
  window = await launch();
  const nights = Array.from({ length: 8 }, (_, i) => [`${i}.yfs`, duel(`[${i}]Viper`, `Bandit ${i}`)]);
  await window.answerDialog(scratchTree(Object.fromEntries(nights)));
  await window.button('Add a folder').click();
  await expect.poll(async () => (await rows()).length).toBe(8);
  await window.tab('Pilots');
  await window.page.getByRole('button', { name: /^Viper/ }).click();
  const spellings = window.page.locator('.alias');
  await expect.poll(() => spellings.count()).toBe(5);
  await window.button('3 more').click();
  await expect.poll(() => spellings.count()).toBe(8);
});
