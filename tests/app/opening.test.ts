import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { launch } from '../support/app';
import { DEMO, ROOT, scratchFile, unzipped } from '../support/files';
import { colourAt, difference } from '../support/images';
import { event, flight, replayText, sortie } from '../support/yfs';

let window;
const small = (name, options) =>
  scratchFile(
    name,
    replayText({
      objects: [sortie({ samples: flight(0, 60, (time) => ({ at: [0, 1000, time * 200] })) })],
      ...options,
    }),
  );

afterEach(async () => {
  await window.close();
  expect(window.errors).toEqual([]);
});

it('opens by the start screen, the menu, a drop and the recent files', async () => {
  window = await launch();
  await window.button('Watch the demo').click();
  await expect.poll(window.title).toBe('demo.yfs.gz – Hotwash');
  await window.open(small('first.yfs'));
  await expect.poll(window.title).toBe('first.yfs – Hotwash');
  await window.drop(small('second 夜.yfs', { field: 'ELSEWHERE' }));
  await expect.poll(window.title).toBe('second 夜.yfs – Hotwash');
  await window.menu('File', 'Open Recent', 'first.yfs');
  await expect.poll(window.title).toBe('first.yfs – Hotwash');
  await expect.poll(() => readFileSync(join(window.profile, 'settings.json'), 'utf8')).toMatch(/first[^]*second/);
  await window.close();
  window = await launch([], { profile: window.profile });
  await window.page.getByRole('button', { name: /^second 夜/ }).click();
  await expect.poll(window.title).toBe('second 夜.yfs – Hotwash');
});

it('has compiled the shaders for the demo while the start screen shows', async () => {
  window = await launch();
  await window.page.locator('[data-drawn=true]').waitFor({ state: 'attached' });
  await window.page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const { linkProgram } = prototype;
    globalThis.linked = 0;
    prototype.linkProgram = function (program) {
      globalThis.linked++;
      linkProgram.call(this, program);
    };
  });
  await window.button('Watch the demo').click();
  await window.page.locator('[data-analysed=true]').waitFor();
  await window.pause();
  await window.settle();
  expect(await window.page.evaluate('linked')).toBe(0);
});

it('plays the first seconds of a large replay before its last tracks are in', async () => {
  const objects = Array.from({ length: 30 }, (_, tag) =>
    sortie({
      name: `Pilot ${tag}`,
      tag,
      samples: flight(20 * tag, 20 * tag + 300, (time) => ({ at: [tag, 1000, time * 200] })),
    }),
  );
  window = await launch();
  await window.button('Watch the demo').waitFor();
  await window.page.evaluate(() =>
    new MutationObserver(() => {
      const rows = document.querySelectorAll('nav button.row').length;
      if (document.querySelector('[aria-label=Pause]')) (globalThis.rosters ??= new Set()).add(rows);
    }).observe(document.body, { subtree: true, childList: true }),
  );
  await window.open(scratchFile('large.yfs', replayText({ objects })));
  await window.page.locator('[data-analysed=true]').waitFor();
  expect(await window.page.evaluate(() => [...globalThis.rosters])).toEqual([2, 30]);
});

it('shows events before tracks, and loses nothing to a cancelled or failed load', async () => {
  window = await launch([small('kept.yfs')]);
  const { page } = window;
  await window.pause();
  await window.seek(42);
  const demo = unzipped(DEMO).toString();
  const flights = demo.slice(demo.indexOf('AIRPLANE'), demo.indexOf('BULRECOR'));
  const large = scratchFile(
    'large.yfs',
    replayText({ events: [event('TXTEVT', 1, 'TXT early bird')], objects: Array(100).fill(flights) }),
  );
  // Cancels from inside the page, in the same moment that the event shows.
  await page.evaluate(
    () =>
      void (globalThis.seen = new Promise((done) => {
        const watcher = new MutationObserver(() => {
          if (!document.body.textContent.includes('early bird')) return;
          watcher.disconnect();
          done(document.querySelector('nav').textContent + document.querySelector('[role=status]').textContent);
          document.querySelector('[role=status] button').click();
        });
        watcher.observe(document.body, { subtree: true, childList: true });
      })),
  );
  await window.open(large);
  expect(await page.evaluate(() => globalThis.seen)).toMatch(/Reading the flights.*Opening large\.yfs/);
  await page.getByRole('status').filter({ hasText: 'Opening' }).waitFor({ state: 'detached' });
  await window.open(join(ROOT, 'LICENSE'));
  expect(await page.getByRole('alert').innerText()).toMatch(/^LICENSE: not a YSFlight replay/);
  expect([await window.title(), await window.time()]).toEqual(['kept.yfs – Hotwash', 42]);
  await page.getByRole('button', { name: /^Viper/ }).waitFor();
});

it("follows the playhead through 100,000 events, and keeps pilots' text as text", async () => {
  const events = Array.from({ length: 100_000 }, (_, i) => event('TXTEVT', i / 100, `TXT (<b>x</b>)line ${i}.`));
  window = await launch([
    scratchFile('chatty.yfs', replayText({ events, objects: [sortie({ samples: flight(0, 1000, () => ({})) })] })),
  ]);
  await window.pause();
  await window.tab('Events');
  await window.seek(777.77);
  const log = window.page.getByLabel('Events', { exact: true });
  await expect
    .poll(() => log.locator('[aria-current=true]').allInnerTexts())
    .toEqual([expect.stringContaining('(<b>x</b>)line 77777.')]);
  expect(await window.page.locator('button').count()).toBeLessThan(200);
});

it('reads an old file again in the chosen encoding, and says where a cut-off one ends', async () => {
  const text = replayText({
    events: [event('TXTEVT', 1, 'TXT M\xfcller')],
    objects: [sortie({ samples: flight(0, 9, () => ({})) })],
  });
  window = await launch([scratchFile('old.yfs', Buffer.from(text.slice(0, 2000), 'latin1'))]);
  await expect
    .poll(() => window.page.getByRole('alert').allInnerTexts())
    .toEqual([
      expect.stringMatching(/old\.yfs: the file is cut off: it ends at line \d+/),
      expect.stringMatching(/old\.yfs: some of its text is not UTF-8.*File > Text Encoding/),
    ]);
  await window.menu('File', 'Text Encoding', 'Latin-1');
  // The file opens again, on its first tab.
  await vi.waitFor(async () => {
    await window.tab('Events');
    expect(await window.page.getByLabel('Events', { exact: true }).innerText()).toContain('Müller');
  }, 20_000);
});

it("shows a mission's briefing and starting positions", async () => {
  const mission =
    'FIELDNAM X\nMSSNGOAL TEXT "FLY NORTH"\nAIRPLANE B747 TRUE\nAIRPCMND POSITION 0m 3000ft 0m\nAIRPLANE B737 FALSE\nSTARTPOS NA RW36\n';
  window = await launch([scratchFile('mission.yfs', mission)]);
  await expect
    .poll(() => window.page.getByRole('article').innerText())
    .toMatch(/FLY NORTH[^]*B747 \(A0\)\s+at 3,000 ft[^]*B737 \(A1\)\s+RW36/);
});

it('shows a dropped mesh, from its front only', async () => {
  window = await launch([small('flight.yfs')]);
  await window.pause();
  const floor = (normal) =>
    `SURF\nV -9 1 -9\nV -9 1 9\nV 9 1 9\nV 9 1 -9\nF\nC 255 0 0\nB\nN 0 ${normal} 0\nV 0 1 2 3\nE\n`;
  const isRed = async (name, text) => {
    await window.drop(scratchFile(name, text));
    await window.button(name).waitFor();
    const [red, green] = colourAt(await window.picture(), 0.52, 0.52);
    await window.button(`Remove ${name}`).click();
    return red > 120 && green < 40;
  };
  expect(await isRed('up.srf', floor(1))).toBe(true);
  expect(await isRed('down.srf', floor(-1))).toBe(false);
  expect(
    await isRed(
      'up.msh',
      'Group\nMesh\nRectangle -40,-40,4, -40,40,4, 40,40,4, 40,-40,4, t, false, false, true, $000000FF\nEnd\nEnd',
    ),
  ).toBe(true);
});

it('draws the same picture 200 km from the origin', async () => {
  window = await launch();
  const pictures = [];
  // Whole periods of the ground's pattern away, so that only rounding could differ.
  for (const away of [0, 13 * 16_384]) {
    const samples = flight(0, 60, (time) => ({ at: [away + time * 3.001, 20, away + time * 200.003] }));
    await window.open(scratchFile(`${away}.yfs`, replayText({ objects: [sortie({ samples })] })));
    await window.pause();
    await window.seek(7.013);
    for (let i = 0; i < 3; i++) await window.page.keyboard.press('z');
    pictures.push(await window.picture());
  }
  expect(difference(...pictures)).toBeLessThan(0.0002);
});
