import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { ROOT } from '../support/files';

const eslint = new ESLint({ cwd: ROOT });

it.each([
  ['shared/replay/a.ts', 'fs'],
  ['shared/replay/a.ts', 'vue'],
  ['shared/geometry/a.ts', '../replay/model'],
  ['electron/cli/a.ts', 'electron'],
  ['electron/app/a.ts', '../../renderer/main'],
  ['renderer/stores/a.ts', '#electron/locations'],
  ['renderer/stores/a.ts', '#shared/formats/yfs/parser'],
  ['renderer/timeline/a.ts', '@babylonjs/core/scene'],
  ['renderer/scene/gl/a.ts', 'chart.js'],
])('the linter keeps %s from importing %s', async (filePath, module) => {
  const [{ messages }] = await eslint.lintText(`import '${module}';\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['no-restricted-imports']);
});
