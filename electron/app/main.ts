import { app, dialog } from 'electron';
import { run, type WindowRequest } from '../cli/program';
import { causeOf } from '../files/failure';
import { start } from './app';
import { gatherArrivals } from './arrivals';
import { exit } from './exit';
import { allowSoftwareGraphics } from './graphics';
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
  console.error(`hotwash: ${causeOf(error)}`);
  dialog.showErrorBox('Hotwash could not start', error instanceof Error ? error.message : String(error));
  void exit(1);
}

function openWindow(request: WindowRequest): void {
  const onArrival = gatherArrivals(request);
  if (!onArrival) return app.quit();
  allowSoftwareGraphics(app.commandLine);
  declarePageScheme();
  app.on('window-all-closed', () => app.quit());
  app
    .whenReady()
    .then(() => start(onArrival))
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
