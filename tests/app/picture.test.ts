import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { launch } from '../support/app';
import { DATA, dataFile, DEMO, scratchFile, scratchTree } from '../support/files';
import { colourAt, difference } from '../support/images';
import { pack } from '../support/scenery';
import { flight, replayText, sortie } from '../support/yfs';

let window;
const poll = (read) => expect.poll(read, { timeout: 10_000 });

afterEach(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

async function viewerPicture() {
  const view = window.page.getByRole('img', { name: 'Model' });
  await window.page.waitForTimeout(200);
  await view.and(window.page.locator('[aria-busy=false]')).waitFor();
  return view.screenshot();
}
const slab = (colour, half = 9) =>
  `SURF\nV -${half} 0 -${half}\nV -${half} 0 ${half}\nV ${half} 0 ${half}\nV ${half} 0 -${half}\nF\nC ${colour}\nB\nV 0 1 2 3\nE`;

it("hangs a store on its pylon until it is unloaded, and honours a map's DST", async () => {
  const game = scratchTree({
    'aircraft/air.lst': 'x.dat x.srf c.srf',
    'x.dat': 'IDENTIFY SLAB\nHRDPOINT 0m 0.5m 0m AIM9\nINITIAAM 1',
    'x.srf': slab('0 255 0'),
    'misc/aim9s.srf': slab('255 0 0', 4),
    'scenery/sce.lst': 'TEST m.fld m.stp',
    'm.stp': '',
    'm.fld': `FIELD\nGND 0 0 200\n${pack('p', 'Pict2\nPLG\nCOL 255 0 0\nDST 3000\nVER -9e4 -9e4\nVER 9e4 -9e4\nVER 9e4 9e4\nVER -9e4 9e4\nENDO\nENDPICT')}PC2\nFIL p\nEND\n`,
  });
  const samples = flight(0, 60, (time) => ({ at: [0, 200, time * 100] }));
  const events = ['WPNCFG 20 0\nAIRID 1\nCFG IFLR 5\nENDEVT\n'];
  window = await launch([
    `--game=${game}`,
    scratchFile('a.yfs', replayText({ events, objects: [sortie({ type: 'SLAB', samples })] })),
  ]);
  await window.pause();
  await window.page.keyboard.press('u');
  const seen = async (time) => {
    await window.seek(time);
    const picture = await window.picture();
    const [red, , blue] = colourAt(picture, 0.1, 0.9);
    return [colourAt(picture, 0.5, 0.5), red > blue];
  };
  expect([await seen(10), await seen(40)]).toEqual([
    [[255, 0, 0], true],
    [[0, 255, 0], false],
  ]);
});

it('remembers display choices, and draws a paused view in full', async () => {
  window = await launch([DEMO]);
  await window.pause();
  await window.settle();
  const sharpness = () =>
    window.page
      .locator('.scene canvas')
      .first()
      .evaluate(({ width, clientWidth }) => width / clientWidth);
  expect(await sharpness()).toBeCloseTo(1);
  await window.button('Display').click();
  await window.page.getByLabel('Quality').selectOption('full');
  await window.page.getByLabel('Height lines').uncheck();
  const { profile } = window;
  await poll(() => JSON.parse(readFileSync(join(profile, 'settings.json'), 'utf8')).display.heightCues).toBe(false);
  await window.close();
  window = await launch([DEMO], { profile });
  await window.button('Display').click();
  expect([
    await window.page.getByLabel('Quality').inputValue(),
    await window.page.getByLabel('Height lines').isChecked(),
  ]).toEqual(['full', false]);
});

it('reloads a model when it is saved, and lights a scene by its lamps', async () => {
  const file = scratchFile('a.srf', slab('255 0 0'));
  window = await launch([file]);
  expect(colourAt(await viewerPicture(), 0.5, 0.5)).toEqual([255, 0, 0]);
  writeFileSync(file, slab('0 0 255'));
  await poll(async () => colourAt(await viewerPicture(), 0.5, 0.5)).toEqual([0, 0, 255]);

  const glows = [];
  for (const radius of [5, 400]) {
    const lights = [-100, 100].map((x) => `Light\nLoc ${x}, 0, 30\nRadius ${radius}\nColor $000000FF\nEnd\n`);
    await window.open(scratchFile(`r${radius}.msh`, `Group\n${lights.join('')}End\n`));
    await window.page.getByRole('heading', { name: `r${radius}.msh` }).waitFor();
    await window.button('Night').click();
    glows.push(colourAt(await viewerPicture(), 0.5, 0.75)[0]);
  }
  expect(glows[1]).toBeGreaterThan(glows[0] + 30);
});

it.skipIf(!DATA)("opens a .dat as its aircraft or ground object, and shows a map's objects", async () => {
  window = await launch([dataFile('game/aircraft/f16.dat')]);
  const { page } = window;
  await page.getByText('Hardpoints · 16').waitFor();
  const whole = await viewerPicture();
  await window.button('Collision mesh').click();
  expect(difference(whole, await viewerPicture())).toBeGreaterThan(0.002);
  await window.button('Collision mesh').click();
  await page.getByText(/^Parts/).click();
  await page.locator('p', { hasText: 'Rudder' }).first().getByRole('button').click();
  expect(difference(whole, await viewerPicture())).toBeGreaterThan(0.01);
  await window.button('Show all').click();
  expect(difference(whole, await viewerPicture())).toBe(0);

  await window.open(dataFile('game/ground/sam.dat'));
  await page.getByRole('slider', { name: 'Launcher' }).waitFor();
  const level = await viewerPicture();
  await page.getByRole('slider', { name: 'Launcher' }).fill('1');
  expect(difference(level, await viewerPicture())).toBeGreaterThan(0.005);

  await window.open(dataFile('game/scenery/heathrow.fld'));
  expect(await page.getByRole('row', { name: /Ground objects/ }).innerText()).toContain('144');
  const far = await viewerPicture();
  await page.getByLabel('Go to').selectOption({ index: 1 });
  expect(await page.getByLabel('Go to').innerText()).toContain('09/27');
  expect(difference(far, await viewerPicture())).toBeGreaterThan(0.3);
});
