// Whole processes: the built command, and the jobs of once.ts.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '../support/files';

export const inFreshProcess = (...values) =>
  JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', join(import.meta.dirname, 'once.ts'), ...values]));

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
