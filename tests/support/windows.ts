import { execFileSync, spawn } from 'node:child_process';
import { expect } from 'vitest';

/** Whether the window shows the demo's blue sky over its green land. */
function showsDemo(id, env) {
  const dump = execFileSync('xwd', ['-silent', '-id', id], { env, maxBuffer: 1 << 26 });
  const counts = { sky: 0, land: 0 };
  for (let at = dump.readUInt32BE(0) + 12 * dump.readUInt32BE(76); at < dump.length; at += 4) {
    const [blue, green, red] = dump.subarray(at, at + 3);
    if (blue > 150 && blue > red + 20) counts.sky++;
    if (green > 70 && green > blue + 10 && green > red) counts.land++;
  }
  return Math.min(counts.sky, counts.land) > 10_000;
}

/** Runs a command until a window with that title shows the demo on the X display. */
export async function expectWindow(command, values, settings, title) {
  const env = { ...process.env, ...settings, LC_ALL: 'C.UTF-8' };
  const started = spawn(command, values, { env, detached: true, stdio: 'ignore' });
  const find = () =>
    execFileSync('xwininfo', ['-root', '-tree'], { env, encoding: 'utf8' })
      .split('\n')
      .find((line) => line.includes(title))
      ?.match(/0x\w+/)[0];
  try {
    await expect.poll(find).toBeDefined();
    await expect.poll(() => showsDemo(find(), env)).toBe(true);
  } finally {
    if (started.exitCode === null) process.kill(-started.pid, 'SIGKILL');
  }
}
