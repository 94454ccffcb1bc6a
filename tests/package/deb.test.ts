// Installs the .deb on this machine and removes it again, so it needs root.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { expectCommandLines, windowLines } from '../support/command-lines';
import { DEMO, ROOT, scratchFile, scratchFolder, unzipped } from '../support/files';
import { expectWindow } from '../support/windows';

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

it('takes the documented command lines', async () => {
  expectCommandLines(['/usr/bin/hotwash']);
  for (const words of windowLines('own.yfs.gz'))
    await expectWindow('/usr/bin/hotwash', words, asUser(), 'own.yfs.gz – Hotwash');
});

it("holds the third-party notices, and nothing of Electron's offline set-up", () => {
  const archive = readFileSync('/opt/Hotwash/resources/app.asar', 'latin1');
  expect([archive.includes('Squadron debriefings'), archive.includes('micromamba')]).toEqual([true, false]);
  expect(readFileSync('/opt/Hotwash/resources/THIRD-PARTY-NOTICES.txt', 'utf8')).toContain('@babylonjs/core');
});

it('has its fuses set', async () => {
  const wire = await getCurrentFuseWire('/opt/Hotwash/hotwash');
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
  expect(
    [
      'RunAsNode',
      'EnableCookieEncryption',
      'EnableNodeOptionsEnvironmentVariable',
      'EnableNodeCliInspectArguments',
      'GrantFileProtocolExtraPrivileges',
      'OnlyLoadAppFromAsar',
    ].filter(isOn),
  ).toEqual(['OnlyLoadAppFromAsar']);
});
