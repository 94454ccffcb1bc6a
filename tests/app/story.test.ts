import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launch } from '../support/app';
import { hotwash } from '../support/cli';
import { DEMO, readJson, scratchFile } from '../support/files';

let window, page;
const file = scratchFile('demo.yfs.gz', readFileSync(DEMO));
const card = () => page.getByRole('article').innerText();
const current = () => page.locator('.bar.current').getAttribute('data-sortie');
const agenda = () => page.getByRole('list', { name: 'Notes' }).getByRole('listitem');
const stored = () => {
  const name = readdirSync(dirname(file)).find((one) => one.endsWith('.hotwash.json'));
  return name ? readJson(join(dirname(file), name)).entries.map(({ value }) => value) : [];
};

beforeAll(async () => {
  window = await launch([file]);
  page = window.page;
});

afterAll(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

it('opens on the story, with a fight playing in a loop', async () => {
  const banner = page.getByRole('group', { name: 'Highlight on show' });
  expect(await banner.innerText()).toMatch(/\d v \d/);
  expect(await page.getByRole('tab', { name: 'Story' }).getAttribute('aria-selected')).toBe('true');
  for (const name of ['Loop', 'Both']) expect(await window.button(name).getAttribute('aria-pressed')).toBe('true');
  expect(await window.time()).toBeGreaterThan(30);
  await window.pause();
  expect([await banner.count(), await window.button('Loop').getAttribute('aria-pressed')]).toEqual([0, 'false']);
});

it("has a death card and a landing each one click from the demo's story", async () => {
  await page
    .getByRole('region', { name: 'Moments' })
    .getByRole('button', { name: /^\d.*First kill/ })
    .click();
  await expect.poll(card).toMatch(/shot down by Viper 1[^]*Warning/);
  await window.button('Back').click();
  await page.getByRole('region', { name: 'Landings' }).getByRole('button').click();
  await expect.poll(card).toMatch(/Hornet 1[^]*Full stop/);
  await window.button('Back').click();
  await page.keyboard.press('Escape');
});

it('goes from an engagement to a death and its shot, and back', async () => {
  await page.getByRole('region', { name: 'Engagements' }).getByRole('button', { name: /won/ }).first().click();
  await window.button('Pause').click();
  const engagement = await card();
  await page
    .getByRole('article')
    .getByRole('button', { name: /Viper 1 shot down Fulcrum 2 with AIM9/ })
    .click();
  await expect.poll(card).toMatch(/Launch\s+.*o’clock[^]*Warning\s+\d[^]*Flares dropped[^]*≈ /);
  expect(await card()).not.toContain('−0');
  await window.button('The shot').click();
  await expect.poll(card).toMatch(/The game gives a lock here[^]*Greatest range\s+\d/);
  await page.keyboard.press('Backspace');
  await window.button('Back').click();
  expect(await card()).toBe(engagement);
});

it('follows a chosen pilot across a respawn, and keeps the lists to them in every tab', async () => {
  await window.tab('Pilots');
  await page
    .getByRole('table', { name: 'Scores' })
    .getByRole('button', { name: /Viper 1/ })
    .click();
  await page.keyboard.press('0');
  const sorties = [];
  for (const time of [20, 200]) sorties.push(await window.seek(time).then(current));
  expect(sorties).toEqual(['A2', 'A10']);
  const starts = () => page.getByRole('table', { name: 'Sorties' }).locator('td:first-child').allInnerTexts();
  const ascending = await starts();
  await page.getByRole('button', { name: /^Start/ }).click();
  expect([ascending.length, await starts()]).toEqual([2, ascending.toReversed()]);

  await window.tab('Shots');
  await page.getByLabel('Weapon', { exact: true }).selectOption('AIM9');
  await window.tab('Story');
  await window.tab('Shots');
  const rows = await page.getByRole('listitem').allInnerTexts();
  expect(rows.length).toBeGreaterThan(1);
  for (const row of rows) expect(row).toMatch(/Viper 1[^]*AIM9/);
  await page.getByLabel('Pilot', { exact: true }).selectOption('');
});

it('folds routine lines until they are asked for', async () => {
  await window.tab('Events');
  await window.seek(0);
  const routine = page.getByRole('listitem').filter({ hasText: 'Recorder in' });
  const unfold = page.getByRole('button', { name: /Show \d+ routine lines/ });
  await unfold.waitFor();
  expect(await routine.count()).toBe(0);
  await unfold.click();
  await routine.first().waitFor();
});

it('names the match, drafts an agenda, reorders it, draws on it, and brings back its chart', async () => {
  await window.tab('Story');
  await window.button('Set the title, date and team names').click();
  await page.getByLabel('Title', { exact: true }).fill('Cup <final>');
  await page.getByLabel('Date', { exact: true }).fill('2026-11-07');
  await page.getByRole('textbox', { name: /IFF 1/ }).fill('Vipers');
  await page.keyboard.press('Enter');
  await page.getByRole('navigation', { name: 'Roster' }).getByText('Vipers').waitFor();

  const moments = await window.button('Add to agenda').count();
  await window.button('Add to agenda').first().click();
  await window.button('Draft the agenda').click();
  await expect.poll(() => agenda().count()).toBe(moments);
  await window.seek(280);
  await page.keyboard.press('m');
  await page.keyboard.press('Escape');
  const [first, second] = await agenda().locator('.row').allInnerTexts();
  await agenda().first().getByRole('button').click();
  await page.getByRole('group', { name: 'Offensive, neutral or defensive' }).waitFor();
  await window.button('Move down the agenda').click();
  expect((await agenda().locator('.row').allInnerTexts()).slice(0, 2)).toEqual([second, first]);

  await page.keyboard.press('p');
  await window.button('Arrow').click();
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(600, 260, { steps: 3 });
  await page.mouse.up();
  await window.button('Text').click();
  await page.getByLabel('Type, then click the view').fill('Break');
  await page.mouse.click(500, 180);
  await expect
    .poll(() => stored().find(({ strokes }) => strokes?.length)?.strokes)
    .toMatchObject([{ isArrow: true, points: [expect.anything(), expect.anything()] }, { text: 'Break' }]);
  expect(JSON.parse(hotwash('summary', file, '--json').stdout)).toMatchObject({
    title: 'Cup <final>',
    date: '2026-11-07',
  });
});
