// Installs the .deb on this machine and removes it again, so it needs root.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { DEMO, ROOT, scratchFile, scratchFolder, unzipped } from '../support/files.js';
import { expectWindow } from '../support/windows.js';

const run = (program, values, options) => execFileSync(program, values, { cwd: ROOT, encoding: 'utf8', ...options });
// Chromium has no sandbox for root.
const asUser = (home = scratchFolder()) => ({
  ...process.env,
  HOME: home,
  XDG_CONFIG_HOME: home,
  ELECTRON_DISABLE_SANDBOX: '1',
});

beforeAll(() => {
  run('npm', ['run', '-s', 'package:deb']);
  run('dpkg', ['-i', 'dist/hotwash.deb']);
});

afterAll(() => {
  run('dpkg', ['--purge', 'hotwash']);
  expect(['/opt/Hotwash', '/usr/bin/hotwash'].filter(existsSync)).toEqual([]);
});

it('opens a replay with spaces and Japanese in its path through xdg-open', async () => {
  const file = scratchFile('模擬 戦/はやぶさ 1.yfs', unzipped(DEMO));
  await expectWindow('xdg-open', [file], asUser(), 'はやぶさ 1.yfs – Hotwash');
});

it('offers the command line with no display', () => {
  const env = { ...asUser(), DISPLAY: '' };
  expect(JSON.parse(run('/usr/bin/hotwash', ['summary', DEMO, '--json'], { env })).field).toBe('DEMO_RANGE');
  const output = join(env.HOME, 'a.acmi');
  run('/usr/bin/hotwash', ['export', DEMO, '-o', output], { env });
  expect(existsSync(output)).toBe(true);
  expect(
    spawnSync('/usr/bin/hotwash', ['summary', join(env.HOME, 'none.yfs')], { env, encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^hotwash: .*none.yfs: no such file\n$/),
  });
});

it('has its fuses set', async () => {
  const wire = await getCurrentFuseWire('/opt/Hotwash/hotwash');
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
  expect(
    [
      'RunAsNode',
      'EnableNodeOptionsEnvironmentVariable',
      'EnableNodeCliInspectArguments',
      'GrantFileProtocolExtraPrivileges',
      'OnlyLoadAppFromAsar',
    ].filter(isOn),
  ).toEqual(['OnlyLoadAppFromAsar']);
});
