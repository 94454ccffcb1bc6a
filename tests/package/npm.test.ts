import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { expectCommandLines, windowLines } from '../support/command-lines';
import { ROOT, scratchFolder, scratchTree } from '../support/files';
import { expectWindow } from '../support/windows';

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

async function expectCommand(program, ...first) {
  expectCommandLines([program, ...first]);
  for (const words of windowLines('own.yfs.gz'))
    await expectWindow(program, [...first, ...words], { XDG_CONFIG_HOME: scratchFolder() }, 'own.yfs.gz – Hotwash');
}

it.each([
  ['its tarball', tarball],
  ['a git URL', repository],
])('installed from %s, it takes the documented command lines', async (_, source) => {
  const folder = scratchTree({ 'package.json': '{}' });
  npm(folder, 'install', source());
  const command = join(folder, 'node_modules/.bin/hotwash');
  expect(readFileSync(join(folder, 'node_modules/hotwash/out/THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain(
    'mediabunny',
  );
  await expectCommand(command);
});

it('takes them in the checkout too', () => expectCommand(process.execPath, join(ROOT, 'out/main/cli.js')));
