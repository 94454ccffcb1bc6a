import { app, dialog } from 'electron';
import { causeOf } from '#shared/model/errors';
import { run, type WindowRequest } from '../cli/program';
import { start } from './app';
import { exit } from './exit';
import { allowSoftwareGraphics } from './graphics';
import { t } from './language';
import { listenForOpenRequests } from './open-requests';
import { declarePageScheme } from './page-protocol';

/** Unpackaged, the first word that is no switch is the app's own folder. */
function ownArguments(): string[] {
  const words = process.argv.slice(1);
  return process.defaultApp
    ? words.toSpliced(
        words.findIndex((word) => !word.startsWith('-')),
        1,
      )
    : words;
}

/** Ends the process, since one that stayed without a window would keep every later start from opening one. */
function failToStart(error: unknown): void {
  console.error(`hotwash: ${t(causeOf(error))}`);
  dialog.showErrorBox(t('app.cannotStart'), t(causeOf(error)));
  void exit(1);
}

function openWindow(request: WindowRequest): void {
  const onOpenRequest = listenForOpenRequests(request);
  if (!onOpenRequest) return app.quit();
  allowSoftwareGraphics(app.commandLine);
  declarePageScheme();
  app.on('window-all-closed', () => app.quit());
  app
    .whenReady()
    .then(() => start(onOpenRequest))
    .catch(failToStart);
}

// Electron's own reading of its archive would print a warning among the command's errors.
process.noDeprecation = app.isPackaged;

// The installed program is the command line too. This await holds Chromium back, so a command ends before anything
// looks for a display.
let wantsWindow = false;
await run(ownArguments(), (request) => {
  wantsWindow = true;
  try {
    openWindow(request);
  } catch (error) {
    void app.whenReady().then(() => failToStart(error));
  }
});
if (!wantsWindow) {
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
  );
  await exit(Number(process.exitCode ?? 0));
}
