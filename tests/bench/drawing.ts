// The time that a frame takes to draw, on the GPU or in software.
import { median } from '#shared/model/collections';
import { launch } from '../support/app';

/** Takes the statements that match out of every shader, and times each frame from its first draw call until it is done. */
function timeDrawing(removed) {
  const gl = WebGL2RenderingContext.prototype;
  const { shaderSource } = gl;
  gl.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, removed ? source.replace(new RegExp(removed, 'g'), '{}') : source);
  };
  const times = (globalThis.drawingTimes = []);
  let isTiming = false;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = gl[name];
    gl[name] = function (...values) {
      if (!isTiming) {
        isTiming = true;
        const started = performance.now();
        queueMicrotask(() => {
          // Reading a pixel waits for the drawing; `finish` does not.
          this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
          times.push(performance.now() - started);
          isTiming = false;
        });
      }
      return draw.apply(this, values);
    };
  }
}

/** The median milliseconds of a frame from the chase camera, over 6 s from `time`. */
export async function frameTime({ path, time = 2, options = [], profile }, quality, removed = null) {
  const window = await launch(options, { profile: profile?.() });
  const { page } = window;
  page.setDefaultTimeout(120_000);
  await window.button('Watch the demo').waitFor();
  await page.addInitScript(`globalThis.__name = (named) => named; (${timeDrawing})(${JSON.stringify(removed)})`);
  await page.reload();
  await window.button('Watch the demo').waitFor();
  await window.open(path);
  await page.locator('[data-analysed=true]').waitFor();
  await window.pause();
  await page.locator('nav button:not(.dim)').first().click();
  await page.keyboard.press('2');
  await window.button('Display').click();
  await page.getByLabel('Quality').selectOption(quality);
  await window.button('Display').click();
  await window.seek(time);
  await window.settle();
  await page.evaluate(() => globalThis.drawingTimes.splice(0));
  await page.keyboard.press('Space');
  await page.waitForTimeout(6000);
  const times = await page.evaluate(() => globalThis.drawingTimes);
  await window.close();
  return median(times);
}

const DEPTH = 'gl_FragDepth ?=[^;]*;';
const DISCARD = 'discard;';

/** Both statements defeat early depth tests. The pictures without them are wrong, so these are the most that could be saved. */
export async function measureDepth(scene) {
  const whole = await frameTime(scene, 'full');
  return {
    'A frame, ms': whole,
    'Without `gl_FragDepth`, over that': (await frameTime(scene, 'full', DEPTH)) / whole,
    'Without `discard`': (await frameTime(scene, 'full', DISCARD)) / whole,
    'Without either': (await frameTime(scene, 'full', `${DEPTH}|${DISCARD}`)) / whole,
  };
}
