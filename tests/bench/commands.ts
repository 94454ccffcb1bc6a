// Whole processes: the built command, and the jobs of once.ts.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'vite';
import { findElectron } from '../../build/launcher/find-electron';
import { ROOT, scratchFolder } from '../support/files';

/** Two folders below the root, as its source is. */
const BUNDLE = join(ROOT, 'node_modules/.cache/once.mjs');

// Bundled as the product is: through tsx the parser takes a fifth longer.
await build({
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: join(import.meta.dirname, 'once.ts'),
    minify: true,
    outDir: dirname(BUNDLE),
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: basename(BUNDLE), codeSplitting: false } },
  },
});

const runOnce = (program, values) =>
  JSON.parse(execFileSync(program, [BUNDLE, ...values], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } }));

export const inFreshProcess = (...values) => runOnce(process.execPath, values);

/** The same with Electron's own V8, which the window runs on. */
export const inFreshElectron = (...values) => runOnce(findElectron(console.error), values);

/** Where the command keeps its index, away from the user's own. */
const HOME = scratchFolder();

export const forgetIndexes = () => readdirSync(HOME).forEach((name) => rmSync(join(HOME, name), { recursive: true }));

const TELL_PEAK = `data:text/javascript,import { writeSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS * 1024)));`;

/** The milliseconds, and the peak resident bytes, of `hotwash` with these arguments. */
export function command(...values) {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', TELL_PEAK, join(ROOT, 'out/main/cli.js'), ...values],
    {
      stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
      env: { ...process.env, HOME, APPDATA: HOME, XDG_CONFIG_HOME: HOME },
    },
  );
  if (status !== 0) throw new Error(`hotwash ${values.join(' ')} failed`);
  return { ms: performance.now() - started, bytes: Number(output[3]) };
}

export function exporting(path, ending) {
  const folder = scratchFolder();
  const result = command('export', path, '--table', 'telemetry', '-o', join(folder, `out.${ending}`));
  rmSync(folder, { recursive: true });
  return result;
}
