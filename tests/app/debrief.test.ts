import { afterAll, beforeAll, expect, it } from 'vitest';
import { launch } from '../support/app';
import { difference } from '../support/images';

let window, page;
const tab = (name) => window.tab(name);
const strip = () => page.getByRole('group', { name: 'Flight data' }).innerText();

beforeAll(async () => {
  window = await launch(['--demo']);
  page = window.page;
  await window.pause();
});

afterAll(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

it('sorts and filters the shots, and a row goes to just before the launch with both aircraft', async () => {
  await tab('Shots');
  await page.getByLabel('Weapon', { exact: true }).selectOption('AIM120');
  await page.getByLabel('Sort by').selectOption('range');
  await window.button('Reverse the order').click();
  const first = page.getByLabel('Shots', { exact: true }).getByRole('button').first();
  expect(await first.innerText()).toMatch(/Viper 1[^]*Fulcrum 2[^]*AIM120[^]*Hit/);
  await first.click();
  expect(await page.getByRole('article').innerText()).toMatch(/Time of flight\s+24\.9 s/);
  expect(await window.time()).toBeCloseTo(4.659 - 1.5, 3);
  expect(await strip()).toMatch(/Viper 1[^]*Fulcrum 2[^]*BRAA 3\d\d°, 13\.\d\d nm/);
  expect(await window.button('Both').getAttribute('aria-pressed')).toBe('true');
});

it('follows the weapon, the same from either direction', async () => {
  await page.keyboard.press('v');
  const at = async (time) => (await window.seek(time), window.picture());
  const early = await at(10);
  const late = await at(28);
  expect(difference(early, late)).toBeGreaterThan(0.2);
  expect(difference(early, await at(10))).toBe(0);
});

it('charts the pair and several pilots', async () => {
  await window.seek(21.032);
  await tab('Pair');
  const chart = (name) => page.getByRole('group', { name: `${name} chart` });
  expect(await chart('≈ Angles').innerText()).toMatch(/Aspect 1\d\d°\s+ATA \d+°\s+HCA 1\d\d°/);
  await tab('Flight');
  await window.button('Pilots').click();
  await page.getByRole('checkbox', { name: 'Hornet 1' }).check();
  await window.button('Figures').click();
  await page.getByRole('checkbox', { name: 'True airspeed' }).check();
  await page.keyboard.press('Escape');
  await page.mouse.move(5, 5);
  // The game had 61.7 m/s.
  await expect.poll(() => chart('≈ True airspeed').locator('output').innerText()).toMatch(/^\d+ kt\s+\d+ kt\s+120 kt$/);
  expect(await window.time()).toBe(21.032);
  await window.button('Data').click();
  await page.getByRole('img', { name: 'Turn rate against speed' }).waitFor();
});

it('steps from kill to kill in a slow loop, with the evidence, and leaves things as they were', async () => {
  await tab('Fates');
  await page.keyboard.press('1');
  await window.seek(88);
  await page.keyboard.press('k');
  const banner = page.getByRole('group', { name: 'Kill review' });
  expect(await banner.innerText()).toMatch(/2 of 10 · Viper 1 shot down Fulcrum 2 with AIM9/);
  expect(await page.getByLabel('Speed', { exact: true }).inputValue()).toBe('0.5');
  expect(await window.button('Loop').getAttribute('aria-pressed')).toBe('true');
  expect(await page.getByRole('article').innerText()).toMatch(
    /00:29\.5\s+−\d · AIM120 from Viper 1[^]*Fatal · AIM9[^]*Viper 1 is credited/,
  );
  await page.keyboard.press('j');
  expect(await banner.innerText()).toMatch(/1 of 10/);
  await page.keyboard.press('Escape');
  expect([
    await banner.count(),
    await page.getByLabel('Speed', { exact: true }).inputValue(),
    await window.button('Orbit').getAttribute('aria-pressed'),
  ]).toEqual([0, '1', 'true']);
});

it('keeps score across respawns, and grades the landing', async () => {
  await tab('Pilots');
  expect(
    await page
      .getByRole('table', { name: 'Scores' })
      .getByRole('row', { name: /^● Viper 1/ })
      .first()
      .innerText(),
  ).toMatch(/Viper 1\s+3\s+1\s+2\s/);
  await tab('Landings');
  await page.getByRole('button', { name: /Hornet 1 Grade A/ }).click();
  expect(await window.time()).toBeCloseTo(191.48 - 15, 0);
  await page.getByRole('img', { name: 'Sink rate' }).waitFor();
  expect(await page.getByRole('article').innerText()).toMatch(/Sink rate\s+16\d ft\/min[^]*19 kt from the left/);
});
