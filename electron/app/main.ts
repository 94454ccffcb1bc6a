import { app } from 'electron';
import { start } from './app';
import { gatherArrivals, ownArguments } from './arrivals';
import { allowSoftwareGraphics } from './graphics';
import { declarePageScheme } from './page-protocol';

const COMMAND = /^(summary|export|season|telemetry|inspect|help|--help|--version)$/;

/** The installed program is the command line too. Switches before the subcommand are Chromium's. */
async function runCommand(words: string[]): Promise<void> {
  app.dock?.hide();
  await (await import('../cli/program')).run(words);
  process.stdout.write('', () => app.exit(Number(process.exitCode ?? 0)));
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
if (COMMAND.test(words[command])) void runCommand(words.slice(command));
else runWindow();
