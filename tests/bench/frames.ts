import { readReplay } from '#electron/files/read-replay';
import { isPresent } from '#shared/model/replay/pose';
import { launch } from '../support/app';
import { percentile } from '../support/recordings';

/** The second with the most aircraft, recent launches and burning explosions. */
function busiestMoment({ aircraft, launches, explosions, start, end }) {
  const busyness = (time) =>
    aircraft.filter((sortie) => isPresent(sortie, time)).length * 4 +
    launches.time.filter((launched) => launched <= time && launched > time - 3).length +
    explosions.filter((explosion) => explosion.time <= time && explosion.time + explosion.duration > time).length;
  const seconds = Array.from({ length: Math.floor(end - start) }, (_, i) => [busyness(start + i), start + i]);
  return seconds.sort((a, b) => b[0] - a[0])[0][1];
}

/** Counts the frames that the 3D view draws, and the draw calls of each. */
function countDrawing() {
  const gl = WebGL2RenderingContext.prototype;
  const frames = (globalThis.drawnFrames = []);
  let current = null;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = gl[name];
    gl[name] = function (...values) {
      if (!current) {
        frames.push((current = { calls: 0 }));
        queueMicrotask(() => (current = null));
      }
      current.calls++;
      return draw.apply(this, values);
    };
  }
}

/** `during` tells the script time and the frames drawn while some work runs. */
export async function meterFor(page) {
  await page.evaluate(countDrawing);
  const session = await page.context().newCDPSession(page);
  // Thread time, since the software renderer competes with the page for the same cores.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value * 1000;
  async function during(work) {
    await page.evaluate(() => globalThis.drawnFrames.splice(0));
    const before = await scriptMs();
    await work();
    return { ms: (await scriptMs()) - before, frames: await page.evaluate(() => globalThis.drawnFrames) };
  }
  const play = async (seconds) => {
    await page.keyboard.press('Space');
    await page.waitForTimeout(seconds * 1000);
    await page.keyboard.press('Space');
  };

  return { during, play };
}

/** Each view: the keys that lead to it from the one before, and the tabs to show. */
const VIEWS = {
  Orbit: [['1'], []],
  'Wide orbit': [Array(14).fill('x'), ['Shots', 'Weather']],
  Map: [['3'], ['Pilots', 'Flight']],
  'A pair': [['b'], ['Pair', 'Data']],
};

/** Script time and draw calls at the busiest moment of `model`, which `path` holds too, with the game's models. */
export async function measureFrames(path, game, model = path, views = Infinity) {
  const moment = busiestMoment(await readReplay(model));
  const window = await launch([`--game=${game}`, path]);
  const { page } = window;
  await window.pause();
  await page.locator('[data-analysed=true]').waitFor();
  await window.seek(moment);
  // A chosen sortie, so that no seek also starts a transition to the next.
  await page.locator('nav button:not(.dim)').first().click();
  await page.getByLabel('Pilot', { exact: true }).selectOption('');
  await window.settle();
  const { during, play } = await meterFor(page);

  const results = {};
  for (const [view, [keys, tabs]] of Object.entries(VIEWS).slice(0, views)) {
    for (const key of keys) await page.keyboard.press(key);
    for (const name of tabs) await (name === 'Data' ? window.button(name).click() : window.tab(name));
    await window.seek(moment - 12);
    await play(8);
    await window.seek(moment - 3);
    const playing = await during(() => play(6));
    await window.settle();
    const paused = await during(() => page.waitForTimeout(1500));
    const seeks = [];
    for (let i = 0; i < 9; i++) {
      await window.seek((moment + 397 * (i + 1)) % 3000);
      await window.settle();
      await page.locator('#time-field').fill(String(moment));
      seeks.push((await during(() => page.keyboard.press('Enter').then(() => page.waitForTimeout(400)))).ms);
    }
    results[view] = {
      'Script a frame, ms': playing.ms / playing.frames.length,
      'Script a seek, ms': percentile(seeks, 0.5),
      'Most draw calls': Math.max(...playing.frames.map(({ calls }) => calls)),
      'Frames while paused': paused.frames.length,
    };
  }
  await window.close();
  return results;
}
