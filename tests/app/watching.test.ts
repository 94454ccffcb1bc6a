import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { launch } from '../support/app';
import { colourAt, difference } from '../support/images';

let window, page;
const press = async (...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const chosen = () => page.getByRole('navigation', { name: 'Roster' }).locator('[aria-current=true]').innerText();
const rows = () => page.getByLabel('Events', { exact: true }).getByRole('listitem');

/** The page's x for a time, with the whole 300 s in view. */
async function xOf(time) {
  const { x, width } = await page.locator('.axis').boundingBox();
  return x + (width * time) / 300;
}
const yOf = async (locator) => {
  const { y, height } = await locator.boundingBox();
  return y + height / 2;
};

beforeAll(async () => {
  window = await launch(['--demo']);
  page = window.page;
  await vi.waitFor(async () => expect(await window.time()).toBeGreaterThan(0.5), 30_000);
  await window.pause();
});

beforeEach(() => press('0', 'f', '1'));

afterAll(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

it('shows the demo over its own scenery', async () => {
  expect(await window.title()).toBe('demo.yfs.gz – Hotwash');
  await window.seek(3);
  const picture = await window.picture();
  const sky = colourAt(picture, 0.1, 0.14);
  const land = colourAt(picture, 0.9, 0.9);
  expect([sky[2] > sky[0], land[1] > land[2]]).toEqual([true, true]);
});

it('scrubs, previews and loops with the pointer', async () => {
  const y = await yOf(page.locator('.ruler'));
  await page.mouse.move(await xOf(30), y);
  await page.mouse.down();
  await page.mouse.move(await xOf(150), y, { steps: 4 });
  await page.mouse.up();
  expect(await window.time()).toBeCloseTo(150, 0);
  await page.getByRole('button', { name: 'Visibility 7.6 nm' }).first().hover();
  await expect.poll(() => page.getByRole('tooltip').innerText()).toMatch(/8 aircraft[^]*01:30 +Visibility 7\.6 nm/);
  await page.keyboard.down('Shift');
  await page.mouse.move(await xOf(149), y);
  await page.mouse.down();
  await page.mouse.move(await xOf(160), y, { steps: 2 });
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await page.getByLabel('Speed').selectOption('64');
  await press('Space');
  await page.waitForTimeout(700);
  await press('Space');
  expect(Math.abs((await window.time()) - 154.5)).toBeLessThan(6);
  await press('l');
  await page.getByLabel('Speed').selectOption('1');
});

it('opens up a cluster of marks', async () => {
  const lane = page.getByRole('group', { name: 'Kills lane' });
  await lane
    .getByRole('button', { name: /^\d events$/ })
    .first()
    .click();
  expect(await window.time()).toBeCloseTo(86.71, 1);
  await lane.getByRole('button', { name: /shot down Fulcrum 2/ }).waitFor();
});

it('filters the events, seeks on a click, and keeps the keys working', async () => {
  await window.tab('Events');
  await page.getByLabel('Kind of event').selectOption('chat');
  await page.getByLabel('Pilot', { exact: true }).selectOption({ label: 'Viper 1' });
  await expect.poll(() => rows().count()).toBe(2);
  await press('/');
  await page.keyboard.type('knock off');
  await expect.poll(() => rows().count()).toBe(1);
  await rows().getByRole('button').click();
  expect(await window.time()).toBe(292.012);
  await press('ArrowLeft', ',', ',', '.');
  expect(await window.time()).toBeCloseTo(286.962, 5);
  await page.getByLabel('Search the events').fill('');
  await page.getByLabel('Pilot', { exact: true }).selectOption('');
  await page.getByLabel('Kind of event').selectOption('');
  await window.tab('Files');
  expect(await page.getByRole('article').first().innerText()).toMatch(/Map\s+DEMO RANGE[^]*Guns\s+allowed/);
  await press('Home', 'PageDown', '?');
  expect(await window.time()).toBe(4.018);
  await page.getByRole('dialog').getByText('Play in reverse').waitFor();
  await press('Escape');
});

it("reads the game's ramp off a chart, and seeks on it", async () => {
  await window.tab('Weather');
  const chart = (name) => page.getByRole('group', { name: `${name} chart` });
  await page.mouse.click(await xOf(200), await yOf(chart('Visibility')));
  expect(await window.time()).toBeCloseTo(200, 0);
  expect(await chart('Wind from').locator('output').innerText()).toBe('287°');
  await page.mouse.move(5, 5);
  await window.menu('View', 'Units', 'Metric');
  await window.seek(90.3);
  await expect.poll(() => chart('Visibility').locator('output').innerText()).toBe('17.0 km');
  // 20 km is shaded near the top of the plot at first, and 9 km is not.
  const plot = await chart('Visibility').locator('canvas').screenshot();
  expect(colourAt(plot, 0.2, 0.35)[0]).toBeGreaterThan(colourAt(plot, 0.7, 0.35)[0] + 15);
  await window.menu('View', 'Units', 'Knots');
});

it.each(['1', '2', '3'])('shows the same scene by playing, seeking and rewinding (camera %s)', async (camera) => {
  await press(camera);
  const arrive = async (from, key, passed) => {
    await window.seek(from);
    await press(key);
    await expect.poll(async () => passed(await window.time())).toBe(true);
    await press('Space');
    return [await window.time(), await window.picture()];
  };
  for (const way of [
    [102.4, 'Space', (time) => time > 103],
    [104.5, 'r', (time) => time < 104],
  ]) {
    const [time, moved] = await arrive(...way);
    await window.seek(250);
    const elsewhere = await window.picture();
    await window.seek(time);
    expect(difference(moved, await window.picture())).toBe(0);
    expect(difference(moved, elsewhere)).toBeGreaterThan(0.2);
  }
});

it('follows the recorder, but never away from what the user clicked', async () => {
  await window.seek(200);
  expect(await page.locator('.bar.current').count()).toBe(0);
  await window.tab('Sorties');
  expect(await page.locator('.bar.current').getAttribute('data-sortie')).toBe('A10');
  await window.seek(3);
  await window.settle();
  const view = page.getByRole('img', { name: '3D replay' });
  await view.click();
  await window.seek(200);
  expect(await page.locator('.bar.current').getAttribute('data-sortie')).toBe('A2');
  await page.getByText("Viper 1's sortie ended at 02:22").waitFor();
  await page
    .getByRole('button', { name: /^Eagle 1/ })
    .first()
    .click();
  await window.seek(3);
  expect(await chosen()).toContain('Eagle 1');
});
