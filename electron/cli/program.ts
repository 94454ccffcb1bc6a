import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { printable } from '#shared/formats/words';
import { CSV_TABLES } from '#shared/formats/exports/subject';
import { parseTime } from '#shared/units';
import { version } from '../../package.json';
import { causeOf } from '../files/failure';
import type { Point } from './inspect';

function oneTime(text: string): number {
  const time = parseTime(text);
  if (time === null) throw new InvalidArgumentError('Give a time such as 90 or 1:30.');
  return time;
}

const timeList = (text: string): number[] => text.split(',').map(oneTime);

function pointList(text: string, earlier: Point[] = []): Point[] {
  const [x, z, ...more] = text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
  if (!Number.isFinite(x) || !Number.isFinite(z) || more.length)
    throw new InvalidArgumentError('Give a point as X,Z in metres.');
  return [...earlier, [x, z]];
}

const gameOption = (): Option =>
  new Option('--game <folder>', 'a YSFlight folder, besides the usual places; may repeat').argParser(
    (folder, earlier: string[] = []) => {
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
        throw new InvalidArgumentError('There is no such folder.');
      return [...earlier, resolve(folder)];
    },
  );

/** Each command loads only its own code. */
const lazily =
  <Values extends unknown[]>(load: () => Promise<(...values: Values) => unknown>) =>
  async (...values: Values): Promise<void> =>
    void (await (
      await load()
    )(...values));

const program = new Command('hotwash')
  .description('Squadron debriefings from YSFlight replays. Without a command, opens the window.')
  .version(version)
  .enablePositionalOptions()
  .argument('[files...]', 'replays, or a folder or zip of them, which are merged, and any meshes or notes')
  .addOption(gameOption())
  .option('--demo', 'open the demo if no file is named')
  .action(lazily(async () => (await import('./open-window')).openWindow));

const subcommand = (usage: string, description: string): Command =>
  program.command(usage).description(description).option('--json', 'print JSON for scripts').addOption(gameOption());

const replayCommand = (usage: string, description: string): Command =>
  subcommand(usage, description).option(
    '--encoding <name>',
    'text encoding of an old file, such as shift_jis',
    'utf-8',
  );

replayCommand('summary <files...>', 'print the debrief of a replay, or of several merged').action(
  lazily(async () => (await import('./summary')).summary),
);

replayCommand('export <files...>', 'write a report, Tacview file, table or trimmed replay')
  .requiredOption('-o, --output <file>', 'its ending gives the format: .html, .acmi, .zip.acmi, .csv or .yfs')
  .option('--force', 'replace a trimmed replay of that name')
  .option('--from <time>', 'the start of the range', oneTime)
  .option('--to <time>', 'the end of the range', oneTime)
  .addOption(new Option('--table <name>', 'what a .csv holds').choices(CSV_TABLES).default('events'))
  .addOption(new Option('--units <system>', 'for the .html report').choices(['aviation', 'metric']).default('aviation'))
  .action(lazily(async () => (await import('./export')).exportCommand));

replayCommand('season <folder>', "total each pilot's record over a folder of matches").action(
  lazily(async () => (await import('./season')).season),
);

replayCommand('telemetry <file>', "print one object's flight data")
  .requiredOption('--object <id>', 'A0, A1, … for aircraft; G0, G1, … for ground objects')
  .option('--at <times>', 'times in seconds, with commas between (default: every sample)', timeList)
  .action(lazily(async () => (await import('./telemetry')).telemetry));

subcommand('inspect <files...>', 'check models, maps, scenes, trees, World.vis and BGL files')
  .option('--at <x,z>', "a point at which to give a map's height and surface; may repeat", pointList)
  .action(lazily(async () => (await import('./inspect')).inspect));

/** Any failure ends as one line on standard error, and exit status 1. */
export async function run(words: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  await program.parseAsync(words, { from: 'user' }).catch((error: unknown) => {
    console.error(printable(`hotwash: ${causeOf(error)}`));
    process.exitCode = 1;
  });
}
