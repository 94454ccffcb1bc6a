import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launch } from '../support/app';
import { ROOT, scratchFolder, scratchTree, unzipped, DEMO } from '../support/files';
import { difference } from '../support/images';

let window, page;

beforeAll(async () => {
  window = await launch([
    scratchTree({
      'client1.yfs': unzipped(DEMO),
      'a.hotwash.json': readFileSync(join(ROOT, 'tests/fixtures/demo-v2-agenda.hotwash.json')),
    }),
  ]);
  page = window.page;
  await window.button('Leave the highlight').waitFor();
  await window.pause();
});

afterAll(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

it("gives a page its agenda's pictures, names it for the match, and leaves the view as it was", async () => {
  await window.seek(33);
  const before = await window.picture();
  const folder = scratchFolder();
  await window.app.evaluate(({ dialog }, into) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => ({
      filePath: `${into}/${defaultPath.split(/[\\/]/).pop()}`,
    });
  }, folder);
  await window.button('Export').click();
  await window.button('HTML').click();
  await page.getByText('Saved 2026-11-07 Cup final.html').waitFor({ timeout: 60_000 });
  expect(
    readFileSync(join(folder, readdirSync(folder)[0]), 'utf8').match(/<img alt="[^"]*" src="data:image\/jpeg/g),
  ).toHaveLength(2);
  await page.keyboard.press('Escape');
  expect([await window.time(), difference(before, await window.picture()) < 0.001]).toEqual([33, true]);
});

it('copies a summary, the scoreboard and the view', async () => {
  await window.button('Export').click();
  const copied = async (name, read) => {
    await window.button(name).click();
    await page.getByText('Copied').waitFor();
    return window.app.evaluate(read);
  };
  expect(await copied('Summary', ({ clipboard }) => clipboard.readText())).toMatch(
    /^Cup <final> · 2026-11-07\nVipers won/,
  );
  const widthOf = async ({ clipboard, nativeImage }) =>
    (
      clipboard.readImage?.() ??
      nativeImage.createFromBuffer(
        Buffer.from(await (await (await clipboard.read())[0].getType('image/png')).arrayBuffer()),
      )
    ).getSize().width;
  expect(await copied('Scoreboard', widthOf)).toBe(1120);
  expect(await copied('This view', widthOf)).toBeGreaterThan(1400);
  await page.keyboard.press('Escape');
});

it('clips a kill, with its range, caption and format', async () => {
  await window.tab('Fates');
  await page
    .getByRole('button', { name: /shot down by Viper 1 with AIM9/ })
    .first()
    .click();
  await window.button('Clip this').click();
  expect(await page.getByLabel('Caption, if any').inputValue()).toMatch(/^Viper 1 shot down .* with AIM9/);
  expect(await page.getByLabel('A part').inputValue()).toBe('loop');
  await page.keyboard.press('Escape');
  // In software, the whole of it would take minutes.
  await page.getByLabel('Speed', { exact: true }).selectOption('64');
  await window.button('Export').click();
  await page.getByLabel('A part').selectOption('loop');
  await page.getByLabel('Resolution').selectOption('1080');
  await page.getByLabel('Frame rate').selectOption('60');
  const folder = scratchFolder();
  await window.answerSave(join(folder, 'kill'));
  await window.button('Video').click();
  await page.getByText('Saved kill.').waitFor({ timeout: 120_000 });
  const path = join(folder, readdirSync(folder)[0]);
  const bytes = readFileSync(path);
  const track = await new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS }).getPrimaryVideoTrack();
  expect([track.displayWidth, track.displayHeight, (await track.computePacketStats()).averagePacketRate]).toEqual([
    1920,
    1080,
    expect.closeTo(60, 0),
  ]);
  if (basename(path).endsWith('.mp4')) expect(bytes.indexOf('moov')).toBeLessThan(bytes.indexOf('mdat'));
  if (process.env.KEEP) (await import('node:fs')).cpSync(folder, '/tmp/x/keep', { recursive: true });
  await page.keyboard.press('Escape');
});

it('gives a clean picture with one key', async () => {
  await page.keyboard.press('Escape');
  await page.keyboard.press('u');
  await window.settle();
  const marked = () =>
    page
      .locator('canvas.overlay')
      .evaluate((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));
  expect([await marked(), await window.button('Orbit').count()]).toEqual([false, 0]);
  await page.keyboard.press('u');
  await expect.poll(marked).toBe(true);
});
