import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { DEMO, ROOT, scratchFolder, scratchTree } from '../support/files.js';
import { expectWindow } from '../support/windows.js';

const npm = (cwd, ...values) => execFileSync('npm', [...values, '--loglevel=error'], { cwd, encoding: 'utf8' });

function tarball() {
  const folder = scratchFolder();
  return join(folder, npm(ROOT, 'pack', '--pack-destination', folder).trim().split('\n').at(-1));
}

it.each([
  ['its tarball', tarball],
  ['the last commit, by git URL', () => `git+${pathToFileURL(ROOT)}`],
])('installed from %s, it summarises a replay and opens the window', async (_, source) => {
  const folder = scratchTree({ 'package.json': '{}' });
  npm(folder, 'install', source());
  const command = join(folder, 'node_modules/.bin/hotwash');
  expect(JSON.parse(execFileSync(command, ['summary', DEMO, '--json'])).field).toBe('DEMO_RANGE');
  await expectWindow(command, [DEMO], { XDG_CONFIG_HOME: folder }, 'demo.yfs.gz – Hotwash');
});
