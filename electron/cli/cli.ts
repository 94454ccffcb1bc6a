#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import { parseTime } from '#shared/units';
import { version } from '../../package.json';
import { causeOf } from '../files/failure';
import { inspect } from './inspect';
import { printable } from './output';
import { summary } from './summary';
import { telemetry } from './telemetry';

function timeList(text: string): number[] {
  return text.split(',').map((part) => {
    const time = parseTime(part);
    if (time === null) throw new InvalidArgumentError('Give times such as 90 or 1:30, with commas between.');
    return time;
  });
}

const program = new Command('hotwash')
  .description('Squadron debriefings from YSFlight replays. Without a command, opens the window.')
  .version(version)
  .enablePositionalOptions()
  .argument('[files...]', 'a replay, and any meshes to show with it')
  .option('--demo', 'open the demo if no file is named')
  .action(async (files: string[], options: { demo?: boolean }) =>
    (await import('./open-window')).openWindow(files, options),
  );

const subcommand = (usage: string, description: string): Command =>
  program.command(usage).description(description).option('--json', 'print JSON for scripts');

const replayCommand = (usage: string, description: string): Command =>
  subcommand(usage, description).option(
    '--encoding <name>',
    'text encoding of an old file, such as shift_jis',
    'utf-8',
  );

replayCommand('summary <file>', "list a replay's sorties, events and kills").action(summary);

replayCommand('telemetry <file>', "print one object's flight data")
  .requiredOption('--object <id>', 'A0, A1, … for aircraft; G0, G1, … for ground objects')
  .option('--at <times>', 'times in seconds, with commas between (default: every sample)', timeList)
  .action(telemetry);

subcommand('inspect <files...>', 'check scenery files').action(inspect);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

program.parseAsync().catch((error: unknown) => {
  console.error(printable(`hotwash: ${causeOf(error)}`));
  process.exitCode = 1;
});
