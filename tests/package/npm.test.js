import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { DEMO, ROOT, scratchFolder, scratchTree } from '../support/files.js';
import { expectWindow } from '../support/windows.js';

const npm = (cwd, ...values) => execFileSync('npm', [...values, '--loglevel=error'], { cwd, encoding: 'utf8' });

function tarball() {
  const folder = scratchFolder();
  return join(folder, npm(ROOT, 'pack', '--pack-destination', folder).trim().split('\n').at(-1));
}

/** The working tree as a repository of its own, so that what is not yet committed is tested too. */
function repository() {
  const folder = scratchFolder();
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => !/^(\.git|node_modules|out|dist)$/.test(relative(ROOT, path)),
  });
  for (const values of [['init'], ['add', '.'], ['-c', 'user.name=test', '-c', 'user.email=', 'commit', '-m', 'test']])
    execFileSync('git', values, { cwd: folder, stdio: 'pipe' });
  return `git+${pathToFileURL(folder)}`;
}

it.each([
  ['its tarball', tarball],
  ['a git URL', repository],
])('installed from %s, it summarises a replay and opens the window', async (_, source) => {
  const folder = scratchTree({ 'package.json': '{}' });
  npm(folder, 'install', source());
  const command = join(folder, 'node_modules/.bin/hotwash');
  expect(JSON.parse(execFileSync(command, ['summary', DEMO, '--json'])).field).toBe('DEMO_RANGE');
  await expectWindow(command, [DEMO], { XDG_CONFIG_HOME: folder }, 'demo.yfs.gz – Hotwash');
});
