import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, scratchFolder } from './files';

/** Runs the built command with no display and an empty home. */
export const hotwash = (...values) => hotwashAt(scratchFolder(), ...values);

export function hotwashAt(home, ...values) {
  const env = { ...process.env, DISPLAY: '', HOME: home, USERPROFILE: home, APPDATA: home, XDG_CONFIG_HOME: home };
  const result = spawnSync(process.execPath, [join(ROOT, 'out/main/cli.js'), ...values], {
    encoding: 'utf8',
    env,
    maxBuffer: 1 << 28,
  });
  return { ...result, json: () => JSON.parse(result.stdout) };
}
