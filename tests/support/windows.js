import { execFileSync, spawn } from 'node:child_process';
import { expect } from 'vitest';

/** Runs a command until a window with that title is on the X display. Hotwash sets its title once a replay is read. */
export async function expectWindow(command, values, settings, title) {
  const env = { ...process.env, ...settings, LC_ALL: 'C.UTF-8' };
  const started = spawn(command, values, { env, detached: true, stdio: 'ignore' });
  try {
    await expect.poll(() => execFileSync('xwininfo', ['-root', '-tree'], { env, encoding: 'utf8' })).toContain(title);
  } finally {
    if (started.exitCode === null) process.kill(-started.pid, 'SIGKILL');
  }
}
