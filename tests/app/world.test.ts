import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { launch } from '../support/app';
import { DATA, dataFile, scratchFile, scratchTree } from '../support/files';
import { colourAt, difference } from '../support/images';
import { pack } from '../support/scenery';
import { event, flight, replayText, sortie } from '../support/yfs';

let window;
const press = async (...keys) => {
  for (const key of keys) await window.page.keyboard.press(key);
};
const brightness = (picture, x, y) => colourAt(picture, x, y).reduce((sum, part) => sum + part);

afterEach(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

it('lists a broken model, and shows it once it is repaired, without a restart', async () => {
  const game = scratchTree({
    'aircraft/air.lst': 'a\\x.dat a\\x.srf a\\c.srf',
    'a/x.dat': 'IDENTIFY SLAB',
    'a/x.srf': 'oops',
  });
  window = await launch([
    scratchFile('a.yfs', replayText({ objects: [sortie({ type: 'SLAB', samples: flight(0, 60, () => ({})) })] })),
  ]);
  const { page } = window;
  await window.pause();
  await window.tab('Files');
  await page.getByText('YSFlight was not found').waitFor();
  await window.answerDialog(game);
  await window.button('Add a folder…').click();
  expect(await page.getByRole('region', { name: 'Broken' }).innerText()).toMatch(/SLAB[^]*x\.srf: not a YSFlight/);
  expect(await page.getByRole('region', { name: 'Not installed' }).innerText()).toMatch(/TEST · map/);
  writeFileSync(join(game, 'a/x.srf'), 'SURF\nV -9 0 -9\nV -9 0 9\nV 9 0 9\nV 9 0 -9\nF\nC 255 0 0\nB\nV 0 1 2 3\nE\n');
  await page.getByRole('region', { name: 'Broken' }).waitFor({ state: 'detached' });
  expect(colourAt(await window.picture(), 0.47, 0.52)).toEqual([255, 0, 0]);
});

it("paints a dropped map's markings in order from any height, on the ground and above it", async () => {
  const paint = (colour) => `PLG\nCOL ${colour}\nVER -9e4 -9e4\nVER 9e4 -9e4\nVER 9e4 9e4\nVER -9e4 9e4\nENDO\n`;
  window = await launch([
    scratchFile('a.yfs', replayText({ objects: [sortie({ samples: flight(0, 60, () => ({ at: [0, 70, 0] })) })] })),
  ]);
  await window.pause();
  await press('c');
  for (const height of [0, 60]) {
    const plateau = `TerrMesh\nNBL 1 1\nTMS 180000 180000\nBLO ${height} R ${height && 1} 0 255 0 ${height && 1} 0 255 0\n${`BLO ${height}\n`.repeat(3)}END`;
    const drawing = `Pict2\n${paint('0 255 0')}${paint('255 0 0')}ENDPICT`;
    await window.drop(
      scratchFile(
        'm.fld',
        `FIELD\n${pack('t', plateau)}TER\nFIL t\nPOS -9e4 0 -9e4 0 0 0\nEND\n${pack('p', drawing)}PC2\nFIL p\nPOS 0 ${height} 0 0 0 0\nEND\n`,
      ),
    );
    await window.button('m.fld').waitFor();
    await window.page.getByRole('button', { name: /^Viper/ }).click();
    await window.tab('Flight');
    await window.button('Data').click();
    await expect
      .poll(() => window.page.getByRole('row', { name: /Above ground/ }).innerText())
      .toContain(`${Math.round((70 - height) / 0.3048)} ft`);
    for (let step = 0; step < 3; step++) {
      const picture = await window.picture();
      for (let x = 0.05; x < 0.9; x += 0.07)
        expect(colourAt(picture, x, 0.8)[0], `${height} m, step ${step}`).toBeGreaterThan(
          colourAt(picture, x, 0.8)[1] + 60,
        );
      await press(...(step < 2 ? Array(9).fill('x') : Array(18).fill('z')));
    }
    await window.button('Remove m.fld').click();
  }
});

it('shows night, fog and smoke as the time says, and clears the weather on one key', async () => {
  const samples = flight(0, 60, (time) => ({ at: [0, 1000, time * 100], smoke: time > 5 && time < 15 ? 1 : 0 }));
  const events = [event('ENVCHG', 50, 'ENV NIGHT'), event('VISCHG', 40, 'VISI 300m')];
  window = await launch([scratchFile('a.yfs', replayText({ events, objects: [sortie({ samples })] }))]);
  await window.pause();
  const at = async (time) => (await window.seek(time), window.picture());
  const clear = await at(4);
  const smoking = await at(10);
  const fog = await at(45);
  const night = await at(55);
  expect(brightness(smoking, 0.75, 0.385)).toBeGreaterThan(brightness(clear, 0.75, 0.385) + 40);
  expect(brightness(fog, 0.3, 0.85)).toBeGreaterThan(brightness(clear, 0.3, 0.85) + 100);
  expect(brightness(night, 0.3, 0.85)).toBeLessThan(90);
  expect(difference(smoking, await at(10))).toBe(0);
  await window.seek(55);
  await press('c');
  expect(Math.abs(brightness(await window.picture(), 0.3, 0.85) - brightness(clear, 0.3, 0.85))).toBeLessThan(70);
});

it.skipIf(!DATA)('flies every camera over a real map, and draws nothing while still', async () => {
  window = await launch([`--game=${dataFile('game')}`, dataFile('replays/dogfight.yfs')]);
  const { page } = window;
  await window.pause();
  // While a missile flies, or the weapon camera would be the chase camera.
  await window.tab('Shots');
  await page.getByRole('listitem').filter({ hasText: /AIM/ }).first().getByRole('button').click();
  await window.seek(((await window.time()) + 2.5).toFixed(2));
  await window.tab('Files');
  await page.getByText('The game has everything that this replay needs.').waitFor();
  const pictures = [];
  for (const key of '1234567BVNY8') {
    await press(key);
    pictures.push(await window.picture());
    for (const earlier of pictures.slice(0, -1))
      expect(difference(earlier, pictures.at(-1)), `camera ${key}`).toBeGreaterThan(0.02);
  }
  await press('9');
  const before = await window.picture();
  await page.keyboard.press('w', { delay: 600 });
  expect(difference(before, await window.picture())).toBeGreaterThan(0.01);
  const draws = await page.evaluate(async () => {
    let count = 0;
    WebGL2RenderingContext.prototype.drawArraysInstanced = () => count++;
    await new Promise((done) => setTimeout(done, 1000));
    return count;
  });
  expect(draws).toBe(0);
});
