import { readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { launch } from '../support/app';
import { DATA, dataFile, DEMO, fixtureRecording, scratchFile } from '../support/files';
import { difference } from '../support/images';

let window;
const card = () => window.page.getByRole('article').innerText();
const circuits = () => scratchFile('circuits.yfs.gz', readFileSync(fixtureRecording('circuits.yfs.gz')));

afterEach(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

it.skipIf(!DATA)('coaches a bolter, and lays a landing from another file over it', async () => {
  window = await launch([`--game=${dataFile('game')}`, circuits()]);
  const { page } = window;
  await window.button('Leave the highlight').waitFor();
  await window.pause();
  await page.getByRole('button', { name: /^00:50.*bolter/ }).click();
  await expect.poll(card).toMatch(/beyond the arresting area[^]*In close\s+\d+ ft low[^]*Crab.*5° right/);
  await page.getByRole('img', { name: 'The deck, with the arresting area' }).waitFor();
  await window.seek(48);
  const alone = await window.picture();
  await window.answerDialog(dataFile('replays/landing-carrier.yfs'));
  await window.button('Compare with another file').click();
  await expect.poll(card).toContain('F-18E (A0) · landing-carrier');
  expect(difference(alone, await window.picture())).toBeGreaterThan(0.002);
  await page.getByLabel('Compare with…').selectOption('');
  expect(difference(alone, await window.picture())).toBeLessThan(0.0005);
});

it('offers to compare with a file of another flight, and lays a sortie over another', async () => {
  window = await launch([circuits(), scratchFile('demo.yfs.gz', readFileSync(DEMO))]);
  const { page } = window;
  await window.button('Leave the highlight').waitFor();
  await window.button('Pause').click();
  await page.getByRole('alert').getByRole('button', { name: 'Compare with it' }).click();
  await expect.poll(card).toMatch(/━ .* · (demo|circuits)/);

  await window.tab('Pilots');
  await page.getByRole('table', { name: 'Scores' }).getByRole('button').first().click();
  await window.button('Lay another sortie over this…').click();
  await page.getByLabel('Compare with…').selectOption('1:0');
  await page.getByLabel('At a chosen moment').check();
  await page
    .getByRole('region', { name: 'Timeline' })
    .getByText(/━ .* · (demo|circuits)/)
    .waitFor();
});

it.skipIf(!DATA)('opens a display on its formation, and measures it from either lead', async () => {
  window = await launch([scratchFile('show.yfs.gz', readFileSync(dataFile('flown/formation.yfs.gz')))]);
  const { page } = window;
  await page.getByRole('group', { name: 'Highlight on show' }).getByText('4 aircraft, on Blue 1').waitFor();
  await window.pause();
  await page.getByRole('button', { name: /4 aircraft, on Blue 1/ }).click();
  await expect.poll(card).toMatch(/Diamond[^]*Trail[^]*Echelon right[^]*Blue 2\s+−43 ±2/);
  expect(await page.getByLabel('More cameras').inputValue()).toBe('formation');
  await page.getByRole('group', { name: /Forward, ft/ }).waitFor();
  await page.getByRole('button', { name: /Trail/ }).click();
  await expect.poll(card).toMatch(/Blue 4\s+0 ±0\s+−39 ±0\s+−21\d/);
  await page.getByLabel('Lead').selectOption('A3');
  await expect.poll(card).toMatch(/Blue 1\s+−?\d ±\d\s+\d\d ±\d\s+2\d\d/);
});

it('keeps a distance for each camera', async () => {
  window = await launch([DEMO]);
  await window.button('Leave the highlight').waitFor();
  await window.pause();
  await window.seek(20);
  await window.button('Chase').click();
  const chase = await window.picture();
  await window.button('Orbit').click();
  const orbit = await window.picture();
  for (let i = 0; i < 6; i++) await window.page.keyboard.press('x');
  expect(difference(orbit, await window.picture())).toBeGreaterThan(0.01);
  await window.button('Chase').click();
  expect(difference(chase, await window.picture())).toBeLessThan(0.0005);
});
