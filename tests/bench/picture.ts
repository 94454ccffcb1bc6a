import { launch } from '../support/app';
import { percentile } from '../support/recordings';
import { meterFor } from './frames';

/** Frames a second from the chase camera, with the 3D view at 960×720. `root` is a built checkout, of any version. */
async function rateOf(path, game, quality, root) {
  const window = await launch([`--game=${game}`, path], { root });
  const { page } = window;
  await window.pause();
  await page.locator('[data-analysed=true]').waitFor();
  const { width, height } = await page.getByRole('img', { name: '3D replay' }).boundingBox();
  await window.app.evaluate(
    ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
    [Math.round(1280 + 960 - width), Math.round(720 + 720 - height)],
  );
  await page.locator('nav button:not(.dim)').first().click();
  await page.keyboard.press('2');
  if (quality) {
    await window.button('Display').click();
    await page.getByLabel('Quality').selectOption(quality);
    await window.button('Display').click();
  }
  const { during, play } = await meterFor(page);
  const rounds = [];
  for (let round = 0; round < 4; round++) {
    await window.seek(2);
    rounds.push(await during(() => play(6)));
  }
  await window.close();
  const middle = (measure) => percentile(rounds.slice(1).map(measure), 0.5);
  return { rate: middle(({ frames }) => frames.length / 6), script: middle(({ ms, frames }) => ms / frames.length) };
}

/** `baseline` is another checkout to compare with, if any. */
export async function measurePicture(path, game, baseline) {
  const before = baseline && (await rateOf(path, game, null, baseline));
  const rows = {};
  if (before)
    rows.Baseline = { 'Frames a second': before.rate, 'Over the baseline': 1, 'Script a frame, ms': before.script };
  for (const quality of ['automatic', 'full']) {
    const { rate, script } = await rateOf(path, game, quality);
    rows[quality] = { 'Frames a second': rate, 'Over the baseline': rate / before?.rate, 'Script a frame, ms': script };
  }
  return rows;
}
