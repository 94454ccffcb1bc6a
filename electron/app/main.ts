import { join } from 'node:path';
import { app, dialog } from 'electron';
import { causeOf } from '#shared/model/errors';
import { run, type WindowRequest } from '../cli/program';
import { DOCUMENT_WORKER } from '../locations';
import { tuneCompiler } from '../tune-compiler';
import { WorkerHost } from '../workers/worker-host';
import { start } from './app';
import type { DocumentWorkerHost } from './document-host';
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
  tuneCompiler();
  // Each worker keeps its compiled code there for the next start.
  process.env.NODE_COMPILE_CACHE = join(app.getPath('userData'), 'Code Cache', 'node');
  // It takes about as long to start as Chromium does, so the two start side by side.
  const reader: DocumentWorkerHost | null = request.files.length ? new WorkerHost(DOCUMENT_WORKER) : null;
  allowSoftwareGraphics(app.commandLine);
  declarePageScheme();
  app.on('window-all-closed', () => app.quit());
  app
    .whenReady()
    .then(() => start(onOpenRequest, reader))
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
