import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { afterEach, expect, test } from 'vitest';
import { launch } from '../support/app.js';
import { DATA, DEMO, readJson, scratchFile, scratchFolder } from '../support/files.js';
import { copyOfMatch, duel, TRUTH } from '../support/match.js';

let window;
afterEach(async () => {
  expect(window.errors).toEqual([]);
  await window.close();
});

async function start(...files) {
  window = await launch(files);
  await window.pause();
  return window.page;
}
const tab = (name) => window.page.getByRole('tab', { name, exact: true }).click();
const poll = (read) => expect.poll(read, { timeout: 15_000 });

test('a note, its drawing and a verdict are saved at once, undone, presented, and there on the next start', async () => {
  const file = scratchFile('duel.yfs', duel('Viper'));
  const stored = () => readJson(join(dirname(file), 'duel.hotwash.json')).entries.map(({ value }) => value);
  let page = await start(file);
  await window.seek(6);
  await page.keyboard.press('m');
  await page.keyboard.type('Break <b>now</b>');
  await page.keyboard.press('Enter');
  await page.keyboard.press('p');
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(600, 260, { steps: 3 });
  await page.mouse.up();
  await poll(stored).toMatchObject([{ time: 6, text: 'Break <b>now</b>', strokes: [{ colour: '#ffd400' }] }]);
  await page.keyboard.press('Control+z');
  await poll(stored).toMatchObject([{ text: 'Break <b>now</b>', strokes: [] }]);
  await page.keyboard.press('Escape');

  await tab('Fates');
  await page.getByRole('button', { name: /shot down by Viper/ }).click();
  await window.button('Reject it').click();
  await poll(stored).toContainEqual(expect.objectContaining({ kind: 'verdict', counts: false }));
  await window.close();

  page = await start(file);
  await tab('Score');
  expect(await page.getByRole('row', { name: /Viper/ }).filter({ hasNotText: 'kt' }).first().innerText()).toMatch(
    /Viper\s+0\s/,
  );
  await page.keyboard.press('F5');
  await page.getByText('1 of 1').waitFor();
  expect(await page.getByText('Break <b>now</b>').first().isVisible()).toBe(true);
  expect(await window.time()).toBe(6);
});

test('the window exports a report, a picture and a clip at a fixed frame rate', async () => {
  const page = await start(DEMO);
  const folder = scratchFolder();
  for (const [time, key] of [
    [20, 'i'],
    [21, 'o'],
  ]) {
    await window.seek(time);
    await page.keyboard.press(key);
  }
  await window.button('Export').click();
  await page.getByLabel('The debrief').selectOption('The loop');
  for (const button of ['HTML', 'Zipped ACMI', 'PNG', 'Video']) {
    await window.answerSave(join(folder, button));
    await window.button(button).click();
    await page.getByText(`Saved ${button}.`).waitFor({ timeout: 50_000 });
  }
  await window.app.evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 0 })));
  writeFileSync(join(folder, 'Table.csv'), 'old');
  await window.answerSave(join(folder, 'Table'));
  await window.button('CSV').click();
  await page.locator('fieldset:enabled').waitFor();
  expect(readFileSync(join(folder, 'Table.csv'), 'utf8')).toBe('old');
  rmSync(join(folder, 'Table.csv'));
  const names = readdirSync(folder).sort();
  expect(names).toEqual(['HTML.html', 'PNG.png', expect.stringMatching(/^Video\.(mp4|webm)$/), 'Zipped ACMI.zip.acmi']);
  const [report, png, video] = names.map((name) => readFileSync(join(folder, name)));
  expect(report.toString()).toContain('00:20 to 00:21');
  expect(png.length).toBeGreaterThan(30_000);
  const track = await new Input({ source: new BufferSource(video), formats: ALL_FORMATS }).getPrimaryVideoTrack();
  expect(await track.computePacketStats()).toMatchObject({ packetCount: 30, averagePacketRate: expect.closeTo(30, 0) });
}, 90_000);

test.skipIf(!DATA)('a folder opens as one match, with ghosts, views and offsets for each file', async () => {
  const folder = copyOfMatch();
  const page = await start(folder);
  await tab('Sources');
  const source = page.getByRole('region', { name: 'client3.yfs.gz' });
  const offset = source.getByLabel('Clock offset, s');
  expect(Number(await offset.inputValue())).toBeCloseTo(TRUTH.clocks.client3.serverTimeAtZero, 1);
  await window.seek(250);
  const merged = await window.picture();
  for (const name of ['Ghosts', 'As they saw it']) {
    await source.getByRole('button', { name }).click();
    await source.getByRole('button', { name, pressed: true }).waitFor();
    expect((await window.picture()).equals(merged)).toBe(false);
    expect(await window.time()).toBe(250);
  }
  await offset.fill('40');
  await offset.press('Enter');
  await source.getByRole('button', { name: /Reset to 38\.5/ }).waitFor();
  expect(readdirSync(folder).filter((name) => name.endsWith('.hotwash.json'))).toHaveLength(1);
});

test.skipIf(!DATA)('the disputed kill is one click away, and the pair charts fit its fight', async () => {
  const page = await start(copyOfMatch());
  await tab('Fates');
  await window.button('1 disputed').click();
  await page.getByLabel('Fates').getByRole('button').click();
  await page.getByText("The victim's own track shows it flying on").waitFor();
  await page.getByText('The credit was recorded by the server, [BLUE]Falcon and [RED]Kite.').waitFor();
  await tab('Pair');
  await page.getByText('[RED]Müller against [BLUE]はやぶさ').waitFor();
  await window.button('Fit').click();
  await poll(() => page.locator('.tick').first().innerText()).toMatch(/^03:/);
  await window.seek(330);
  await window.button('Go to their sortie now').click();
  await page.getByRole('group', { name: 'Flight data' }).getByText('[RED]Müller').waitFor();
});
