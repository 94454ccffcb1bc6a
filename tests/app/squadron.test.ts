import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { afterEach, expect, test } from 'vitest';
import { launch } from '../support/app';
import { DATA, dataFile, DEMO, readJson, scratchFile, scratchFolder, scratchTree, unzipped } from '../support/files';
import { copyOfMatch, duel, TRUTH } from '../support/match';
import { installation, note } from '../support/notes';
import { onlineMatch } from '../support/online-match';
import { clipOf, parse } from '../support/yfs';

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
const tab = (name) => window.tab(name);
/** The entries' values in the one notes file of a folder. */
const storedIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.hotwash.json'))
    .flatMap((name) => readJson(join(folder, name)).entries.map(({ value }) => value));
const poll = (read) => expect.poll(read, { timeout: 15_000 });

test('a note, its drawing and a ruling are saved at once, undone, presented, and there on the next start', async () => {
  const file = scratchFile('duel.yfs', duel('Viper'));
  const stored = () => storedIn(dirname(file));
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
  await page.getByLabel('Ruling', { exact: true }).selectOption('void-kill');
  await page.getByLabel('Reason for the ruling').fill('Spawn kill');
  await page.keyboard.press('Enter');
  await window.button('Back').click();
  await page
    .getByLabel('Fates')
    .getByRole('button', { name: /ruling: kill voided, Spawn kill/ })
    .waitFor();
  await poll(stored).toContainEqual(
    expect.objectContaining({ kind: 'ruling', decision: 'void-kill', reason: 'Spawn kill' }),
  );
  await window.close();

  page = await start(file);
  await tab('Pilots');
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
  await page.getByLabel('The debrief').selectOption('loop');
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
  await tab('Files');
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
  await poll(() => storedIn(folder)).toMatchObject([{ kind: 'correction' }]);
});

test.skipIf(!DATA)('the disputed kill is one click away, and the pair charts fit its fight', async () => {
  const page = await start(copyOfMatch());
  await tab('Fates');
  await window.button('1 disputed').click();
  await page.getByLabel('Fates').getByRole('button').click();
  await page.getByText("The victim's own track shows it flying on").waitFor();
  await page.getByText(/The credit was recorded by .*the server/).waitFor();
  await tab('Pair');
  await page.getByText('[BLUE]はやぶさ against [RED]Müller').waitFor();
  await window.button('Fit').click();
  await poll(() => page.locator('.tick').first().innerText()).toMatch(/^03:/);
  await window.seek(100);
  await window.button('Go to their sortie now').click();
  await page.getByRole('group', { name: 'Flight data' }).getByText('はやぶさ').waitFor();
});

async function draw(page) {
  await page.keyboard.press('p');
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(600, 260, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('Escape');
}

test("drawing inside a loop's bookmark draws on that one, and its picture returns with it", async () => {
  const file = scratchFile('duel.yfs', duel('Viper'));
  const page = await start(file);
  for (const [time, key] of [
    [4, 'i'],
    [9, 'o'],
    [6, 'm'],
  ]) {
    await window.seek(time);
    await page.keyboard.press(key);
  }
  await page.keyboard.type('Loop');
  await page.keyboard.press('Enter');
  await draw(page);
  await window.seek(8);
  await draw(page);
  await poll(() => storedIn(dirname(file))).toMatchObject([
    { time: 4, end: 9, text: 'Loop', drawnAfter: 2, strokes: { length: 2 } },
  ]);
  await window.seek(15);
  await page.getByRole('button', { name: /00:04–00:09/ }).click();
  expect(await window.time()).toBe(6);
});

test("a wingman's notes show as they arrive, and those outside a clip are listed apart", async () => {
  const whole = scratchFile('whole.yfs', unzipped(DEMO));
  const clip = scratchFile('clip.yfs', clipOf(parse(unzipped(DEMO)), 100, 130));
  const his = await installation('0000000b')(whole);
  his.edit('early', note(20, { text: 'Too early' }));
  await his.write('inside', note(110, { text: 'From Kite' }));
  const page = await start(clip);
  await tab('Notes');
  writeFileSync(join(dirname(clip), 'whole.hotwash (1).json'), readFileSync(his.keeper.path));
  await page.getByRole('button', { name: '00:10 From Kite' }).waitFor();
  await page.getByText('1 note outside this recording').waitFor();
  expect(await page.getByRole('button', { name: /Too early/ }).count()).toBe(0);
  expect(readdirSync(dirname(clip))).toHaveLength(2);
});

test('a dropped file or zip of the open match joins it, and one of another night takes its place', async () => {
  const [[a, b, c], [other]] = [1, 2].map((seed) =>
    onlineMatch(seed, { seconds: 60 }).views.map((view) => Buffer.from(view.text())),
  );
  const folder = scratchTree({
    'a.yfs': a,
    'late/b.yfs': b,
    'late/c.zip': zipSync({ 'c.yfs': c }),
    'other.yfs': other,
    'd.7z': '',
  });
  const page = await start(join(folder, 'a.yfs'));
  for (const [name, title] of [
    ['late/b.yfs', 'a.yfs and 1 more'],
    ['late/c.zip', 'a.yfs and 2 more'],
  ]) {
    await window.drop(join(folder, name));
    await poll(window.title).toContain(title);
  }
  await tab('Files');
  await page.getByText('3 files are merged').waitFor();
  await window.drop(join(folder, 'd.7z'));
  await page.getByRole('alert').getByText('d.7z: Hotwash cannot open a .7z file; unpack it first').waitFor();
  await window.drop(join(folder, 'other.yfs'));
  await poll(window.title).toBe('other.yfs – Hotwash');
});

test('a trimmed replay is replaced only once the user has agreed', async () => {
  const clip = scratchFile('clip.yfs', clipOf(parse(duel('Viper')), 0, 5));
  const before = readFileSync(clip, 'utf8');
  const page = await start(scratchFile('duel.yfs', duel('Viper')));
  await window.button('Export').click();
  for (const response of [0, 1]) {
    await window.app.evaluate(({ dialog }, answer) => void (dialog.showMessageBox = async () => answer), { response });
    await window.answerSave(clip);
    await window.button('YFS').click();
    await page.locator('fieldset:enabled').waitFor();
    await poll(() => readFileSync(clip, 'utf8') === before).toBe(!response);
  }
});

test.skipIf(!DATA)('the hard match, dropped on the window, plays as one debrief', async () => {
  window = await launch();
  await window.page.getByText('Watch the demo').waitFor();
  await window.drop(dataFile('hard-match'));
  await window.pause();
  await tab('Files');
  await window.page.getByText('8 files are merged').waitFor();
  await window.page.getByText('Its game froze at 02:19 and lost 4.0 s.').waitFor();
  await tab('Pilots');
  const teams = await window.page.locator('tr.team').allInnerTexts();
  expect(teams.map((row) => row.split('\t').slice(1, 4).map(Number))).toEqual([
    [13, 20, 28],
    [18, 14, 22],
  ]);
});
