import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { CSV_TABLES } from '#shared/formats/exports/subject';
import { printable } from '#shared/formats/words';
import { parseTime } from '#shared/units';
import { version } from '../../package.json';
import { causeOf } from '../files/failure';
import { DEMO } from '../locations';
import type { Point } from './inspect';
import type { CommonOptions } from './output';
import { expandWildcards } from './wildcards';

/** What a command line with no subcommand asks for. Paths are absolute. */
export interface WindowRequest {
  files: string[];
  gameFolders: string[];
  /** Chromium's own. */
  switches: string[];
}

/** Switches that Chromium reads for itself, and that systems, updaters and debuggers add. Each takes its value after `=`. */
const CHROMIUM_SWITCH =
  /^(--((enable|disable|use|force|ignore|allow|log|ozone|remote-debugging|proxy|gtk|original-process)-|inspect(-brk)?=|(no-sandbox|user-data-dir|password-store|js-flags|lang|class|updated|v)(=|$))|-psn_)/;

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

function folderList(folder: string, earlier: string[] = []): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InvalidArgumentError('There is no such folder.');
  return [...earlier, resolve(folder)];
}

/** Each command loads only its own code. It gets its arguments, and its options from before and after its name. */
const lazily =
  <Input, Options>(load: () => Promise<(input: Input, options: Options) => unknown>) =>
  async (input: Input, _own: unknown, command: Command): Promise<void> => {
    const [act, expanded] = await Promise.all([load(), Array.isArray(input) ? expandWildcards(input) : input]);
    await act(expanded as Input, command.optsWithGlobals() as Options);
  };

const summary = async (): Promise<typeof import('./summary').summary> => (await import('./summary')).summary;

function addSubcommands(program: Command): void {
  program
    .command('summary <files...>')
    .description('print the debrief of a replay, or of several merged')
    .action(lazily(summary));
  program
    .command('export <files...>')
    .description('write a report, Tacview file, table or trimmed replay')
    .requiredOption('-o, --output <file>', 'its ending gives the format: .html, .acmi, .zip.acmi, .csv or .yfs')
    .option('--force', 'replace a trimmed replay of that name')
    .option('--from <time>', 'the start of the range', oneTime)
    .option('--to <time>', 'the end of the range', oneTime)
    .addOption(new Option('--table <name>', 'what a .csv holds').choices(CSV_TABLES).default('events'))
    .addOption(
      new Option('--units <system>', 'for the .html report').choices(['aviation', 'metric']).default('aviation'),
    )
    .action(lazily(async () => (await import('./export')).exportCommand));
  program
    .command('season <folder>')
    .description("total each pilot's record over a folder of matches")
    .action(lazily(async () => (await import('./season')).season));
  program
    .command('telemetry <file>')
    .description("print one object's flight data")
    .requiredOption('--object <id>', 'A0, A1, … for aircraft; G0, G1, … for ground objects')
    .option('--at <times>', 'times in seconds, with commas between (default: every sample)', timeList)
    .action(lazily(async () => (await import('./telemetry')).telemetry));
  program
    .command('inspect <files...>')
    .description('check models, maps, scenes, trees, World.vis and BGL files')
    .option('--at <x,z>', "a point at which to give a map's height and surface; may repeat", pointList)
    .action(lazily(async () => (await import('./inspect')).inspect));
}

/** A desktop entry lets a file manager pass URLs. */
const pathOf = (word: string): string => (/^file:\/\/(localhost)?\//.test(word) ? fileURLToPath(word) : resolve(word));

/** The files that the window is to open; null if there is no display, and their debrief was printed instead. */
async function filesForWindow(words: string[], options: CommonOptions & { demo?: boolean }): Promise<string[] | null> {
  if (options.json || options.encoding)
    throw new Error(`--${options.json ? 'json' : 'encoding'} needs a command, such as summary; see hotwash --help`);
  const missing = words.find((word) => !existsSync(pathOf(word)));
  if (missing !== undefined)
    throw new Error(
      /^\w*$/.test(missing) ? `${missing}: no such command or file; see hotwash --help` : `${missing}: no such file`,
    );
  const files = words.length || !options.demo ? words.map(pathOf) : [DEMO];
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return files;
  if (!options.demo)
    throw new Error('there is no display to open a window on; use a subcommand, or run under xvfb-run');
  console.error('hotwash: there is no display to open a window on, so here is the debrief as text');
  await (
    await summary()
  )(files, options);
  return null;
}

/**
 * The one parser of command lines, for a checkout, the npm package and the installed program. It never ends the process:
 * any failure is one line on standard error, and an exit code.
 */
export async function run(
  words: string[],
  openWindow: (request: WindowRequest) => void | Promise<void>,
): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  const switches = words.filter((word) => CHROMIUM_SWITCH.test(word));
  const program = new Command('hotwash')
    .description('Squadron debriefings from YSFlight replays. Without a command, opens the window.')
    .version(version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (text, write) => write(`hotwash: ${printable(text.replace(/^error: /, '').trim())}\n`),
    })
    .helpCommand(true)
    .argument('[files...]', 'replays, or a folder or zip of them, which are merged, and any meshes or notes')
    .option('--game <folder>', 'a YSFlight folder, besides those that are found; may repeat', folderList)
    .option('--json', "print a command's result as JSON, for scripts")
    .option('--encoding <name>', 'for a command: the text encoding of an old file, such as shift_jis')
    .option('--demo', 'for the window: open the demo if no file is named')
    .action(
      lazily(async () => async (given: string[], options: CommonOptions) => {
        const files = await filesForWindow(given, options);
        if (files) await openWindow({ files, gameFolders: options.game ?? [], switches });
      }),
    );
  addSubcommands(program);
  try {
    await program.parseAsync(
      words.filter((word) => !switches.includes(word)),
      { from: 'user' },
    );
  } catch (error) {
    if (!(error instanceof CommanderError)) console.error(printable(`hotwash: ${causeOf(error)}`));
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  }
}
