// What the reader of a shared page waits for.
import { launchBrowser, openPage, SIZES } from '../support/browser';

/** Milliseconds from opening the file until its first text is painted, its replay plays with its debrief, and its 3D view is whole. */
export async function timePage(file) {
  const browser = await launchBrowser();
  const reader = await openPage(browser, file, SIZES.desktop);
  await reader.page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  const text = await reader.page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0].startTime);
  await reader.close();
  const { page } = await openPage(browser, file, SIZES.desktop, '#play');
  const seen = await page.waitForFunction(
    () =>
      document.querySelector('[data-analysed=true]') &&
      document.querySelector('[aria-label=Pause]') &&
      performance.now(),
    null,
    { polling: 10 },
  );
  const playing = await seen.jsonValue();
  const drawn = await page.waitForFunction(
    () => document.querySelector('[data-drawn=true]') && performance.now(),
    null,
    { polling: 10 },
  );
  const picture = await drawn.jsonValue();
  await browser.close();
  return { text, playing, picture };
}
