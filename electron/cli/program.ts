import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { CSV_TABLES } from '#shared/exports/subject';
import { causeOf, MessageError } from '#shared/model/errors';
import { msg } from '#shared/model/message';
import { LANGUAGE_CODES, preferredLanguage, type Language } from '#shared/text/languages';
import { ENGLISH, localeOf } from '#shared/text/locale';
import { parseTime } from '#shared/text/units';
import { version } from '../../package.json';
import { DEMO } from '../locations';
import { HELP_TITLES, usageError } from './commander-text';
import type { Point } from './inspect';
import { printError, type CommonOptions } from './output';
import { expandWildcards } from './wildcards';

/** What a command line with no subcommand asks for. Paths are absolute. */
export interface WindowRequest {
  files: string[];
  gameFolders: string[];
  language?: Language;
  /** Chromium's own. */
  switches: string[];
}

/** Switches that Chromium reads for itself, and that systems, updaters and debuggers add. Each takes its value after `=`. */
const CHROMIUM_SWITCH =
  /^(--((enable|disable|use|force|ignore|allow|log|ozone|remote-debugging|proxy|gtk|original-process)-|inspect(-brk)?=|(no-sandbox|user-data-dir|password-store|js-flags|lang|class|updated|v)(=|$))|-psn_)/;

/** That of this command line. It is set before the parser is built, since the help has text too. */
let { t } = ENGLISH;

function oneTime(text: string): number {
  const time = parseTime(text);
  if (time === null) throw new InvalidArgumentError(t('cli.badTime'));
  return time;
}

const timeList = (text: string): number[] => text.split(',').map(oneTime);

function pointList(text: string, earlier: Point[] = []): Point[] {
  const [x, z, ...more] = text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
  if (!Number.isFinite(x) || !Number.isFinite(z) || more.length) throw new InvalidArgumentError(t('cli.badPoint'));
  return [...earlier, [x, z]];
}

function folderList(folder: string, earlier: string[] = []): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new InvalidArgumentError(t('cli.noFolder'));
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

const unitsOption = (): Option =>
  new Option('--units <system>', t('help.units')).choices(['aviation', 'metric']).default('aviation');

function addSubcommands(program: Command): void {
  program.command('summary <files...>').description(t('help.summary')).action(lazily(summary));
  program
    .command('export <files...>')
    .description(t('help.export'))
    .requiredOption('-o, --output <file>', t('help.output'))
    .option('--force', t('help.force'))
    .option('--no-player', t('help.noPlayer'))
    .option('--chat', t('help.chat'))
    .option('--add-ons', t('help.addOns'))
    .option('--from <time>', t('help.from'), oneTime)
    .option('--to <time>', t('help.to'), oneTime)
    .addOption(new Option('--table <name>', t('help.table')).choices(CSV_TABLES).default('events'))
    .addOption(unitsOption())
    .action(lazily(async () => (await import('./export')).exportCommand));
  program
    .command('coach <files...>')
    .description(t('help.coach'))
    .option('--pilot <name>', t('help.pilot'))
    .addOption(unitsOption())
    .action(lazily(async () => (await import('./coach')).coach));
  program
    .command('formation <files...>')
    .description(t('help.formation'))
    .option('--lead <id>', t('help.lead'))
    .option('--at <times>', t('help.offsetTimes'), timeList)
    .addOption(unitsOption())
    .action(lazily(async () => (await import('./formation')).formation));
  program
    .command('season <folder>')
    .description(t('help.season'))
    .option('-o, --output <file>', t('help.seasonOutput'))
    .addOption(unitsOption())
    .action(lazily(async () => (await import('./season')).season));
  program
    .command('telemetry <file>')
    .description(t('help.telemetry'))
    .requiredOption('--object <id>', t('help.object'))
    .option('--at <times>', t('help.times'), timeList)
    .action(lazily(async () => (await import('./telemetry')).telemetry));
  program
    .command('inspect <files...>')
    .description(t('help.inspect'))
    .option('--at <x,z>', t('help.point'), pointList)
    .action(lazily(async () => (await import('./inspect')).inspect));
}

/** A desktop entry lets a file manager pass URLs. */
const pathOf = (word: string): string => (/^file:\/\/(localhost)?\//.test(word) ? fileURLToPath(word) : resolve(word));

/** The files that the window is to open; null if there is no display, and their debrief was printed instead. */
async function filesForWindow(words: string[], options: CommonOptions & { demo?: boolean }): Promise<string[] | null> {
  if (options.json || options.encoding)
    throw new MessageError('cli.needsCommand', { option: options.json ? 'json' : 'encoding' });
  const missing = words.find((word) => !existsSync(pathOf(word)));
  if (missing !== undefined)
    throw new MessageError(/^\w*$/.test(missing) ? 'cli.noSuchCommand' : 'file.named', {
      file: missing,
      cause: msg('file.notFound'),
    });
  const files = words.length || !options.demo ? words.map(pathOf) : [DEMO];
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return files;
  if (!options.demo) throw new MessageError('cli.noDisplay');
  printError(t('cli.textInstead'));
  const printSummary = await summary();
  await printSummary(files, options);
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
  const early = new Command().option('--language [code]');
  early.parseOptions(words);
  ({ t } = localeOf(preferredLanguage([String(early.opts().language)])));
  const program = new Command('hotwash')
    .description(t('help.hotwash'))
    .version(version, '-V, --version', t('help.version'))
    .helpOption('-h, --help', t('help.help'))
    .exitOverride()
    .configureHelp({ showGlobalOptions: true, styleTitle: (title) => t(HELP_TITLES[title]) })
    .configureOutput({ outputError: () => {} })
    .helpCommand('help [command]', t('help.help'))
    .argument('[files...]', t('help.files'))
    .option('--game <folder>', t('help.game'), folderList)
    .option('--json', t('help.json'))
    .option('--encoding <name>', t('help.encoding'))
    .addOption(new Option('--language <code>', t('help.language')).choices(LANGUAGE_CODES))
    .option('--demo', t('help.demo'))
    .action(
      lazily(async () => async (given: string[], options: CommonOptions) => {
        const files = await filesForWindow(given, options);
        if (files) await openWindow({ files, gameFolders: options.game ?? [], language: options.language, switches });
      }),
    );
  addSubcommands(program);
  try {
    await program.parseAsync(
      words.filter((word) => !switches.includes(word)),
      { from: 'user' },
    );
  } catch (error) {
    const problem = error instanceof CommanderError ? usageError(error) : causeOf(error);
    if (problem) printError(t(problem));
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  }
}
