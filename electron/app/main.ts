import { app } from 'electron';
import { start } from './app';
import { gatherArrivals, ownArguments } from './arrivals';
import { allowSoftwareGraphics } from './graphics';
import { declarePageScheme } from './page-protocol';

const COMMAND = /^(summary|export|season|telemetry|inspect|help|--help|--version)$/;

/**
 * The installed program is the command line too. Switches before the subcommand are Chromium's. This module's top-level
 * await holds Chromium back, so the command ends before anything looks for a display.
 */
async function runCommand(words: string[]): Promise<void> {
  await (await import('../cli/program')).run(words);
  await new Promise((flushed) => process.stdout.write('', flushed));
  app.exit(Number(process.exitCode ?? 0));
}

function runWindow(): void {
  const onArrival = gatherArrivals();
  if (!onArrival) return app.quit();
  allowSoftwareGraphics(app.commandLine);
  declarePageScheme();
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => start(onArrival));
}

const words = ownArguments();
const command = words.findIndex((word) => COMMAND.test(word) || !word.startsWith('-'));
if (COMMAND.test(words[command])) await runCommand(words.slice(command));
else runWindow();
