import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { readVis } from '#shared/formats/vis';
import { launch } from '../support/app';
import { DATA, dataFile, readJson, scratchFile, scratchFolder, scratchTree } from '../support/files';
import { bmpBytes, colourAt, difference } from '../support/images';
import { smallTree } from '../support/speedtree';
import { event, flight, replayText, sortie } from '../support/yfs';

let window;
afterEach(async () => {
  expect(window.errors).toEqual([]);
  await window.close();
});

const poll = (read) => expect.poll(read, { timeout: 15_000 });
async function modelPicture() {
  const canvas = window.page.locator('[aria-label=Model][aria-busy=false]');
  await window.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return canvas.screenshot();
}

it('shows a textured mesh on its own, right way up, with holes, as wireframe and by night', async () => {
  const wall = 'RectangleTex -10,-10,0, -10,10,0, -10,10,20, -10,-10,20, 0,0, 1,0, 1,1, 0,1';
  const turned = 'RectangleTex 10,10,0, 10,-10,0, 10,-10,20, 10,10,20, 0,0, 1,0, 1,1, 0,1';
  const masked = 'flag, false, false, true, 0, false, 0, false, 0, false, true';
  const rows = [1, 1, 1, 0, 0, 2, 2, 2].map((place) => Array(4).fill(place));
  const folder = scratchTree({
    'library/meshes/a.msh': `Group\nMesh\nSize 0.01, 1, 1\n${wall}, ${masked}\n${turned}, ${masked}\nNonsense\nEnd\nEnd`,
    'library/textures/flag.bmp': bmpBytes(rows, [
      [255, 0, 255],
      [255, 0, 0],
      [0, 0, 255],
    ]),
  });
  window = await launch([join(folder, 'library/meshes/a.msh')]);
  const day = await modelPicture();
  const strongest = (colour) => colour.indexOf(Math.max(...colour.slice(0, 3)));
  expect([0.3, 0.5, 0.7].map((y) => strongest(colourAt(day, 0.5, y)))).toEqual([0, 1, 2]);
  expect(await window.page.getByRole('article').innerText()).toMatch(/Triangles\s+4[^]*line 6: "Nonsense"/);
  await window.button('Wireframe').click();
  expect(difference(day, await modelPicture())).toBeGreaterThan(0);
  await window.button('Night').click();
  expect(colourAt(await modelPicture(), 0.1, 0.9)[1]).toBeLessThan(colourAt(day, 0.1, 0.9)[1] / 2);
  await window.page.keyboard.press('Escape');
  await window.button('Watch the demo').waitFor();
});

it.skipIf(!DATA)("moves a DNM's parts by sliders", async () => {
  window = await launch([dataFile('game/aircraft/f16.dnm')]);
  const up = await modelPicture();
  await window.page.getByRole('slider', { name: 'Gear' }).fill('1');
  expect(difference(up, await modelPicture())).toBeGreaterThan(0.0002);
});

it('places, adjusts, scatters and removes trees, which sway in wind and return with another replay of the map', async () => {
  const replay = (name, field) =>
    scratchFile(
      name,
      replayText({
        field,
        events: [event('WNDCHG', 20, 'WIND 15m/s 0m/s 0m/s')],
        objects: [sortie({ samples: flight(0, 90, () => ({ at: [0, 900, 0] })) })],
      }),
    );
  window = await launch([replay('a.yfs', 'RANGE')]);
  const { page, profile } = window;
  const spots = () => readJson(join(profile, 'library.json')).maps[0]?.placements[0].spots ?? [];
  async function drag(from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  }
  await window.pause();
  await window.menu('File', 'Scenery Library');
  await window.answerDialog(scratchTree({ 'oak.srt': smallTree() }));
  await window.button('Add an area…').click();
  await window.button('Place oak.srt').click();
  await window.settle();
  const { x, y, width, height } = await page.getByRole('img', { name: '3D replay' }).boundingBox();
  const middle = [x + width / 2, y + height / 2];
  await page.mouse.click(...middle);
  await poll(spots).toEqual([[expect.closeTo(0, -0.5), expect.closeTo(0, -0.5), 0, 1]]);
  await page.getByLabel('Turn').fill('90');
  await page.getByRole('slider', { name: 'Size' }).fill('1');
  await window.button('Adjust').click();
  await drag(middle, [middle[0] + 150, middle[1]]);
  await poll(() => Math.hypot(...spots()[0].slice(0, 2))).toBeGreaterThan(20);
  expect(spots()[0].slice(2)).toEqual([90, 2]);
  await window.button('Remove it').click();
  await poll(spots).toEqual([]);
  await page.keyboard.press('Control+z');
  await window.button('Brush').click();
  await drag([middle[0] - 200, middle[1]], middle);
  await poll(() => spots().length).toBeGreaterThan(20);
  const scattered = spots().length;
  await window.button('Erase').click();
  await page.mouse.click(...middle);
  await poll(() => spots().length).toBeLessThan(scattered);
  await window.button('Done').click();

  const pictureAt = (time) => window.seek(time).then(window.picture);
  expect(difference(await pictureAt(5), await pictureAt(6.5))).toBe(0);
  expect(difference(await pictureAt(80), await pictureAt(81.5))).toBeGreaterThan(0.0002);

  await window.close();
  window = await launch([replay('b.yfs', 'range')], { profile });
  await window.pause();
  await window.menu('File', 'Scenery Library');
  await window.button(`Edit the ${spots().length} on this map`).waitFor();
  await window.open(replay('c.yfs', 'ELSEWHERE'));
  await window.page.getByRole('button', { name: /on this map/ }).waitFor({ state: 'detached' });
}, 90_000);

it.skipIf(!DATA)(
  'imports World.vis, explains its BGL files, and exports the same bytes until an area is changed',
  async () => {
    const vis = dataFile('vis/World.vis');
    const out = join(scratchFolder(), 'World.vis');
    const header = Buffer.concat([Buffer.from([2])], 128);
    window = await launch();
    await window.button('Watch the demo').waitFor();
    await window.answerDialog(scratchTree({ 'hawaii/scenery/oahu.bgl': header }));
    await window.drop(vis);
    await window.page.getByText('Not selected: world set 2 is not listed').waitFor();
    await window.answerSave(out);
    await window.button('Export World.vis…').click();
    await poll(() => readFileSync(out)).toEqual(readFileSync(vis));
    const active = (name) => window.page.getByRole('row', { name }).getByLabel('Active');
    expect(await active('LONDON test database').isDisabled()).toBe(true);
    await active('East LA').check();
    await window.button('Export World.vis…').click();
    await poll(() => readVis(readFileSync(out)).areas[3]).toMatchObject({ title: 'East LA', active: true });
  },
);
