import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { ROOT } from '../support/files';

const eslint = new ESLint({ cwd: ROOT });

const rulesBrokenBy = async (filePath, code) =>
  (await eslint.lintText(code, { filePath }))[0].messages.map(({ ruleId }) => ruleId);

it.each([
  ['shared/model/a.ts', 'fs'],
  ['shared/document/a.ts', 'node:path'],
  ['shared/model/a.ts', 'vue'],
  ['shared/geometry/a.ts', '../model/columns'],
  ['shared/analysis/weapons/a.ts', '../../text/units'],
  ['electron/cli/a.ts', 'electron'],
  ['electron/app/a.ts', '../../renderer/main'],
  ['renderer/stores/a.ts', '#electron/locations'],
  ['renderer/stores/a.ts', '#shared/formats/yfs/parser'],
  ['renderer/stores/a.ts', '../scene/painter'],
  ['renderer/features/log/a.ts', '../notes/notes-store'],
  ['renderer/features/log/a.ts', '../../host/desktop'],
  ['renderer/features/timeline/a.ts', '@babylonjs/core/scene'],
  ['renderer/scene/gl/a.ts', 'chart.js'],
])('the linter keeps %s from importing %s', async (filePath, module) => {
  expect(await rulesBrokenBy(filePath, `import '${module}';\nvoid import('${module}');\n`)).toEqual([
    'no-restricted-imports',
    'no-restricted-syntax',
  ]);
});

it('keeps the bridge to the desktop host', async () =>
  expect(await rulesBrokenBy('renderer/app/a.ts', 'window.hotwash.connect();\n')).toEqual([
    'no-restricted-properties',
  ]));

it('finds text that is not translated', async () =>
  expect(await rulesBrokenBy('renderer/app/SomePanel.vue', '<template><p>Hello</p></template>\n')).toEqual([
    'vue/no-bare-strings-in-template',
  ]));
