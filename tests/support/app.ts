import { _electron } from 'playwright-core';
import { findElectron, rootSwitches } from '../../build/launcher/find-electron';
import { ROOT, scratchFolder } from './files';

/** Starts the built app with settings of its own, and returns ways to work it as a user would. */
export async function launch(
  values = [],
  { profile = scratchFolder(), size = [1280, 720], root = ROOT, system = 'en_GB' } = {},
) {
  const app = await _electron.launch({
    executablePath: findElectron(console.error),
    args: [root, ...rootSwitches(), `--user-data-dir=${profile}`, ...values],
    // Playwright would otherwise force the light one.
    colorScheme: null,
    // An empty home, so that no installed game is found.
    env: { ...process.env, HOME: profile, USERPROFILE: profile, LANGUAGE: system },
  });
  const page = await app.firstWindow();
  page.setDefaultTimeout(20_000);
  // tsx, which runs the benchmark, wraps each named function in this, also those that are sent to the app.
  await Promise.all([app, page].map((target) => target.evaluate('void (globalThis.__name = (named) => named)')));
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  if (size)
    await app.evaluate(
      ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      size,
    );
  const button = (name) => page.getByRole('button', { name, exact: true });
  const timeField = page.locator('#time-field');
  const window = {
    app,
    page,
    profile,
    errors,
    button,
    title: () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle()),
    time: async () => Number(await timeField.getAttribute('data-seconds')),
    /** Waits for a replay to start playing, and stops it. If it has opened on a highlight, goes back to the start. */
    async pause() {
      await button('Pause').click();
      await button('Play').waitFor();
      if (!(await button('Leave the highlight').count())) return;
      await button('Leave the highlight').click();
      await page.keyboard.press('Home');
    },
    /** A tab of the side panel or the timeline, or one of the log's lists. */
    async tab(name) {
      const names = ['Events', 'Shots', 'Fates', 'Landings'].includes(name) ? ['Log', name] : [name];
      for (const one of names) await page.getByRole('tab', { name: new RegExp(`^${one}`) }).click();
    },
    async seek(time) {
      await timeField.focus();
      await timeField.fill(String(time));
      await timeField.press('Enter');
    },
    async settle() {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await page.locator('[data-drawn][aria-busy=false]').waitFor();
    },
    /** A PNG of the 3D view with its labels but not its controls, once it has come to rest. */
    async picture() {
      await window.settle();
      const view = page.getByRole('img', { name: '3D replay' });
      const showControls = (opacity) =>
        view.evaluate(
          (scene, value) =>
            [...scene.parentElement.children].forEach((child) => child === scene || (child.style.opacity = value)),
          opacity,
        );
      await showControls('0');
      return view.screenshot().finally(() => showControls(''));
    },
    /** Picks a menu item by its labels. */
    menu: (...labels) =>
      app.evaluate(({ Menu }, path) => {
        let item = { submenu: Menu.getApplicationMenu() };
        for (const label of path)
          item = item.submenu.items.find((entry) => entry.label.replace('&', '').includes(label));
        item.click();
      }, labels),
    /** Has the system's next Open dialog answer with these paths. */
    answerDialog: (...filePaths) =>
      app.evaluate(({ dialog }, answer) => void (dialog.showOpenDialog = async () => answer), { filePaths }),
    /** Has the system's next Save dialog answer with this path. */
    answerSave: (filePath) =>
      app.evaluate(({ dialog }, answer) => void (dialog.showSaveDialog = async () => answer), { filePath }),
    async open(...filePaths) {
      await window.answerDialog(...filePaths);
      await window.menu('File', 'Open…');
    },
    async drop(...files) {
      const session = await page.context().newCDPSession(page);
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', {
          type,
          x: 500,
          y: 250,
          data: { items: [], files, dragOperationsMask: 1 },
        });
      }
    },
    close: () => app.close(),
  };
  return window;
}
