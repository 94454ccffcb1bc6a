import { spawnSync } from 'node:child_process';
import { access } from 'node:fs/promises';
import { resolve } from 'node:path';
import { naming } from '../files/failure';
import { APP_ROOT } from '../locations';
import { findElectron, rootSwitches } from '../runtime/find-electron';

export interface WindowOptions {
  demo?: boolean;
  game?: string[];
}

/** With `demo`, the demo opens unless files are named. */
export async function openWindow(files: string[], { demo, game = [] }: WindowOptions): Promise<void> {
  for (const file of files) await naming(file, () => access(file));
  const electron = findElectron(console.error);
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('there is no display to open a window on; use a subcommand, or run under xvfb-run');
  }
  const toOpen = demo && !files.length ? ['--demo'] : files.map((file) => resolve(file));
  // Editors built on Electron set this in their terminals, where it would start ours as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  process.exitCode =
    spawnSync(electron, [APP_ROOT, ...rootSwitches(), ...game.map((folder) => `--game=${folder}`), ...toOpen], {
      stdio: 'inherit',
      env,
    }).status ?? 1;
}
