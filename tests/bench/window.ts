// What a user waits for in the window.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { max } from 'd3-array';
import { findElectron, rootSwitches } from '../../build/launcher/find-electron';
import { launch } from '../support/app';
import { DEMO, readJson, ROOT, scratchFile, scratchFolder, scratchTree, unzipped } from '../support/files';
import { duel } from '../support/match';
import { installation, note } from '../support/notes';

/** Notes when each thing first stands in the page. The Notes tab comes with the last track. */
function watchPage() {
  const signs = {
    events: () => document.querySelector('[aria-label=Events] button'),
    playing: () => document.querySelector('[aria-label=Pause]'),
    tracks: () => document.querySelector('[id$=trigger-notes]'),
    analysis: () => document.querySelector('[data-analysed=true]'),
  };
  const seen = (globalThis.seenAt = {});
  new MutationObserver(() => {
    for (const [name, isThere] of Object.entries(signs)) if (!seen[name] && isThere()) seen[name] = Date.now();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-label', 'data-analysed'] });
}

/** A window on the start screen, left alone for about as long as it takes to pick a file. */
async function idleWindow(path) {
  const window = await launch();
  await window.button('Watch the demo').waitFor();
  await window.answerDialog(path);
  await window.page.evaluate(watchPage);
  await window.page.waitForTimeout(2500);
  return window;
}

async function open({ app, page }) {
  const seen = page.waitForFunction(() => globalThis.seenAt.analysis && globalThis.seenAt, null, {
    polling: 200,
    timeout: 120_000,
  });
  const started = await app.evaluate(
    ({ Menu }) => (Menu.getApplicationMenu().getMenuItemById('open').click(), Date.now()),
  );
  return Object.fromEntries(
    Object.entries(await (await seen).jsonValue()).map(([name, time]) => [name, time - started]),
  );
}

/** Milliseconds from File > Open to each sign. `then` may use the window afterwards. */
export async function timeOpening(path, then = async () => ({})) {
  const window = await idleWindow(path);
  const times = { ...(await open(window)), ...(await then(window)) };
  await window.close();
  return times;
}

/** The milliseconds of each task on the page's thread and on the main one, in their own CPU time: the software renderer takes whole cores. */
async function tasksDuring(window, work) {
  await window.app.evaluate(({ contentTracing }) =>
    contentTracing.startRecording({ included_categories: ['toplevel'] }),
  );
  await work();
  await window.page.waitForTimeout(1500);
  const file = join(scratchFolder(), 'trace.json');
  await window.app.evaluate(({ contentTracing }, to) => contentTracing.stopRecording(to), file);
  await window.close();
  const { traceEvents } = readJson(file);
  const tasksOn = (name) => {
    const threads = traceEvents.filter(({ args }) => args?.name === name).map(({ pid, tid }) => `${pid} ${tid}`);
    return traceEvents
      .filter(({ pid, tid, tdur }) => tdur && threads.includes(`${pid} ${tid}`))
      .map(({ tdur }) => tdur / 1000);
  };
  return { page: tasksOn('CrRendererMain'), main: tasksOn('CrBrowserMain') };
}

const longest = ({ page, main }) => ({ page: max(page), main: max(main) });

export async function longestTasks(path) {
  const window = await idleWindow(path);
  return longest(await tasksDuring(window, () => open(window)));
}

/** The same while a note is typed, beside 500 bookmarks that each have a drawing of 300 points. */
export async function longestTasksTyping() {
  const file = scratchFile('demo.yfs', unzipped(DEMO));
  const opened = await installation('0000000b')(file);
  const point = () => [0, 1].map(() => Number(Math.random().toFixed(3)));
  for (let i = 0; i < 500; i++)
    opened.edit(`${i}`, note(i / 2, { strokes: [{ colour: '#ffffff', points: Array.from({ length: 300 }, point) }] }));
  await opened.keeper.flush();
  const window = await launch([file]);
  await window.pause();
  await window.page.keyboard.press('m');
  await window.page.getByText('Saved in').waitFor();
  return longest(
    await tasksDuring(window, () => window.page.keyboard.type('He should have broken right here', { delay: 120 })),
  );
}

/** Milliseconds from a button of the export sheet until the file is saved. */
export async function timeExport(window, button, name) {
  await window.answerSave(join(scratchFolder(), name));
  await window.menu('File', 'Export');
  await window.page.getByLabel('Table').selectOption('telemetry');
  const ms = await window.button(button).evaluate(
    (element) =>
      new Promise((done) => {
        const started = performance.now();
        const footer = document.querySelector('dialog[open] footer');
        new MutationObserver(() => /Saved/.test(footer.textContent) && done(performance.now() - started)).observe(
          footer,
          { childList: true, subtree: true },
        );
        element.click();
      }),
  );
  await window.page.keyboard.press('Escape');
  return ms;
}

const HOTWASH = `await import(${JSON.stringify(pathToFileURL(join(ROOT, 'out/main/app.js')))});`;
const STARTS = {
  empty: [
    `app.whenReady().then(() => new BrowserWindow({ width: 1600, height: 960 }).loadURL('data:text/html,<p>empty'));`,
    'p',
  ],
  start: [HOTWASH, 'main h1'],
  listed: [HOTWASH, 'button.flight'],
  drawn: [HOTWASH, '[data-drawn=true]'],
  analysed: [HOTWASH, '[data-analysed=true]'],
  playing: [HOTWASH, '[aria-label=Pause]'],
};

/** Milliseconds to the frame after the one that first holds the sign: from starting Electron, and from the page's own start. */
export function timeLaunch(profile, what, ...files) {
  const [code, sign] = STARTS[what];
  const wait = `new Promise((done) => { const look = () => requestAnimationFrame(document.querySelector(${JSON.stringify(sign)}) ? () => done(JSON.stringify([Date.now(), performance.now()])) : look); look(); })`;
  const entry = `import { app, BrowserWindow } from 'electron';
    app.on('web-contents-created', (_, page) => page.once('dom-ready', async () => {
      console.log(await page.executeJavaScript(${JSON.stringify(wait)}));
      app.quit();
    }));
    ${code}`;
  const values = [scratchFile('entry.mjs', entry), ...rootSwitches(), `--user-data-dir=${profile}`, ...files];
  const started = Date.now();
  const [seen, page] = JSON.parse(
    spawnSync(findElectron(console.error), values, {
      encoding: 'utf8',
      timeout: 60_000,
      env: { ...process.env, HOME: profile },
    }).stdout,
  );
  return { whole: seen - started, page };
}

async function pausedOn(path, game) {
  const window = await launch([`--game=${game}`, path]);
  await window.page.locator('[data-analysed=true]').waitFor();
  await window.pause();
  await window.settle();
  return window;
}

/** Milliseconds from a click on a row of the story until its card has all its facts in the page. Drawing is left out. */
export async function timeFirstCard(path, game, name) {
  const window = await pausedOn(path, game);
  const ms = await window.page.locator('.pages').getByRole('button', { name }).first().evaluate(clickAndWait);
  await window.close();
  return ms;
}

/** The same for four of each of a match's cards. */
export async function timeCards(path, game) {
  const window = await pausedOn(path, game);
  const { page } = window;
  const times = {};
  for (const [card, tab, rows] of [
    ['death', 'Fates', /shot down by .* with AIM/],
    ['shot', 'Shots', /AIM/],
    ['engagement', 'Story', / v /],
    ['pilot', 'Pilots', /^[●■◆▲] /],
  ]) {
    await window.tab(tab);
    const taken = [];
    for (let i = 0; i < 4; i++) {
      await window.settle();
      const row = page.locator('.pages').getByRole('button', { name: rows }).nth(i);
      taken.push(await row.evaluate(clickAndWait));
      await window.button('Back').click();
      if (await window.button('Pause').count()) await window.button('Pause').click();
    }
    times[`The first ${card} card, ms`] = taken[0];
    times[`The slowest of the next three ${card} cards, ms`] = max(taken.slice(1));
  }
  await window.close();
  return times;
}

function clickAndWait(row) {
  const started = performance.now();
  return new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.card:not([aria-busy=true])')) return;
      observer.disconnect();
      done(performance.now() - started);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
    row.click();
  });
}

/** Resolves to the time, by `Date.now`. Polling would take cores from the work that is timed. */
const flightsListed = ({ page }, count) =>
  page.evaluate(
    (text) =>
      new Promise((done) =>
        new MutationObserver(
          () => document.querySelector('.search')?.textContent.includes(text) && done(Date.now()),
        ).observe(document.body, { subtree: true, childList: true, characterData: true }),
      ),
    `${count.toLocaleString('en')} flights`,
  );

async function addFolder(window, folder) {
  await window.answerDialog(folder);
  await window.button('Add a folder').click();
}

/** Milliseconds until all 201 flights are listed: from adding their folder, and from the page's start on a later day. */
export async function timeLogbook(folder, game) {
  const window = await launch([`--game=${game}`]);
  await window.answerDialog(folder);
  await window.page.waitForTimeout(2500);
  const listed = flightsListed(window, 201);
  const started = await window.button('Add a folder').evaluate((button) => (button.click(), Date.now()));
  const first = (await listed) - started;
  await window.close();
  // Chromium keeps the page's compiled code from its second start on.
  const starts = Array.from({ length: 3 }, () => timeLaunch(window.profile, 'listed', `--game=${game}`).page);
  return { first, again: starts.at(-1) };
}

export async function longestTaskScrolling() {
  const window = await launch();
  const listed = flightsListed(window, 2000);
  await addFolder(
    window,
    scratchTree(
      Object.fromEntries(Array.from({ length: 2000 }, (_, i) => [`${i}.yfs`, duel(`${i} Viper`, `${i} Bandit`)])),
    ),
  );
  await listed;
  await window.page.mouse.move(600, 400);
  const { page } = await tasksDuring(window, async () => {
    for (let i = 0; i < 100; i++) await window.page.mouse.wheel(0, 1200);
  });
  return max(page);
}
