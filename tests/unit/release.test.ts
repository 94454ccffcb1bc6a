import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';
import { afterEach, expect, it, vi } from 'vitest';
import { showMenu } from '#electron/app/menu';
import { missingPackages } from '../../build/launcher/debian';
import { keyName } from '../../renderer/app/key-name';
import { readJson, ROOT } from '../support/files';

const menus = vi.hoisted(() => []);
vi.mock('electron', () => ({
  app: { getPreferredSystemLanguages: () => ['en-GB'] },
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: (menu) => menus.push(menu) },
}));

const { platform } = process;
afterEach(() => Object.defineProperty(process, 'platform', { value: platform }));

it('asks for a Node that every dependency runs on', () => {
  const { engines } = readJson(join(ROOT, 'package.json'));
  const packages = Object.entries(readJson(join(ROOT, 'package-lock.json')).packages);
  const stricter = packages.filter(
    ([, entry]) => entry.engines?.node && !semver.subset(engines.node, entry.engines.node),
  );
  expect(stricter.map(([name, entry]) => `${name} ${entry.engines.node}`)).toEqual([]);
});

it('has the licence of what is bundled, fonts too, and of no mere tool', () => {
  const notices = readFileSync(join(ROOT, 'out/THIRD-PARTY-NOTICES.txt'), 'utf8').split(/^-{72}\n\n(?=\S+ \d)/m);
  const of = (name) => notices.find((notice) => notice.startsWith(`${name} `));
  expect(of('@babylonjs/core')).toContain('Apache License');
  expect(of('mediabunny')).toMatch(/Source: [^]*Mozilla Public License/);
  expect(of('@fontsource-variable/inter')).toMatch(/SIL Open Font License/i);
  expect(of('commander')).toContain('Permission is hereby granted');
  expect(of('vitest')).toBeUndefined();
});

it('has a Window menu on macOS, and About in the menu of the app', () => {
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  showMenu({ recent: [] }, {});
  expect(menus[0].map(({ role, label }) => role ?? label)).toEqual([
    'Hotwash',
    '&File',
    'editMenu',
    '&View',
    'windowMenu',
    'help',
  ]);
  expect(menus[0][0].submenu[0].label).toBe('About Hotwash');
});

it('takes a bracket that is typed with Option or AltGr as a bracket', () => {
  const names = [
    { key: '[', altKey: true },
    { key: ']', altKey: true, ctrlKey: true },
    { key: 'f', altKey: true },
  ].map(keyName);
  expect(names).toEqual(['[', ']', 'Alt+F']);
});

it.runIf(platform === 'linux')('knows which system packages are missing', () => {
  expect(missingPackages(['no-such-package'])).toEqual(['no-such-package']);
});
