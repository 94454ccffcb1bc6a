import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const SIZES = {
  phone: { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 720 } },
};

export function launchBrowser(...args) {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  if (!executablePath) throw new Error('there is no chromium on the PATH; run: sudo apt-get install chromium');
  return chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader', '--disable-quic', ...args] });
}

/** Opens a file with no network. `faults` gathers errors, and any request for something outside the file. */
export async function openPage(browser, file, options = {}, hash = '') {
  const context = await browser.newContext({ offline: true, colorScheme: 'dark', ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) => request.url().startsWith(url) || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  await page.goto(url + hash);
  const time = async () => Number(await page.locator('#time-field').getAttribute('data-seconds'));
  return { page, faults, time, close: () => context.close() };
}
