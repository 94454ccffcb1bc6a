import { builtinModules } from 'node:module';
import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import typescript from 'typescript-eslint';

const MACHINE = [
  `^(node:|(${builtinModules.join('|')}|electron)$|#electron/)|/electron/`,
  'Only electron/ touches the machine.',
];
const VIEWS = ['^(vue|pinia|reka-ui|@vueuse/|@lucide/)|/renderer/', 'Only renderer/ draws.'];
const BABYLON = ['^@babylonjs/', 'Only renderer/scene/gl/ uses Babylon.js.'];
const CHARTS = ['^chart\\.js', 'Only renderer/charts/ uses Chart.js.'];
const ELECTRON = ['^electron$|/app/', 'This runs in plain Node too, so only electron/app/ may use Electron.'];
const PARSERS = ['formats/(yfs|fld|openzone|speedtree|srf|dnm|scenery)', 'Files are parsed on the main side.'];
const ABOVE = ['^\\.\\./', 'Geometry stands on nothing else.'];

/** For each file the last entry that matches it holds, so the narrower ones come later. */
const BOUNDARIES = [
  ['shared/**', MACHINE, VIEWS, BABYLON, CHARTS],
  ['shared/geometry/**', MACHINE, VIEWS, BABYLON, CHARTS, ABOVE],
  ['electron/**', VIEWS, BABYLON, CHARTS, ELECTRON],
  ['electron/{app/**,preload.ts}', VIEWS, BABYLON, CHARTS],
  ['renderer/**', MACHINE, PARSERS, BABYLON, CHARTS],
  ['renderer/scene/gl/**', MACHINE, PARSERS, CHARTS],
  ['renderer/charts/**', MACHINE, PARSERS, BABYLON],
].map(([files, ...forbidden]) => ({
  files: [files],
  rules: {
    'no-restricted-imports': ['error', { patterns: forbidden.map(([regex, message]) => ({ regex, message })) }],
  },
}));

export default [
  { ignores: ['out', 'dist'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  ...vue.configs['flat/essential'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser }, globals: globals.browser },
    rules: { 'vue/no-v-html': 'error' },
  },
  { files: ['**/*.js', 'tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts', '**/*.vue'],
    ignores: ['tests/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Readers are generators that take and return nothing.
      '@typescript-eslint/no-invalid-void-type': 'off',
    },
  },
  ...BOUNDARIES,
  {
    files: ['shared/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'fetch', 'process', 'Buffer'] },
  },
];
